//! What the trainer needs to know of a game, and the games that it knows.

use std::sync::Arc;

use parlour_game_ai::Agent;
use parlour_game_ai::graph::{Evaluator, Tuning};
use parlour_game_ai::network::{Encoding, Network};
use parlour_irish_gauge::IrishGauge;
use parlour_quoridor::Quoridor;

/// How a game's self-play differs from another's.
pub(crate) struct Hyperparameters {
    /// Each game has one of these numbers of players.
    pub(crate) players: &'static [usize],
    /// A game that lasts this many moves is broken off.
    pub(crate) max_moves: usize,
    /// The softmax temperature of the priors. At 1, a move that is a little better would come to be
    /// the only one tried.
    pub(crate) temperature: f32,
    /// The λ of the TD(λ) value targets after the best move, and after any other. More is less
    /// biased and more noisy.
    pub(crate) lambda: (f32, f32),
    /// The share of the games in which some seats go to an earlier champion or a scripted player.
    pub(crate) sparring_share: f32,
    /// Multiplies the weight decay. Noisier targets need more.
    pub(crate) decay: f32,
}

/// A game of up to `N` players with a network to train.
pub(crate) trait Trainable<const N: usize>: Encoding {
    type Evaluator: Evaluator<Self, N> + 'static;

    const HYPERPARAMETERS: Hyperparameters;

    fn evaluator(network: Arc<Network>) -> Self::Evaluator;

    fn tuning() -> Tuning {
        Tuning::default()
    }

    /// Opponents whose style self-play would never come up with.
    fn scripted_players(_network: &Arc<Network>) -> Vec<Box<dyn Agent<Self>>> {
        Vec::new()
    }
}

impl Trainable<2> for Quoridor {
    type Evaluator = parlour_quoridor::Learned;

    const HYPERPARAMETERS: Hyperparameters = Hyperparameters {
        players: &[2],
        max_moves: 200,
        temperature: 1.5,
        lambda: (0.8, 0.0),
        sparring_share: 0.0,
        decay: 1.0,
    };

    fn evaluator(network: Arc<Network>) -> Self::Evaluator {
        Self::Evaluator::new(network)
    }
}

impl Trainable<5> for IrishGauge {
    type Evaluator = parlour_irish_gauge::Learned;

    const HYPERPARAMETERS: Hyperparameters = Hyperparameters {
        players: &[3, 4, 4, 5],
        max_moves: 1000,
        temperature: 1.2,
        lambda: (0.95, 0.95),
        sparring_share: 0.35,
        decay: 3.0,
    };

    fn evaluator(network: Arc<Network>) -> Self::Evaluator {
        Self::Evaluator::new(network)
    }

    fn tuning() -> Tuning {
        Self::Evaluator::tuning()
    }

    fn scripted_players(network: &Arc<Network>) -> Vec<Box<dyn Agent<Self>>> {
        parlour_irish_gauge::sparring_partners(&Self::evaluator(network.clone()))
    }
}
