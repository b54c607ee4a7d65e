//! Judging the standard game with the network.

mod encoding;

use std::sync::{Arc, LazyLock};

use parlour_game_ai::graph::{Candidates, Evaluator, GraphSearch, Tuning, Value};
use parlour_game_ai::network::{Inference, Network};

use super::endings::walkover;
use crate::Quoridor;

pub(super) use encoding::is_standard;

static NETWORK: LazyLock<Arc<Network>> = LazyLock::new(|| {
    Arc::new(
        Network::from_bytes(include_bytes!("weights.bin")).expect("a test reads these weights"),
    )
});

pub(super) fn prepare() {
    LazyLock::force(&NETWORK);
}

pub(super) fn search() -> GraphSearch<Quoridor, Learned, 2> {
    GraphSearch::new(Learned::default(), Tuning::default())
}

/// The evaluator of the standard two-player game, for the trainer.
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
        Self::new(NETWORK.clone())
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
