//! The computer's figures: what a share is worth, the best track, and everyone's payout.

use parlour_game_ai::evaluators::Inference;
use parlour_game_host::prelude::text::list;
use parlour_game_host::prelude::*;

use super::advice::advice;
use super::{Entity, railway_chip};
use crate::ai::{best_track, share_worth, shipped_evaluator};
use crate::rules::MAP;
use crate::{IrishGauge, Move, Railway};

pub(super) fn figures(cx: &Context<'_, IrishGauge>) -> Figures<Entity> {
    let Context { hint: turn, sequel, .. } = *cx;
    let (game, mut panel, mut overlay) = (cx.game, Panel::new(), Scene::new());
    let evaluator = shipped_evaluator();
    if let Some((auction, evaluator)) = game.auction().zip(evaluator.clone()) {
        let whom = if cx.acting.is_some() { "you" } else { &cx.names[auction.bidder] };
        let verdict = share_verdict(evaluator, game, auction.lot, &[turn, sequel].concat(), whom);
        panel = panel.line(
            Text::new()
                .strong("This ")
                .then(railway_chip(auction.lot))
                .strong(" share ")
                .plain(format!("is {verdict}.")),
        );
    } else if turn == [Move::Done] {
        panel = panel.line(Text::new().strong("Best track: ").plain("no more in this turn."));
    } else if let Some((first, evaluator)) = turn.first().zip(evaluator) {
        let (track, sequel, verdict) = match first {
            Move::Track(..) => (turn.to_vec(), sequel, ""),
            _ => (best_track(evaluator, game), &[][..], " But another action is better."),
        };
        if let Some(&Move::Track(railway, _)) = track.first() {
            let hexes = list(track.iter().filter_map(|mv| Some(MAP[mv.track()?.1].name())), "and");
            let advice = advice(cx, &track, sequel);
            overlay = advice.overlay;
            let words = format!(" to {hexes}. It {}.{verdict}", advice.reason);
            panel = panel
                .line(Text::new().strong("Best track: ").then(railway_chip(railway)).plain(words));
        }
    }
    if game.actor().player().is_none() {
        return Figures::new(
            panel.line(Text::new().weak("No figures until a player is to move.")),
            overlay,
        );
    }
    let payout = |player| {
        Row::new()
            .cell(cx.names[player].as_str())
            .cell(format!("£{:.2}", game.expected_payout(player).abs()))
    };
    Figures::new(panel.table(&["Dividends now", "Expected"], game.players().map(payout)), overlay)
}

/// What `railway`'s next share is worth to the mover, `whom`: "worth up to about £14 to you".
fn share_verdict(
    evaluator: Inference<IrishGauge>,
    game: &IrishGauge,
    railway: Id<Railway>,
    hinted: &[Move],
    whom: &str,
) -> String {
    let cash = game.actor().player().map(|mover| game.cash[mover]).unwrap_or_default();
    let printed = game.next_share(railway).unwrap_or_default();
    match share_worth(evaluator, game, railway, hinted) {
        _ if cash < printed => format!("too dear for {whom}"),
        None => format!("not worth its printed {printed} to {whom}"),
        Some(worth) if worth == cash => format!("worth the whole {cash} in hand to {whom}"),
        Some(worth) => format!("worth up to about {worth} to {whom}"),
    }
}
