//! Nodes and edges. Threads share them without locks: a race can lose a visit or leave a
//! value briefly stale, and the next pass repairs it.

use std::ops::Range;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicU16, AtomicU32, AtomicU64};

use super::evaluator::Value;

/// What 1.0 is in a stored payoff. It is even, so that a draw is exact.
const UNIT: f32 = 65_532.0;

/// Each seat's share of the win.
pub(super) struct Payoffs<const N: usize>([AtomicU16; N]);

impl<const N: usize> Default for Payoffs<N> {
    fn default() -> Self {
        Self(std::array::from_fn(|_| AtomicU16::new(0)))
    }
}

impl<const N: usize> Payoffs<N> {
    #[inline]
    pub(super) fn of(&self, seat: usize) -> f32 {
        f32::from(self.0[seat].load(Relaxed)) * (1.0 / UNIT)
    }

    #[inline]
    pub(super) fn get(&self) -> [f32; N] {
        std::array::from_fn(|seat| self.of(seat))
    }

    #[inline]
    pub(super) fn set(&self, payoffs: [f32; N]) {
        for (stored, payoff) in self.0.iter().zip(payoffs) {
            stored.store((payoff * UNIT + 0.5) as u16, Relaxed);
        }
    }
}

/// A [`Value`] that threads share. A proof is one number, written at once and never
/// undone by an estimate, so no race can make a false one.
#[derive(Default)]
pub(super) struct AtomicValue<const N: usize> {
    estimate: Payoffs<N>,
    /// 0 for none. Otherwise the moves to the end, shifted past a bit for each seat that
    /// shares the win.
    proof: AtomicU32,
}

impl<const N: usize> AtomicValue<N> {
    #[inline]
    pub(super) fn is_proven(&self) -> bool {
        self.proof.load(Relaxed) != 0
    }

    #[inline]
    pub(super) fn estimate_for(&self, seat: usize) -> f32 {
        self.estimate.of(seat)
    }

    #[inline]
    pub(super) fn get(&self) -> Value<N> {
        match self.proof.load(Relaxed) {
            0 => Value::estimate(self.estimate.get()),
            proof => {
                let share = 1.0 / (proof as u8).count_ones().max(1) as f32;
                let payoffs = std::array::from_fn(|seat| (proof >> seat & 1) as f32 * share);
                Value::proven(payoffs, (proof >> 16) as u16)
            }
        }
    }

    #[inline]
    pub(super) fn set(&self, value: Value<N>) {
        self.estimate.set(value.payoffs);
        if let Some(moves) = value.proven_within {
            let winners = (0..N).map(|seat| u32::from(value.payoffs[seat] > 0.0) << seat);
            self.proof.store(u32::from(moves) << 16 | 1 << 8 | winners.sum::<u32>(), Relaxed);
        }
    }
}

/// A position in which the game goes on.
#[derive(Default)]
pub(super) struct Node<const N: usize> {
    pub(super) key: AtomicU64,
    /// The first edge, their number and `next_prior`, which change together.
    edges: AtomicU64,
    pub(super) value: AtomicValue<N>,
    /// What the evaluator made of it.
    pub(super) network_value: Payoffs<N>,
    pub(super) visits: AtomicU32,
}

/// A node's moves, likeliest first. The unlikely ones get no edge until they are wanted.
#[derive(Clone, Debug)]
pub(super) struct EdgeList {
    pub(super) edges: Range<usize>,
    /// The prior of the likeliest move that has no edge, if there is one.
    pub(super) next_prior: Option<f32>,
}

impl<const N: usize> Node<N> {
    #[inline]
    pub(super) fn edge_list(&self) -> EdgeList {
        let packed = self.edges.load(Acquire);
        let first = (packed >> 32) as usize;
        let count = usize::from((packed >> 16) as u16);
        let next_prior = (packed as u16 != 0).then(|| unpack_prior(packed as u16));
        EdgeList { edges: first..first + count, next_prior }
    }

    #[inline]
    pub(super) fn set_edges(&self, EdgeList { edges, next_prior }: EdgeList) {
        let prior = next_prior.map_or(0, pack_prior);
        let packed = (edges.start as u64) << 32 | (edges.len() as u64) << 16 | u64::from(prior);
        self.edges.store(packed, Release);
    }
}

/// A move from a node.
#[derive(Default)]
pub(super) struct Edge<const N: usize> {
    code: AtomicU16,
    prior: AtomicU16,
    /// One more than the node that it leads to; 0 for none.
    child: AtomicU32,
    pub(super) visits: AtomicU32,
    /// The child's value when this edge was last taken, and one move more.
    pub(super) value: AtomicValue<N>,
    /// Whether a thread is below it, which sends the others elsewhere.
    pub(super) is_busy: AtomicBool,
}

impl<const N: usize> Edge<N> {
    #[inline]
    pub(super) fn set_move(&self, code: u16, prior: f32) {
        self.code.store(code, Relaxed);
        self.prior.store(pack_prior(prior), Relaxed);
    }

    #[inline]
    pub(super) fn code(&self) -> u16 {
        self.code.load(Relaxed)
    }

    /// How likely the evaluator thought the move, or the weight of an outcome of chance.
    #[inline]
    pub(super) fn prior(&self) -> f32 {
        unpack_prior(self.prior.load(Relaxed))
    }

    #[inline]
    pub(super) fn visits(&self) -> u32 {
        self.visits.load(Relaxed)
    }

    #[inline]
    pub(super) fn child(&self) -> Option<usize> {
        (self.child.load(Acquire) as usize).checked_sub(1)
    }

    #[inline]
    pub(super) fn set_child(&self, child: Option<usize>) {
        self.child.store(child.map_or(0, |child| child as u32 + 1), Release);
    }

    /// Takes over what was learned about the same move.
    #[inline]
    pub(super) fn copy_statistics(&self, other: &Self) {
        self.visits.store(other.visits(), Relaxed);
        self.value.set(other.value.get());
        self.set_child(other.child());
    }
}

/// The high bits of the float, which keep tiny priors apart. It is never 0.
#[inline]
fn pack_prior(prior: f32) -> u16 {
    (prior.to_bits() >> 15).max(1) as u16
}

#[inline]
fn unpack_prior(packed: u16) -> f32 {
    f32::from_bits(u32::from(packed) << 15)
}
