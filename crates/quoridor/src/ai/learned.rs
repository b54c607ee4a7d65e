//! Judging the standard game with the network.

use std::sync::Arc;

use parlour_game_ai::graph::{Candidates, Evaluator, Judgement};
use parlour_game_ai::network::{Inference, Network};

use super::walk::walkover;
use crate::Quoridor;

/// The evaluator of the standard two-player game, for the trainer.
#[derive(Clone)]
pub struct Learned(Inference<2>);

impl Learned {
    /// The evaluator with these weights.
    pub fn new(network: Arc<Network>) -> Self {
        Self(Inference::new(network))
    }
}

impl Evaluator<Quoridor, 2> for Learned {
    #[inline]
    fn evaluate(&mut self, game: &Quoridor, candidates: &mut Candidates) -> [f32; 2] {
        self.0.evaluate(game, candidates)
    }

    #[inline]
    fn prove(&mut self, game: &Quoridor) -> Option<Judgement<2>> {
        let (winner, moves) = walkover(game)?;
        Some(Judgement::proven([0, 1].map(|seat| f32::from(seat == winner.index())), moves))
    }
}
