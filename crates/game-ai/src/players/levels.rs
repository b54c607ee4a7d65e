//! The eight levels, as they are derived from whatever `strong` is.

use std::time::Duration;

use parlour_game_core::{Game, Rng};

use crate::evaluators::turn_gain;
use crate::{Agent, Choice, LEVELS, Turn};

/// From this level up, nobody misses a win or a loss in one move.
pub const FIRST_CAREFUL_LEVEL: usize = 3;

/// For each rung: its work, the most milliseconds that this may take, and its chance
/// of a lapse. Work alone would not do, since a good guide plays well with none. Until training has spaced
/// the levels, each stands on the rung of its number.
const LADDER: [[f32; 3]; LEVELS] = [
    [6.0, 60.0, 0.85],
    [12.0, 80.0, 0.62],
    [24.0, 100.0, 0.48],
    [50.0, 130.0, 0.32],
    [120.0, 170.0, 0.19],
    [320.0, 220.0, 0.1],
    [1200.0, 300.0, 0.03],
    [4800.0, 600.0, 0.0],
];

/// The work is for a choice among this many moves, and grows in proportion among more.
const USUAL_MOVES: u64 = 8;

/// It grows to at most this many times as much.
const MAX_GROWTH: u64 = 4;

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

    /// `strong`, held back to a `rung` from 1 to 8, which need not be a whole number.
    pub(crate) fn derived(strong: Box<dyn Agent<G>>, rung: f32) -> Self {
        let below = (rung as usize).clamp(1, LADDER.len() - 1);
        let share = (rung - below as f32).clamp(0.0, 1.0);
        let [nodes, milliseconds, lapse_chance] = std::array::from_fn(|n| {
            LADDER[below - 1][n] * (1.0 - share) + LADDER[below][n] * share
        });
        let time = Duration::from_millis(milliseconds as u64);
        Self::new(Handicapped { strong, nodes: nodes as u64, time, lapse_chance }, nodes as u64)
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
        let mut moves = turn.moves.to_vec();
        if budget.nodes == Some(self.nodes) {
            let width = (moves.len() as u64).clamp(USUAL_MOVES, USUAL_MOVES * MAX_GROWTH);
            budget.nodes = Some(self.nodes * width / USUAL_MOVES);
            budget.time.get_or_insert(self.time);
        }
        // One of only two moves is harder to overlook.
        let has_lapse = rng.fraction() < self.lapse_chance
            && (moves.len() > 2 || rng.fraction() < self.lapse_chance);
        if has_lapse {
            rng.shuffle(&mut moves);
            bring_forward_the_points(&G::deal(turn.seen, rng), &mut moves);
            let fewest = if moves.len() > 2 { 2 } else { 1 };
            moves.truncate((moves.len() / LAPSE_DIVISOR).clamp(fewest, MAX_NOTICED));
        }
        let mut choice = self.strong.choose(&Turn { moves: &moves, budget: &budget, ..*turn }, rng);
        // What holds for a few of the moves proves nothing of the position.
        choice.proven_within.take_if(|_| has_lapse);
        choice
    }
}

/// Even in a lapse, a player sees the move that scores most.
fn bring_forward_the_points<G: Game>(position: &G, moves: &mut [G::Move]) {
    let sign = if G::LOWEST_SCORE_WINS { -1.0 } else { 1.0 };
    let gains = moves.iter().map(|&mv| sign * turn_gain(position, mv)).enumerate();
    if let Some((best, _)) = gains.reduce(|best, it| if it.1 > best.1 { it } else { best }) {
        moves.swap(0, best);
    }
}
