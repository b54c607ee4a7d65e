//! What differs between the ways of showing a game to its network.

use parlour_game_core::{Game, Rng, Setup, Timeline};

use super::analyst::Analyst;
use super::{Example, PolicyTarget, Reading, Shape, TrainError};
use crate::Agent;
use crate::evaluators::ActorCritic;
use crate::model::{Hyperparameters, Layout, Networks, Values, Weights};

/// A position with what the network should say of it.
pub(crate) struct Sample<'a, G: Game> {
    pub(super) position: G,
    pub(super) players: u8,
    pub(super) values: Values,
    /// Moves with their shares of the search.
    pub(super) policy: &'a [(G::Move, f32)],
}

impl<G: Game> Sample<'_, G> {
    /// The policy target of each of `moves`.
    pub(super) fn shares(&self, moves: &[G::Move]) -> PolicyTarget {
        let share = |mv| self.policy.iter().find(|it| it.0 == mv).map_or(0.0, |it| it.1);
        PolicyTarget::Shares(moves.iter().copied().map(share).collect())
    }
}

pub(crate) trait Method<G: Game>: Send + Sync {
    fn hyperparameters(&self) -> Hyperparameters;

    /// The numbers of players that it trains with.
    fn player_counts(&self) -> Vec<usize>;

    fn random_setup(&self, rng: &mut Rng) -> Setup;

    /// A hash of what the network is shown of `position`, and of `mv` from it. A game with
    /// its own encoding counts only its first `planes`.
    fn digest(&self, position: &G, players: usize, mv: G::Move, planes: usize) -> u64;

    /// The layout of a new network, if it needs one.
    fn survey(&self, _rng: &mut Rng) -> Result<Option<Layout>, TrainError> {
        Ok(None)
    }

    /// How a network with this `layout` reads a position.
    fn reading(&self, _layout: &Layout) -> Option<Reading> {
        None
    }

    /// The sizes of each network for this `layout`, unless it needs one and has none.
    fn shapes(&self, layout: Option<&Layout>) -> Option<Vec<Shape>>;

    /// The player that `weights` make, beside the game's other `networks`.
    fn agent(&self, weights: &Weights, networks: &Networks) -> Box<dyn Agent<G>>;

    /// The searcher for one game of self-play. Weights that are new know nothing yet.
    fn analyst(&self, weights: &Weights, is_new: bool, start: &Timeline<G>) -> Box<dyn Analyst<G>>;

    /// `weights` at work in a game with secrets, unless they could not keep any.
    fn actor_critic(&self, _weights: &Weights) -> Option<ActorCritic<G>> {
        None
    }

    /// Opponents whose style self-play would never come up with.
    fn scripted_players(&self) -> Vec<Box<dyn Agent<G>>> {
        Vec::new()
    }

    /// `sample` under a random symmetry.
    fn example(&self, weights: &Weights, sample: &Sample<G>, rng: &mut Rng) -> Example;
}
