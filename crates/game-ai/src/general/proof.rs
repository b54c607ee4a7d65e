//! The solver: results that are certain with best play.

use std::num::NonZeroU16;

use parlour_game_core::{PlayerId, Sides};
use rustc_hash::FxHashMap;

use super::Estimate;
use super::graph::Edge;

/// A certain result, in four bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Proof {
    /// Its number among the [`Results`].
    result: NonZeroU16,
    /// The most moves that the game still lasts.
    pub(super) moves: u16,
}

impl Proof {
    #[inline]
    pub(super) fn earlier_by(self, moves: usize) -> Self {
        Self { moves: (usize::from(self.moves) + moves).min(u16::MAX.into()) as u16, ..self }
    }
}

/// The different ways in which games have ended.
pub(super) struct Results {
    pub(super) sides: Sides,
    pub(super) is_graded: bool,
    estimates: Vec<Estimate>,
    /// Each player's side's share of the win in each.
    totals: Vec<parlour_game_core::PerPlayer<f32>>,
    numbers: FxHashMap<u64, NonZeroU16>,
}

impl Results {
    pub(super) fn new(sides: Sides, is_graded: bool) -> Self {
        let (estimates, totals, numbers) = Default::default();
        Self { sides, is_graded, estimates, totals, numbers }
    }

    /// The proof of a game that has ended with `estimate`, unless there are too many endings.
    pub(super) fn proof_of(&mut self, estimate: &Estimate) -> Option<Proof> {
        let values = estimate.payoffs.values().iter().chain(estimate.utilities.values());
        let mix = |hash: u64, value: &f32| {
            (hash ^ u64::from(value.to_bits())).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29)
        };
        let key = values.fold(1, mix);
        if !self.numbers.contains_key(&key) {
            let number = NonZeroU16::new(u16::try_from(self.estimates.len() + 1).ok()?)?;
            self.estimates.push(*estimate);
            self.totals.push(self.sides.totals(&estimate.payoffs));
            self.numbers.insert(key, number);
        }
        Some(Proof { result: self.numbers[&key], moves: 0 })
    }

    #[inline]
    pub(super) fn estimate(&self, proof: Proof) -> &Estimate {
        &self.estimates[usize::from(proof.result.get()) - 1]
    }

    /// What `mover` cares for first: the score of a graded game, or their side's share of the win.
    #[inline]
    fn worth(&self, proof: Proof, mover: PlayerId) -> f32 {
        match self.is_graded {
            true => self.estimate(proof).score,
            false => self.totals[usize::from(proof.result.get()) - 1][mover],
        }
    }

    #[inline]
    pub(super) fn is_win(&self, proof: Proof, mover: PlayerId) -> bool {
        !self.is_graded && self.worth(proof, mover) == 1.0
    }

    #[inline]
    pub(super) fn is_loss(&self, proof: Proof, mover: PlayerId) -> bool {
        !self.is_graded && self.worth(proof, mover) == 0.0
    }

    /// Orders proofs for `mover`: a quick win first, and a quick loss last.
    pub(super) fn rank(&self, proof: Proof, mover: PlayerId) -> (f32, i32, f32) {
        let moves = i32::from(proof.moves);
        let haste = if self.is_loss(proof, mover) { moves } else { -moves };
        (self.worth(proof, mover), haste, self.estimate(proof).utilities[mover])
    }

    /// The result of a node with these `edges`, if one wins for certain or all are proven. A mover
    /// who cannot win, and may hand the game to either of two rivals, proves nothing.
    pub(super) fn solve<M>(&self, edges: &[Edge<M>], mover: PlayerId) -> Option<Proof> {
        let proofs = edges.iter().filter_map(|edge| edge.proof);
        let better = |a, b| if self.rank(b, mover) > self.rank(a, mover) { b } else { a };
        let best = proofs.clone().reduce(better)?;
        let is_settled = || {
            let mut as_good =
                proofs.clone().filter(|&it| self.worth(it, mover) == self.worth(best, mover));
            proofs.clone().count() == edges.len()
                && (self.sides.count() <= 2
                    || as_good.all(|it| self.estimate(it).payoffs == self.estimate(best).payoffs))
        };
        (self.is_win(best, mover) || is_settled()).then_some(best)
    }
}
