//! Nodes and edges. Threads share them without locks: a race can lose a visit or leave a
//! value briefly stale, and the next pass repairs it.

use std::ops::Range;
use std::sync::OnceLock;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicU16, AtomicU32, AtomicU64};

use parlour_game_core::{PerPlayer, PlayerId};

use super::proof::Proof;
use crate::model::Values;

/// What 1.0 is in a stored payoff. It is even, so that a draw is exact.
const UNIT: f32 = 65_532.0;

/// The child of an edge that a long run of chance follows. The search goes no further there.
const HORIZON: u32 = u32::MAX;

/// Each player's share of the win, as [`Backup::Recompute`](super::Backup::Recompute) stores it.
#[derive(Clone, Copy)]
pub(super) struct Payoffs<'a>(pub(super) &'a [AtomicU16]);

impl Payoffs<'_> {
    #[inline]
    pub(super) fn of(self, player: PlayerId) -> f32 {
        f32::from(self.0[player.index()].load(Relaxed)) * (1.0 / UNIT)
    }

    #[inline]
    pub(super) fn get(self) -> PerPlayer<f32> {
        PerPlayer::from_fn(self.0.len(), |player| self.of(player))
    }

    #[inline]
    pub(super) fn add_to(self, sums: &mut Values, weight: f32) {
        for (sum, stored) in sums.iter_mut().zip(self.0) {
            *sum += weight * (f32::from(stored.load(Relaxed)) * (1.0 / UNIT));
        }
    }

    #[inline]
    pub(super) fn set(self, payoffs: &PerPlayer<f32>) {
        PlayerId::all(self.0.len()).for_each(|player| self.set_one(player, payoffs[player]));
    }

    #[inline]
    pub(super) fn set_one(self, player: PlayerId, payoff: f32) {
        self.0[player.index()].store((payoff * UNIT + 0.5) as u16, Relaxed);
    }
}

#[derive(Default)]
pub(super) struct AtomicF32(AtomicU32);

impl AtomicF32 {
    #[inline]
    pub(super) fn get(&self) -> f32 {
        f32::from_bits(self.0.load(Relaxed))
    }

    #[inline]
    pub(super) fn set(&self, number: f32) {
        self.0.store(number.to_bits(), Relaxed);
    }
}

/// What is known of a node or an edge.
#[derive(Default)]
pub(super) struct Stats {
    visits: AtomicU32,
    /// What it is worth to the mover.
    pub(super) utility: AtomicF32,
    /// A proof is one number, which no estimate undoes, so no race can make a false one.
    proof: AtomicU32,
}

impl Stats {
    #[inline]
    pub(super) fn visits(&self) -> u32 {
        self.visits.load(Relaxed)
    }

    #[inline]
    pub(super) fn add_visits(&self, more: u32) {
        self.visits.store(self.visits().saturating_add(more).min(u32::MAX - 1), Relaxed);
    }

    /// Counts `utility` into the mean, for a visit that is not yet counted.
    #[inline]
    pub(super) fn average_in(&self, utility: f32) {
        let mean = self.utility.get();
        self.utility.set(mean + (utility - mean) / (self.visits() + 1) as f32);
    }

    #[inline]
    pub(super) fn proof(&self) -> Option<Proof> {
        Proof::from_bits(self.proof.load(Acquire))
    }

    #[inline]
    pub(super) fn prove(&self, proof: Proof) {
        self.proof.store(proof.to_bits(), Release);
    }
}

/// A position in which the game goes on. With secrets, it is all that the mover cannot tell apart.
#[derive(Default)]
pub(super) struct Node {
    /// It is 0 for a node that must not be found.
    pub(super) key: AtomicU64,
    /// The first edge, their number and `next_prior`, which change together.
    edges: AtomicU64,
    pub(super) stats: Stats,
    /// Of the utility of its simulations.
    pub(super) variance: AtomicF32,
}

/// A node's moves. Under PUCT the likeliest come first, and the others get no edge until they are wanted.
pub(super) struct EdgeList {
    pub(super) edges: Range<usize>,
    /// The prior of the likeliest move that has no edge, if there is one.
    pub(super) next_prior: Option<f32>,
}

impl Node {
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

    /// Welford's update of the mean and the variance, by the visit that was last counted.
    #[inline]
    pub(super) fn record(&self, utility: f32) {
        let weight = 1.0 / self.stats.visits() as f32;
        let difference = utility - self.stats.utility.get();
        let mean = self.stats.utility.get() + difference * weight;
        let variance = self.variance.get();
        self.stats.utility.set(mean);
        self.variance.set(variance + (difference * (utility - mean) - variance) * weight);
    }
}

/// A move from a node.
pub(super) struct Edge<M> {
    mv: OnceLock<M>,
    prior: AtomicU16,
    /// Whether a thread is below it, which sends the others elsewhere.
    pub(super) is_busy: AtomicBool,
    /// One more than the node that it leads to. It has none where a sample decides what follows.
    child: AtomicU32,
    pub(super) stats: Stats,
}

impl<M> Default for Edge<M> {
    fn default() -> Self {
        let (mv, prior, is_busy, child, stats) = Default::default();
        Self { mv, prior, is_busy, child, stats }
    }
}

impl<M: Copy> Edge<M> {
    #[inline]
    pub(super) fn set_move(&self, mv: M, prior: f32) {
        self.mv.get_or_init(|| mv);
        self.prior.store(pack_prior(prior), Relaxed);
    }

    #[inline]
    pub(super) fn mv(&self) -> M {
        *self.mv.get().expect("an edge has its move before a node lists it")
    }

    /// How likely the evaluator thought the move, or the weight of an outcome of chance.
    #[inline]
    pub(super) fn prior(&self) -> f32 {
        unpack_prior(self.prior.load(Relaxed))
    }

    #[inline]
    pub(super) fn child(&self) -> Option<usize> {
        let child = self.child.load(Acquire);
        (child != 0 && child != HORIZON).then(|| child as usize - 1)
    }

    #[inline]
    pub(super) fn set_child(&self, child: Option<usize>) {
        self.child.store(child.map_or(0, |child| child as u32 + 1), Release);
    }

    pub(super) fn is_horizon(&self) -> bool {
        self.child.load(Relaxed) == HORIZON
    }

    pub(super) fn set_horizon(&self) {
        self.child.store(HORIZON, Relaxed);
    }

    /// A new edge takes over what was learned about the same move.
    pub(super) fn inherit(&self, other: &Self) {
        self.stats.add_visits(other.stats.visits());
        self.stats.utility.set(other.stats.utility.get());
        other.stats.proof().inspect(|&proof| self.stats.prove(proof));
        self.child.store(other.child.load(Acquire), Release);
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
