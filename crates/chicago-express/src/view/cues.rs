//! The big moments: an auction's opening and its sale, an arrival in Chicago, and the round's dividends.

use parlour_game_host::prelude::*;

use super::railroads::{lines, places};
use super::{Cx, Entity, INK, livery, terrain};
use crate::ChicagoExpress;
use crate::rules::map::{Company, Hexes, MAP, companies};
use crate::words::Events;

pub(super) fn cues(cx: &Cx<'_>) -> Vec<Cue<Entity>> {
    let (before, events) = match cx.seen.positions() {
        [.., before, after] => (before, Events::between(before, after)),
        _ => return Vec::new(),
    };
    let sold = events.sale.map(|(lot, hammer)| {
        parts::sale(Text::from("The ").then(livery(lot).chip()).plain(" share"), hammer, cx.names)
    });
    let arrival = events.arrival.map(|company| {
        payment(cx, &events.paying, livery(company).chip().plain(" reaches Chicago"), &[company])
    });
    let dividends = events.ends_round.then(|| {
        let paying: Vec<_> = companies().filter(|&it| cx.game.shares[it].sold() > 0).collect();
        payment(
            cx,
            &events.paying,
            format!("Round {}: dividends", before.industry[0] + 1).into(),
            &paying,
        )
    });
    let opened = cx.game.auction().filter(|_| sold.is_some() || before.auction().is_none());
    let announcement = opened.map(|auction| {
        let lot = auction.lot;
        let terms = format!(
            "It earns {}, and bids start at {}.",
            cx.game.income[lot],
            cx.game.reserve(lot)
        );
        Cue::new(Text::from("At auction: ").then(livery(lot).chip()))
            .details(
                Panel::new().line(MAP.companies[lot].name.as_str()).line(Text::new().weak(terms)),
            )
            .sound(Sound::Bell)
    });
    [sold, arrival, dividends, announcement].into_iter().flatten().collect()
}

/// The `payers` light up, and a table says what each pays to whom.
fn payment(
    cx: &Cx<'_>,
    game: &ChicagoExpress,
    title: Text<Entity>,
    payers: &[Id<Company>],
) -> Cue<Entity> {
    let row = |&company: &Id<Company>| {
        let payee = |player| {
            let held = game.shares[company].held_by(player);
            (held > 0).then(|| format!("{} {}", cx.names[player], game.dividend(company) * held))
        };
        let row = Row::new().cell(text::list(game.cash.players().filter_map(payee), "and"));
        row.cell(Text::new().words(game.income[company], Tone::Good)).cell(livery(company).chip())
    };
    let lines = lines(cx, &[]);
    let line =
        |&it: &Id<Company>| lines.lines(it, livery(it).colour, (0.09, Colour::WHITE), Entity::Rail);
    let served: Hexes = payers.iter().flat_map(|&company| game.track[company]).collect();
    let others = MAP.land.tiles().filter(|&hex| !served.contains(hex));
    Cue::new(title)
        .details(Panel::new().table(&["Paid to", "Earned", "By"], payers.iter().map(row)))
        .show(terrain().wash(others, INK.opacity(0.35)))
        .show(payers.iter().map(line).collect::<Scene<_>>())
        .show(places(game, served))
        .sound(Sound::Coins)
        .lasting(3.0 + 0.7 * payers.len() as f32)
}
