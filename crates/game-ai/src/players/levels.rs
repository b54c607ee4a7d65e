//! The eight levels, as they are derived from whatever `strong` is.

use std::time::Duration;

use parlour_game_core::{Game, Rng};

use crate::{Agent, Choice, Turn};

/// How many levels there are. The last is `strong`.
pub const LEVELS: usize = 8;

/// From this level up, nobody misses a win or a loss in one move.
pub(crate) const FIRST_CAREFUL_LEVEL: usize = 3;

/// For each level below the last: its work, the most milliseconds that this may take, and its chance
/// of a lapse. Work alone would not do, since a good guide plays well with none.
const LADDER: [(u64, u64, f32); LEVELS - 1] = [
    (6, 60, 0.85),
    (12, 80, 0.62),
    (24, 100, 0.48),
    (50, 130, 0.32),
    (120, 170, 0.19),
    (320, 220, 0.1),
    (1200, 300, 0.03),
];

/// In a lapse a player notices only one in this many moves.
const LAPSE_DIVISOR: usize = 3;

/// It then notices at most this many.
const MAX_NOTICED: usize = 8;

/// An agent held to a fixed amount of work.
pub struct Level<G: Game> {
    pub(crate) agent: Box<dyn Agent<G>>,
    pub(crate) nodes: u64,
}

impl<G: Game> Level<G> {
    /// `agent`, with `nodes` of work for each move.
    pub fn new(agent: impl Agent<G> + 'static, nodes: u64) -> Self {
        Self { agent: Box::new(agent), nodes }
    }

    /// `strong`, held back to `level`.
    pub(crate) fn derived(strong: Box<dyn Agent<G>>, level: usize) -> Self {
        let (nodes, milliseconds, lapse_chance) = LADDER[level - 1];
        Self::new(
            Handicapped { strong, nodes, time: Duration::from_millis(milliseconds), lapse_chance },
            nodes,
        )
    }
}

/// Errs as people do: it overlooks moves, and chooses sensibly among the rest.
struct Handicapped<G> {
    strong: Box<dyn Agent<G>>,
    nodes: u64,
    /// Where work is slow, this keeps a level below the next, and all below the last.
    time: Duration,
    lapse_chance: f32,
}

impl<G: Game> Agent<G> for Handicapped<G> {
    fn choose(&mut self, turn: &Turn<'_, G>, rng: &mut Rng) -> Choice<G::Move> {
        let mut budget = turn.budget.clone();
        if budget.nodes == Some(self.nodes) {
            budget.time.get_or_insert(self.time);
        }
        let mut moves = turn.moves.to_vec();
        let has_lapse = rng.fraction() < self.lapse_chance;
        if has_lapse {
            rng.shuffle(&mut moves);
            let fewest = if moves.len() > 2 { 2 } else { 1 };
            moves.truncate((moves.len() / LAPSE_DIVISOR).clamp(fewest, MAX_NOTICED));
        }
        let mut choice = self.strong.choose(&Turn { moves: &moves, budget: &budget, ..*turn }, rng);
        // What holds for a few of the moves proves nothing of the position.
        choice.proven_within.take_if(|_| has_lapse);
        choice
    }
}
