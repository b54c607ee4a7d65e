//! `strong`: graph search guided by the network.

use std::sync::Arc;

use parlour_game_ai::evaluators::Inference;
use parlour_game_ai::network::Network;
use parlour_game_ai::search::GraphSearch;
use parlour_game_host::prelude::*;

use super::learned::evaluator;
use crate::rules::DRAW;
use crate::{IrishGauge, Move};

pub(super) struct Strong(GraphSearch<IrishGauge, Inference<IrishGauge>>);

impl Strong {
    pub(super) fn new(network: Arc<Network>) -> Self {
        Self(GraphSearch::new(evaluator(network)))
    }
}

impl Agent<IrishGauge> for Strong {
    fn choose(&mut self, turn: &Turn<'_, IrishGauge>, rng: &mut Rng) -> Choice<Move> {
        // The search would play on for a higher score, which no person wants to sit through.
        let win = turn.moves.iter().find_map(|&mv| outright_win(turn.seen.position(), mv));
        win.unwrap_or_else(|| self.0.choose(turn, rng))
    }
}

/// `mv` as a choice, if it ends the game with the mover as the only winner. The last dividend
/// draws every cube, so luck has no part in that.
fn outright_win(game: &IrishGauge, mv: Move) -> Option<Choice<Move>> {
    let mover = game.actor().player().filter(|_| game.bag.total() <= DRAW)?;
    let mut after = *game;
    let mut moves = 1;
    after.apply(mv);
    if mv == Move::Dividends {
        game.bag.each().for_each(|cube| after.apply(Move::Draw(cube)));
        moves += u32::from(game.bag.total());
    }
    let payoffs = after.outcome()?.payoffs();
    (payoffs[mover] == 1.0).then(|| Choice::new(mv).worth(payoffs).proven_within(moves))
}
