//! Players that push one idea to its end, and are `strong` otherwise. They test it, and spar with it.

use parlour_game_ai::Idea;
use parlour_game_host::prelude::*;

use super::geography::GEOGRAPHY;
use super::outlook::Outlook;
use crate::{ChicagoExpress, Move};

pub(super) const IDEAS: [(&str, Idea<ChicagoExpress>); 4] = [
    ("never-bid", |_, _, moves| moves.retain(|mv| !matches!(mv, Move::Bid(_)))),
    ("always-outbid", |_, _, moves| moves.retain(|mv| matches!(mv, Move::Bid(_)))),
    ("chicago-runner", run_for_chicago),
    ("waster", waste_locomotives),
];

/// Builds a step nearer whenever one of its companies could still get there.
fn run_for_chicago(game: &ChicagoExpress, _: PlayerId, moves: &mut Vec<Move>) {
    let outlook = Outlook::of(game);
    moves.retain(|&mv| {
        matches!(mv, Move::Build(company, hex) if outlook.can_reach_chicago(company)
            && GEOGRAPHY.steps_to_chicago[hex.index()] < outlook.to_chicago[company].0)
    });
}

/// Builds as uselessly as it can for any company in which a rival has as many shares.
fn waste_locomotives(game: &ChicagoExpress, waster: PlayerId, moves: &mut Vec<Move>) {
    let outlook = Outlook::of(game);
    let use_of = |mv: Move| {
        let Move::Build(company, hex) = mv else { return None };
        let held = |player| game.shares[company].held_by(player);
        let is_shared =
            game.cash.players().any(|rival| rival != waster && held(rival) >= held(waster));
        is_shared.then(|| (outlook.targets().pull(company, hex), mv))
    };
    let worst = moves.iter().copied().filter_map(use_of).min_by(|a, b| a.0.total_cmp(&b.0));
    *moves = worst.into_iter().map(|(_, mv)| mv).collect();
}
