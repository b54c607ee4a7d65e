//! The big moments: the queen is taken, a hand is scored, and someone shoots the moon.

use mechanics::Suit;
use parlour_game_host::prelude::*;

use super::table::{GOLD, IVORY, MIDDLE, TABLE};
use super::{Cx, Entity, HeartsView};
use crate::rules::{MOON, PLAYERS, QUEEN};
use crate::tricks::Trick;

pub(super) fn cues(cx: &Cx<'_>) -> Vec<Cue<Entity>> {
    let (Some(trick), [.., before, after]) = (Trick::on_table(cx.seen), cx.seen.positions()) else {
        return Vec::new();
    };
    if before.totals == after.totals {
        let has_queen = trick.plays.iter().any(|&(_, card)| card == QUEEN);
        let words = format!("{} takes {} points.", cx.names[trick.taker], trick.points);
        let cue =
            Cue::new("The queen of spades").details(Panel::new().line(words)).sound(Sound::Gavel);
        return Vec::from_iter(has_queen.then_some(cue));
    }
    let gains = PerPlayer::from_fn(PLAYERS, |player| after.totals[player] - before.totals[player]);
    let row = |(player, gain): (PlayerId, &u8)| {
        let tag = parts::player_tag::<HeartsView>(cx, player);
        Row::new().cell(tag).cell(format!("+{gain}")).cell(Text::new().strong(after.totals[player]))
    };
    let scores = Panel::new().table(&["Player", "This hand", "Score"], gains.iter().map(row));
    let is_moon = gains.values().iter().sum::<u8>() > MOON;
    let cue = match gains.players().find(|&player| is_moon && gains[player] == 0) {
        Some(shooter) => Cue::new(format!("{} shoots the moon!", cx.names[shooter]))
            .show(night_sky())
            .sound(Sound::Bell),
        None => Cue::new(format!("Hand {} is over", after.cards.round())).sound(Sound::Coins),
    };
    // The result of the game has the scores too.
    if after.outcome().is_some() && !is_moon {
        return vec![Cue::new("").lasting(1.5)];
    }
    vec![Cue::new("").lasting(1.5), cue.details(scores).lasting(4.0).waiting()]
}

/// A full moon among stars, ringed by the thirteen hearts and the queen's spade.
fn night_sky() -> Scene<Entity> {
    let sky =
        Paint::Downward(Colour::hex(0x0b1030).opacity(0.96), Colour::hex(0x27306b).opacity(0.96));
    let mut scene = Scene::new().with(Outline::rectangle(TABLE).rounded(0.9).fill(sky));
    let mut rng = Rng::new(0);
    let room = TABLE.grown(-0.4);
    for _ in 0..70 {
        let at = room.min + point(room.size().x * rng.fraction(), room.size().y * rng.fraction());
        scene.add(Outline::regular(at, 0.025 + 0.04 * rng.fraction(), 4).fill(IVORY.opacity(0.85)));
    }
    let centre = MIDDLE + point(0.0, 0.9);
    let moon = Outline::circle(centre, 2.3);
    scene.add(moon.fill(GOLD.opacity(0.45)).blurred(1.1));
    scene.add(moon.fill(Paint::Outward(IVORY, Colour::hex(0xf0dfa2))));
    for (x, y, radius) in
        [(-0.9, -0.8, 0.5), (0.8, -0.2, 0.32), (0.1, 1.1, 0.6), (-1.3, 0.6, 0.22), (0.6, -1.4, 0.2)]
    {
        scene.add(
            Outline::circle(centre + point(x, y), radius).fill(Colour::hex(0xc9b677).opacity(0.45)),
        );
    }
    for index in 0..14_u8 {
        let place = Placement::at(centre)
            .turned(f32::from(index) / 14.0)
            .shifted(point(0.0, -3.6))
            .scaled(0.8);
        let (suit, colour) =
            if index == 0 { (Suit::Spades, IVORY) } else { (Suit::Hearts, Colour::hex(0xff5a66)) };
        scene.add(parts::suit_sign(suit, place, colour));
    }
    scene
}
