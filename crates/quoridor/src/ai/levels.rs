//! Levels 1 to 7.

use parlour_game_ai::{Agent, Choice, Level, Turn};
use parlour_game_core::Rng;

use super::alpha_beta::AlphaBeta;
use super::learned::{NETWORK, is_standard};
use super::strong::Strong;
use super::style::Style;
use crate::{Move, Quoridor};

/// Each lower level's style, and the positions that it may search for a move.
const BEGINNERS: [(Style, u64); 5] = [
    (Style { depth: 1, error: 130, thrift: 30, attention: 0.08 }, 1_000),
    (Style { depth: 1, error: 90, thrift: 40, attention: 0.4 }, 1_000),
    (Style { depth: 2, error: 90, thrift: 50, attention: 0.6 }, 5_000),
    (Style { depth: 2, error: 50, thrift: 90, attention: 1.0 }, 5_000),
    (Style { depth: 3, error: 30, thrift: 100, attention: 1.0 }, 20_000),
];

/// Each higher level's simulations in the standard game. For other games, its style and the
/// positions that it may search in place of one simulation.
const EXPERTS: [(u64, Style, u64); 2] = [
    (5, Style { depth: 5, error: 20, thrift: 100, attention: 1.0 }, 8000),
    (40, Style::BEST, 5000),
];

pub(super) fn level(level: usize) -> Level<Quoridor> {
    if let Some(&(style, nodes)) = BEGINNERS.get(level - 1) {
        return Level::new(AlphaBeta::new(style), nodes);
    }
    let (simulations, style, positions) = EXPERTS[level - 1 - BEGINNERS.len()];
    let expert = Expert { strong: Strong::new(NETWORK.clone()), plain: None, style, positions };
    Level::new(expert, simulations)
}

struct Expert {
    strong: Strong,
    /// Made only if it is needed, since its table is large.
    plain: Option<AlphaBeta>,
    style: Style,
    positions: u64,
}

impl Agent<Quoridor> for Expert {
    fn choose(&mut self, turn: &Turn<'_, Quoridor>, rng: &mut Rng) -> Choice<Move> {
        if is_standard(turn.seen.position()) {
            return self.strong.choose(turn, rng);
        }
        let mut budget = turn.budget.clone();
        budget.nodes = budget.nodes.map(|nodes| nodes.saturating_mul(self.positions));
        self.plain.get_or_insert_with(|| AlphaBeta::new(self.style)).search(turn, &budget, rng)
    }
}
