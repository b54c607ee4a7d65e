//! Judging the standard game with the network.

mod encoding;

use std::sync::{Arc, LazyLock};

use parlour_game_ai::Agent;
use parlour_game_ai::graph::{Candidates, Evaluator, Value};
use parlour_game_ai::network::{Inference, Network};
use parlour_game_ai::training::{GraphTraining, Hyperparameters, Weights};

use super::endings::walkover;
use super::strong::Strong;
use crate::Quoridor;

pub(super) use encoding::is_standard;

pub(super) static WEIGHTS: &[u8] = include_bytes!("../../../weights.bin");

/// For the levels. `strong` is handed its network, once that is known to fit the rules.
pub(super) static NETWORK: LazyLock<Option<Arc<Network>>> =
    LazyLock::new(|| Some(Weights::from_bytes(WEIGHTS).ok()?.network().clone()));

impl GraphTraining<2> for Quoridor {
    type Evaluator = Learned;

    const PLAYERS: &'static [usize] = &[2];

    fn evaluator(network: Arc<Network>) -> Learned {
        Learned::new(network)
    }

    fn hyperparameters() -> Hyperparameters {
        let mut own = Hyperparameters::default();
        (own.max_moves, own.sums) = (200, 512);
        own
    }

    fn agent(network: Arc<Network>) -> Box<dyn Agent<Self>> {
        Box::new(Strong::new(Some(network)))
    }
}

/// The evaluator of the standard two-player game.
#[derive(Clone)]
pub struct Learned(Inference<2>);

impl Learned {
    /// The evaluator with these weights.
    pub fn new(network: Arc<Network>) -> Self {
        Self(Inference::new(network))
    }
}

impl Default for Learned {
    fn default() -> Self {
        Self::new(NETWORK.clone().expect("a test reads these weights"))
    }
}

impl Evaluator<Quoridor, 2> for Learned {
    #[inline]
    fn evaluate(&mut self, game: &Quoridor, candidates: &mut Candidates) -> [f32; 2] {
        self.0.evaluate(game, candidates)
    }

    #[inline]
    fn prove(&mut self, game: &Quoridor) -> Option<Value<2>> {
        let (winner, moves) = walkover(game)?;
        Some(Value::proven([0, 1].map(|seat| f32::from(seat == winner.index())), moves))
    }
}
