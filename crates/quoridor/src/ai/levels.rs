//! Levels 1 to 7.

use parlour_game_ai::network::Networks;
use parlour_game_host::prelude::*;

use super::alpha_beta::AlphaBeta;
use super::strong::Strong;
use super::style::Style;
use crate::{Move, Quoridor};

/// Each lower level's style, and the positions that it may search for a move.
const BEGINNERS: [(Style, u64); 3] = [
    (Style { depth: 1, error: 130, thrift: 30, attention: 0.08 }, 1_000),
    (Style { depth: 1, error: 90, thrift: 40, attention: 0.28 }, 1_000),
    (Style { depth: 3, error: 60, thrift: 50, attention: 0.92 }, 5_000),
];

/// Each higher level's simulations, and its chance of noticing each fence that it could place.
const EXPERTS: [(u64, f32); 4] = [(3, 0.76), (16, 1.0), (180, 1.0), (2500, 1.0)];

/// The first turns of a game, and the fewest simulations that a level makes in them. With fewer it could not tell
/// which moves are good enough to vary its openings with.
const OPENING: (usize, u64) = (5, 500);

pub(super) fn level(level: usize, networks: &Networks) -> Level<Quoridor> {
    if let Some(&(style, nodes)) = BEGINNERS.get(level - 1) {
        return Level::new(AlphaBeta::new(style), nodes);
    }
    let (simulations, attention) = EXPERTS[level - 1 - BEGINNERS.len()];
    Level::new(Expert { strong: Strong::new(networks), attention }, simulations)
}

struct Expert {
    strong: Strong,
    attention: f32,
}

impl Agent<Quoridor> for Expert {
    fn choose(&mut self, turn: &Turn<'_, Quoridor>, rng: &mut Rng) -> Choice<Move> {
        let is_noticed = |mv: &Move| matches!(mv, Move::Pawn(_)) || rng.fraction() < self.attention;
        let noticed: Vec<Move> = turn.moves.iter().copied().filter(is_noticed).collect();
        let mut budget = turn.budget.clone();
        if turn.seen.positions().len() <= OPENING.0 * turn.seen.players() {
            budget.nodes = budget.nodes.map(|nodes| nodes.max(OPENING.1));
        }
        let mut choice = self.strong.choose(&turn.preferring(&noticed).within(&budget), rng);
        // What holds for some of the moves proves nothing of the position.
        choice.proven_within.take_if(|_| noticed.len() < turn.moves.len());
        choice
    }
}
