//! The computer's figures: what a share is worth, the best track, and everyone's payout.

use parlour_game_core::Game;
use parlour_game_core::text::list;
use parlour_game_view::{Context, Figures, Panel, Row, Scene, Text};

use super::advice::{advice, share_verdict};
use super::{Entity, railway_chip};
use crate::ai::best_track;
use crate::rules::MAP;
use crate::{IrishGauge, Move};

pub(super) fn figures(cx: &Context<'_, IrishGauge>) -> Figures<Entity> {
    let (game, mut panel, mut overlay) = (cx.game, Panel::new(), Scene::new());
    let turn = best_track(game);
    if let Some(auction) = game.auction() {
        let whom = if cx.acting.is_some() { "you" } else { &cx.names[auction.bidder] };
        let verdict = share_verdict(game, auction.lot, whom);
        panel = panel.line(
            Text::new()
                .strong("This ")
                .then(railway_chip(auction.lot))
                .strong(" share ")
                .plain(format!("is {verdict}.")),
        );
    } else if let Some(&Move::Track(railway, _)) = turn.first() {
        let hexes = turn.iter().filter_map(|mv| match *mv {
            Move::Track(_, tile) => Some(MAP[tile].name()),
            _ => None,
        });
        let advice = advice(cx, &turn);
        overlay = advice.overlay;
        panel = panel.line(
            Text::new().strong("Best track: ").then(railway_chip(railway)).plain(format!(
                " to {}. It {}.",
                list(hexes, "and"),
                advice.reason
            )),
        );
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
