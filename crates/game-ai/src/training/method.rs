//! What all the ways of training have in common.

use parlour_game_core::{Game, MAX_PLAYERS, Outcome, Rng, Setup, Timeline};

use super::layout::Layout;
use super::{Hyperparameters, Weights};
use crate::Agent;
use crate::self_play::{Example, Shape, TrainError};

/// What a position is worth to each seat. A game with one side has one number: its chance of
/// winning, or its score in the units of its layout.
pub(crate) type Values = [f32; MAX_PLAYERS];

/// A position with what the network should say of it.
pub(crate) struct Sample<G> {
    pub(crate) position: G,
    pub(crate) players: u8,
    pub(crate) values: Values,
    /// The codes of moves, with their shares of the search.
    pub(crate) policy: Box<[(u32, f32)]>,
}

pub(crate) trait Method<G: Game>: Send + Sync {
    fn hyperparameters(&self) -> Hyperparameters;

    /// The numbers of players that it trains with.
    fn player_counts(&self) -> Vec<usize>;

    fn random_setup(&self, rng: &mut Rng) -> Setup;

    /// How many of the [`Values`] a game of so many `players` uses.
    fn value_count(&self, players: usize) -> usize {
        players.max(2)
    }

    /// A hash of what the network is shown of `position`, and of `mv` from it.
    fn digest(&self, position: &G, players: usize, mv: G::Move) -> u64;

    /// What a new network needs.
    fn design(&self, rng: &mut Rng) -> Result<(Option<Layout>, Shape), TrainError>;

    /// Whether `weights` have the inputs and outputs that it uses.
    fn fits(&self, weights: &Weights) -> bool;

    /// The player that `weights` make.
    fn agent(&self, weights: &Weights) -> Box<dyn Agent<G>>;

    /// The searcher for one game of self-play. Weights that are `new` know nothing yet.
    fn analyst(&self, weights: &Weights, is_new: bool, start: &Timeline<G>) -> Box<dyn Analyst<G>>;

    /// Opponents whose style self-play would never come up with.
    fn scripted_players(&self, _weights: &Weights) -> Vec<Box<dyn Agent<G>>> {
        Vec::new()
    }

    /// The number by which a record knows a legal move.
    fn code(&self, position: &G, mv: G::Move) -> u32 {
        position.moves().iter().position(|&legal| legal == mv).unwrap_or_default() as u32
    }

    /// The legal move with that number.
    fn decode(&self, position: &G, code: u32) -> Option<G::Move> {
        position.moves().get(code as usize).copied()
    }

    /// Fills `example` with `sample` under a random symmetry.
    fn example(&self, weights: &Weights, sample: &Sample<G>, rng: &mut Rng, example: &mut Example);
}

/// What a search made of a position.
pub(crate) struct Analysis<M> {
    /// Moves with their shares of the search, best first.
    pub(crate) policy: Vec<(M, f32)>,
    pub(crate) values: Values,
    /// Whether the rest of the game has nothing to teach.
    pub(crate) is_settled: bool,
}

/// A network at work in one game of self-play.
pub(crate) trait Analyst<G: Game> {
    /// Searches with noise at the root.
    fn search(&mut self, game: &Timeline<G>, rng: &mut Rng) -> Analysis<G::Move>;

    /// The moves worth playing with their logits, without a search.
    fn policy(&mut self, position: &G) -> Vec<(G::Move, f32)>;

    /// What a finished game is worth.
    fn result(&mut self, position: &G, outcome: Outcome) -> Values;

    /// The mover's only move, if it is not worth a search.
    fn forced(&mut self, _position: &G) -> Option<G::Move> {
        None
    }

    /// What each player gained by the draw that led from `before` to `after`. It is 0 on average.
    fn luck(&mut self, _before: &G, _after: &G) -> Values {
        Values::default()
    }

    /// Whether the network is ever asked about `position`. If chance acts there, it is an
    /// afterstate: the first position after a player's move in which chance has a choice.
    fn learns(&mut self, position: &G, rng: &mut Rng) -> bool;
}

/// `values`, with zeros for the empty seats.
pub(crate) fn padded(values: &[f32]) -> Values {
    std::array::from_fn(|seat| values.get(seat).copied().unwrap_or_default())
}
