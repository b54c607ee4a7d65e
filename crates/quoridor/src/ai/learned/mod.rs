//! Judging positions with a network: one for the standard game, and one for all the others.

mod standard;
mod traits;
mod variants;

use std::sync::{Arc, LazyLock};

use parlour_game_ai::graph::{Candidates, Evaluator, GraphSearch, Tuning, Value};
use parlour_game_ai::network::{Encoded, Encoding, Inference, Network, PLANE_BITS};
use parlour_game_ai::training::Weights;
use parlour_game_core::PlayerId;
use parlour_game_core::simd::vectorized;

use super::endings::walkover;
use crate::Quoridor;

pub(super) use standard::is_standard;

pub(super) static STANDARD: &[u8] = include_bytes!("../../../weights.bin");
pub(super) static VARIANTS: &[u8] = include_bytes!("../../../variants.bin");

/// Where one is missing, alpha-beta plays its games.
#[derive(Clone, Default)]
pub(super) struct Networks {
    pub(super) standard: Option<Arc<Network>>,
    pub(super) variants: Option<Arc<Network>>,
}

impl Networks {
    pub(super) fn shipped() -> Self {
        static SHIPPED: LazyLock<Networks> =
            LazyLock::new(|| Networks { standard: read(STANDARD), variants: read(VARIANTS) });
        SHIPPED.clone()
    }
}

fn read(file: &[u8]) -> Option<Arc<Network>> {
    let network = Weights::from_bytes(file).ok()?.network().clone();
    (network.inputs() == Quoridor::PLANES * PLANE_BITS).then_some(network)
}

/// Both networks have the same numbers of inputs and outputs, which mean different things to each.
impl Encoding for Quoridor {
    const PLANES: usize = 16;
    const OUTPUTS: usize = 448;
    const SYMMETRIES: usize = 2;

    fn encode(&self, symmetry: usize, encoded: &mut Encoded) {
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

pub(super) type Search<const N: usize> = GraphSearch<Quoridor, Learned<N>, N>;

/// How the search of a game of up to `N` players is tuned.
pub(super) fn tuning<const N: usize>() -> Tuning {
    let mut tuning = Tuning::default();
    tuning.scales_with_spread = N > 2;
    tuning
}

/// The evaluator of a game of up to `N` players.
#[derive(Clone)]
pub struct Learned<const N: usize = 2>(Inference<N>);

impl<const N: usize> Learned<N> {
    /// The evaluator with these weights, which are for the games that it will be asked about.
    pub fn new(network: Arc<Network>) -> Self {
        Self(Inference::new(network))
    }

    pub(super) fn search(self) -> Search<N> {
        GraphSearch::new(self, tuning::<N>())
    }
}

/// That of the standard game.
impl Default for Learned {
    fn default() -> Self {
        Self::new(Networks::shipped().standard.expect("a test reads these weights"))
    }
}

impl<const N: usize> Evaluator<Quoridor, N> for Learned<N> {
    #[inline]
    fn evaluate(&mut self, game: &Quoridor, candidates: &mut Candidates) -> [f32; N] {
        self.0.evaluate(game, candidates)
    }

    #[inline]
    fn prove(&mut self, game: &Quoridor) -> Option<Value<N>> {
        let (winner, moves) = step_home(game).or_else(|| walkover(game))?;
        Some(Value::proven(std::array::from_fn(|seat| f32::from(seat == winner.index())), moves))
    }
}

/// The mover and 1, if one move wins.
#[inline]
fn step_home(game: &Quoridor) -> Option<(PlayerId, u16)> {
    game.pawn_moves().meets(game.board.edge(game.goal(game.mover))).then_some((game.mover, 1))
}
