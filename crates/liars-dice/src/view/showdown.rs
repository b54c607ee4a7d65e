//! The big moment: "Liar!", the count of the dice, and who loses one.

use parlour_game_host::prelude::*;

use super::table::{DIE, GOLD, lifted, spot};
use super::{Cx, Entity};

/// A line around the die `at` this spot.
pub(super) fn ring(at: Point) -> Outline {
    Outline::rectangle(Bounds::centred(at, point(DIE, DIE)).grown(0.05)).rounded(0.22)
}

pub(super) fn cues(cx: &Cx<'_>) -> Vec<Cue<Entity>> {
    let (Some(showdown), [.., before, _]) = (lifted(cx), cx.seen.positions()) else {
        return Vec::new();
    };
    let caller = &cx.names[before.actor().player().unwrap_or_default()];
    let doubt =
        Panel::new().line(format!("{caller} doubts that there are {}.", showdown.bid.in_words()));
    let call = Cue::new("Liar!").details(doubt);
    let mut cues = vec![call.clone().sound(Sound::Bell).lasting(1.5)];
    let mut counted = Scene::new();
    for (player, cup) in showdown.cups.iter() {
        for (index, _) in cup
            .faces()
            .iter()
            .enumerate()
            .filter(|(_, die)| cx.game.counts_as(**die, showdown.bid.face))
        {
            let at = spot(cx, player, index, cup.count);
            counted.add(ring(at).stroke(0.12, GOLD));
            counted.add(parts::badge(cues.len(), at + point(0.4, -0.45), 0.5, GOLD));
            cues.push(call.clone().show(counted.clone()).sound(Sound::Piece).lasting(0.5));
        }
    }
    let verdict =
        if showdown.found >= showdown.bid.count { "The bid was true" } else { "The bid was a lie" };
    let details = Panel::new().line(showdown.in_words(cx.names));
    cues.push(
        Cue::new(verdict).details(details).show(counted).sound(Sound::Gavel).lasting(3.0).waiting(),
    );
    cues
}
