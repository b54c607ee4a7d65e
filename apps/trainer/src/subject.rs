//! What the trainer needs to know of a game, and the games that it knows.

use std::sync::Arc;

use parlour_game_ai::graph::{Evaluator, MoveCodes};
use parlour_game_ai::network::{Encoding, Network};
use parlour_quoridor::{Learned, Quoridor};

/// A game of `N` players with a network to train.
pub(crate) trait Subject<const N: usize>: Encoding + MoveCodes {
    type Evaluator: Evaluator<Self, N> + 'static;

    fn evaluator(network: Arc<Network>) -> Self::Evaluator;
}

impl Subject<2> for Quoridor {
    type Evaluator = Learned;

    fn evaluator(network: Arc<Network>) -> Learned {
        Learned::new(network)
    }
}
