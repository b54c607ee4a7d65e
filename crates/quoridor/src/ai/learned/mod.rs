//! Judging positions with a network: one for the standard game, one for four players, and one for the rest.

mod standard;
mod traits;
mod variants;

use std::sync::Arc;

use parlour_game_ai::Meter;
use parlour_game_ai::evaluators::Inference;
use parlour_game_ai::network::{Encoded, Encoding, Network};
use parlour_game_ai::search::{Candidates, Evaluator, SearchParams, Spread, Value};
use parlour_game_core::simd::vectorized;
use parlour_game_host::prelude::*;

use super::endings::walkover;
use crate::{Move, Quoridor};

pub(super) use standard::is_standard;

/// Whether `game` is for four on the standard board.
pub(super) fn is_for_four(game: &Quoridor) -> bool {
    game.pawns.count() == 4 && game.size() == standard::SIZE
}

/// The networks have the same numbers of inputs and outputs, which mean other things in the standard game.
impl Encoding for Quoridor {
    const PLANES: usize = 16;
    const OUTPUTS: usize = 448;
    const SYMMETRIES: usize = 2;

    fn seats(&self) -> usize {
        self.pawns.count()
    }

    fn encode(&self, symmetry: usize, encoded: &mut Encoded<Move>) {
        const { assert!(standard::output::END as usize <= Self::OUTPUTS) };
        const { assert!(variants::OUTPUTS <= Self::OUTPUTS) };
        encoded.first_seat = self.mover.index();
        if is_standard(self) {
            vectorized(
                #[inline(always)]
                || standard::encode(self, symmetry == 1, encoded),
            );
        } else {
            variants::encode(self, symmetry == 1, encoded);
        }
    }
}

/// The evaluator: a network, and proofs of the simplest endings.
#[derive(Clone)]
pub struct Learned {
    network: Inference<Quoridor>,
    players: usize,
}

impl Learned {
    /// The evaluator with these weights, which are for the games that it will be asked about.
    pub fn new(network: Arc<Network>) -> Self {
        Self { network: Inference::new(network), players: 2 }
    }
}

impl Evaluator<Quoridor> for Learned {
    fn evaluate(&mut self, game: &mut Quoridor, rng: &mut Rng) -> Value {
        self.network.evaluate(game, rng)
    }

    #[inline]
    fn expand(
        &mut self,
        game: &Quoridor,
        candidates: &mut Candidates<Move>,
        rng: &mut Rng,
    ) -> Option<Value> {
        self.network.expand(game, candidates, rng)
    }

    fn params(&self) -> SearchParams {
        let mut params = SearchParams::default();
        if self.players > 2 {
            // Among several rivals a narrower search wins more matches.
            (params.spread, params.exploration) = (Spread::Binomial, 0.3);
        }
        params
    }

    fn prepare(&mut self, turn: &Turn<'_, Quoridor>, _: bool, _: &Meter, _: &mut Rng) {
        self.players = turn.seen.players();
    }

    #[inline]
    fn prove(&mut self, game: &Quoridor) -> Option<Value> {
        let (winner, moves) = step_home(game).or_else(|| walkover(game))?;
        Some(Value::estimate(Outcome::win(winner, game.seats()).payoffs()).proven(moves))
    }
}

/// The mover and 1, if one move wins.
#[inline]
fn step_home(game: &Quoridor) -> Option<(PlayerId, u16)> {
    game.pawn_moves().meets(game.board.edge(game.goal(game.mover))).then_some((game.mover, 1))
}
