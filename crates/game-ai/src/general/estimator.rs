//! How the general search values a position that it has not searched.

use parlour_game_core::{Game, Outcome, PerPlayer, PlayerId, Rng};

use crate::{Meter, Turn};

/// What a position is worth.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Estimate {
    /// Each player's expected share of the win, which is what is reported.
    pub(crate) payoffs: PerPlayer<f32>,
    /// What each player maximizes. A win is worth about 1 more than a loss.
    pub(crate) utilities: PerPlayer<f32>,
    /// The expected final score of a graded game.
    pub(crate) score: f32,
}

/// Values leaves and ranks moves. Each thread has a clone.
pub(crate) trait Estimator<G: Game>: Clone + Send + 'static {
    /// Whether it gives [`priors`](Self::priors), for PUCT. Otherwise the search selects by UCB,
    /// and takes up moves in the order of their [`advantage`](Self::advantage).
    fn has_policy(&self) -> bool;

    /// Comes before each search. Unless it `is_fresh`, earlier estimates are still in the graph,
    /// so their scale must not change.
    fn prepare(&mut self, turn: &Turn<'_, G>, is_fresh: bool, meter: &Meter, rng: &mut Rng);

    /// Values a game that goes on, and may play on in `position`.
    fn estimate(&mut self, position: &mut G, rng: &mut Rng) -> Estimate;

    /// Values a game that is over.
    fn finish(&self, position: &G, outcome: Outcome) -> Estimate;

    /// Adds the probability that each of the legal `moves` is the best.
    fn priors(&mut self, _position: &G, _moves: &[G::Move], _priors: &mut Vec<f32>) {}

    /// How much more utility than usual `mv` has brought `mover`.
    fn advantage(&self, _mover: PlayerId, _mv: G::Move) -> f32 {
        0.0
    }

    /// The moves that the latest estimate played on, unless luck had a part.
    fn continuation(&self) -> Option<&[(PlayerId, G::Move)]> {
        None
    }

    /// Learns from a simulation, which made `moves` in the graph and then came to `result`.
    fn learn(&mut self, _moves: impl Iterator<Item = (PlayerId, G::Move)>, _result: &Estimate) {}
}
