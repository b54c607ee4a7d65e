//! Reading a node's edges: which to try next, and what they say the node is worth.

use std::sync::atomic::Ordering::Relaxed;

use parlour_game_core::{PerPlayer, PlayerId};

use super::node::{Edge, EdgeList, Node};
use super::proof::Proof;
use super::store::Store;
use super::{Backup, SearchParams, Selection, Spread};
use crate::model::Values;

/// How much worse a move looks while another thread is below it.
const VIRTUAL_LOSS: f32 = 0.03;

/// Under UCB a node keeps this many moves open, plus the square root of its visits.
const FIRST_WIDTH: f32 = 4.0;

/// The visits from which PUCT's exploration grows.
const GROWTH_BASE: f32 = 500.0;

/// A measured spread starts as if it had this many results.
const FIRST_SPREAD_WEIGHT: f32 = 4.0;

/// What to do next at a node.
pub(super) enum Next {
    /// Take the edge at this offset.
    Edge(usize),
    /// List more moves.
    Widen,
    /// No move is worth a visit.
    Nothing,
}

/// A node as its mover sees it.
pub(super) struct NodeView<'a, M> {
    store: &'a Store<M>,
    params: &'a SearchParams,
    pub(super) index: usize,
    pub(super) node: &'a Node,
    pub(super) mover: PlayerId,
    pub(super) first_edge: usize,
    pub(super) edges: &'a [Edge<M>],
    next_prior: Option<f32>,
}

/// The first edge with the highest score so far.
struct Best {
    offset: usize,
    score: f32,
}

impl Best {
    const NONE: Self = Self { offset: 0, score: f32::MIN };

    #[inline]
    fn offer(&mut self, offset: usize, score: f32) {
        if score > self.score {
            std::hint::cold_path();
            *self = Self { offset, score };
        }
    }

    /// The same where the best is as likely to come late as early, so that a branch would be mispredicted.
    #[inline]
    fn offer_unsorted(&mut self, offset: usize, score: f32) {
        self.offset = std::hint::select_unpredictable(score > self.score, offset, self.offset);
        self.score = if score > self.score { score } else { self.score };
    }

    #[inline]
    fn next(&self) -> Next {
        if self.score > f32::MIN { Next::Edge(self.offset) } else { Next::Nothing }
    }
}

/// The logarithm, to within 0.04. Unlike a math library's, it is the same on every machine.
#[inline]
pub(crate) fn ln(number: f32) -> f32 {
    // The bits of a float grow with its logarithm to base 2.
    (number.to_bits() as i32 - 0x3f78_ab00) as f32 * (std::f32::consts::LN_2 / (1 << 23) as f32)
}

/// One over the square root of 1 or more, to within 4%, by the same means.
#[inline]
fn inverse_sqrt(number: f32) -> f32 {
    f32::from_bits(0x5f37_642f - (number.to_bits() >> 1))
}

impl<'a, M: Copy> NodeView<'a, M> {
    #[inline]
    pub(super) fn new(
        store: &'a Store<M>,
        params: &'a SearchParams,
        index: usize,
        mover: PlayerId,
    ) -> Self {
        let node = &store.nodes[index];
        let EdgeList { edges, next_prior } = node.edge_list();
        let first_edge = edges.start;
        Self {
            store,
            params,
            index,
            node,
            mover,
            first_edge,
            edges: &store.edges[edges],
            next_prior,
        }
    }

    /// The square of the spread.
    #[inline]
    fn variance(&self) -> f32 {
        match self.params.spread {
            Spread::Fixed => 1.0,
            Spread::Binomial => {
                let chance = self.node.stats.utility.get().clamp(0.002, 0.998);
                4.0 * (chance * (1.0 - chance))
            }
            Spread::Measured { first, least } => {
                let visits = self.node.stats.visits() as f32;
                let squares =
                    self.node.variance.get() * visits + first * first * FIRST_SPREAD_WEIGHT;
                let variance = squares / (visits + FIRST_SPREAD_WEIGHT);
                if variance > least * least { variance } else { least * least }
            }
        }
    }

    /// What a prior of 1 adds to the PUCT score of an untried move.
    #[inline]
    fn exploration_term(&self, spread: f32) -> f32 {
        let visits = self.node.stats.visits() as f32;
        let mut exploration = self.params.exploration;
        if self.params.exploration_growth > 0.0 && visits > GROWTH_BASE {
            exploration *= 1.0 + self.params.exploration_growth * ln(visits / GROWTH_BASE);
        }
        exploration * spread * visits.sqrt()
    }

    /// A proven draw still collects visits, or the node's value would forget it. In a puzzle no proven
    /// move does, since the best line is remembered.
    #[inline]
    pub(super) fn is_open(&self, edge: &Edge<M>, is_puzzle: bool) -> bool {
        let is_loss = |proof| self.store.endings.share(proof, self.mover) == Some(0.0);
        edge.stats.proof().is_none_or(|proof| !is_puzzle && !is_loss(proof))
    }

    /// What UCB adds to a move with one visit for its prior.
    #[inline]
    pub(super) fn bias(&self, edge: &Edge<M>) -> f32 {
        if self.params.prior_bias == 0.0 {
            return 0.0;
        }
        self.params.prior_bias * ln(edge.prior() * self.edges.len() as f32)
    }

    /// By what halving ranks the edge at `offset`, whose simulations came to `mean` in this many `visits`.
    pub(super) fn worth(&self, offset: usize, mean: f32, visits: f32) -> Option<f32> {
        let edge = &self.edges[offset];
        self.is_open(edge, false).then(|| mean + self.bias(edge) / visits.sqrt())
    }

    #[inline]
    pub(super) fn next(&self, is_puzzle: bool, advantage: impl Fn(M) -> f32) -> Next {
        match self.params.selection {
            Selection::Puct => self.next_by_puct(is_puzzle),
            Selection::Ucb => self.next_by_ucb(is_puzzle, advantage),
        }
    }

    /// An edge to take when every move loses and it is not settled to whom, or other threads have them all.
    pub(super) fn any_edge(&self) -> usize {
        self.node.stats.visits() as usize % self.edges.len()
    }

    #[inline(always)]
    fn next_by_puct(&self, is_puzzle: bool) -> Next {
        let spread = self.variance().sqrt();
        let exploration_term = self.exploration_term(spread);
        let mut best = Best::NONE;
        let mut tried = 0.0_f32;
        let mut untried = self.next_prior.map(|prior| (Next::Widen, prior));
        for (offset, edge) in self.edges.iter().enumerate() {
            let visits = edge.stats.visits();
            let is_busy = edge.is_busy.load(Relaxed);
            if visits == 0 && !is_busy {
                untried = Some((Next::Edge(offset), edge.prior()));
                break;
            }
            tried += edge.prior();
            if self.is_open(edge, is_puzzle) {
                let utility = edge.stats.utility.get() - f32::from(is_busy) * VIRTUAL_LOSS;
                best.offer(offset, utility + exploration_term * edge.prior() / (1 + visits) as f32);
            }
        }
        let Some((untried, prior)) = untried else { return best.next() };
        let expected =
            self.node.stats.utility.get() - self.params.fpu_reduction * spread * tried.sqrt();
        if expected + exploration_term * prior > best.score { untried } else { best.next() }
    }

    #[inline]
    fn next_by_ucb(&self, is_puzzle: bool, advantage: impl Fn(M) -> f32) -> Next {
        let visits = self.node.stats.visits() as f32;
        let exploration_term = self.params.exploration
            * (self.variance() * ln((self.node.stats.visits() + 1) as f32)).sqrt();
        let mut best = Best::NONE;
        let mut open = 0;
        for (offset, edge) in self.edges.iter().enumerate() {
            let visits = edge.stats.visits();
            if visits > 0 && self.is_open(edge, is_puzzle) {
                open += 1;
                let utility =
                    edge.stats.utility.get() - f32::from(edge.is_busy.load(Relaxed)) * VIRTUAL_LOSS;
                best.offer_unsorted(
                    offset,
                    utility + (exploration_term + self.bias(edge)) * inverse_sqrt(visits as f32),
                );
            }
        }
        let mut untried = Best::NONE;
        if open < self.edges.len() && (open as f32) < FIRST_WIDTH + visits.sqrt() {
            for (offset, edge) in self.edges.iter().enumerate() {
                if edge.stats.visits() == 0 && !edge.is_busy.load(Relaxed) {
                    untried.offer_unsorted(offset, advantage(edge.mv()) + self.bias(edge));
                }
            }
        }
        if untried.score > f32::MIN { untried.next() } else { best.next() }
    }

    /// The offset of each tried edge, with its weight in the node's value. That is its visits, but when
    /// recomputed no more than it would get at its present value.
    pub(super) fn weights(&self) -> impl Iterator<Item = (usize, f32)> + Clone {
        self.weights_of(self.edges)
    }

    #[inline(always)]
    fn weights_of(&self, edges: &[Edge<M>]) -> impl Iterator<Item = (usize, f32)> + Clone {
        let exploration_term = self.exploration_term(self.variance().sqrt());
        let is_capped =
            self.params.selection == Selection::Puct && self.params.backup == Backup::Recompute;
        // Moves are compared with the best PUCT score that any would have with all the visits.
        // Scored by its own few visits, a poor move could be that best, and the priors would decide.
        let least_exploration = exploration_term / (self.node.stats.visits() + 1) as f32;
        let puct_score =
            |edge: &Edge<M>| edge.stats.utility.get() + least_exploration * edge.prior();
        let tried = edges.iter().enumerate().filter(|(_, edge)| edge.stats.visits() > 0);
        let highest =
            tried.clone().map(|it| puct_score(it.1)).fold(0.0, |a, b| if a > b { a } else { b });
        tried.map(move |(offset, edge)| {
            let gap = (highest - edge.stats.utility.get()).max(1e-9);
            let deserved = (exploration_term * edge.prior() / gap).max(1e-3);
            let visits = edge.stats.visits() as f32;
            (offset, if is_capped { deserved.min(visits) } else { visits })
        })
    }

    /// The node's payoffs, going by its edges.
    #[inline]
    pub(super) fn recomputed(&self) -> PerPlayer<f32> {
        let leaf = self.store.leaf_payoffs(self.index);
        let mut sums = Values::default();
        let mut total = 1.0;
        leaf.add_to(&mut sums, total);
        // PUCT tries the edges in their order.
        let is_puct = self.params.selection == Selection::Puct;
        let untried = self.edges.iter().position(|edge| is_puct && edge.stats.visits() == 0);
        for (offset, weight) in self.weights_of(&self.edges[..untried.unwrap_or(self.edges.len())])
        {
            self.store.edge_payoffs(self.first_edge + offset).add_to(&mut sums, weight);
            total += weight;
        }
        PerPlayer::from_fn(leaf.0.len(), |player| sums[player.index()] / total)
    }

    /// The node's result, if its edges prove one.
    pub(super) fn solved(&self) -> Option<Proof> {
        let proofs = self.edges.iter().map(|edge| edge.stats.proof());
        self.store.endings.solve(proofs.chain(self.next_prior.map(|_| None)), self.mover)
    }

    /// Whether the most visited move would stay so after `more` visits to another. That number
    /// is a guess from those `done`, and far too low while the start of a search dominates it.
    pub(super) fn is_decided(&self, done: u64, more: f64) -> bool {
        let visits = self.edges.iter().map(|edge| edge.stats.visits());
        let (first, second) = visits.fold((0, 0), |(a, b), it| (a.max(it), b.max(a.min(it))));
        self.edges.len() > 1 && more <= 3.0 * done as f64 && f64::from(first - second) > more
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_poor_move_that_is_due_for_a_visit_does_not_hand_the_choice_to_the_priors() {
        let mut store = Store::new(2);
        store.grow(0);
        let edges = store.new_edges(3, (0..).zip([0.6, 0.05, 0.3])).ok().unwrap();
        for (edge, (utility, visits)) in
            store.edges.iter().zip([(0.5, 990), (0.53, 9000), (0.1, 9)])
        {
            edge.stats.utility.set(utility);
            edge.stats.add_visits(visits);
        }
        store.nodes[0].set_edges(EdgeList { edges, next_prior: None });
        store.nodes[0].stats.add_visits(10_000);
        let params = SearchParams::default();
        let view = NodeView::new(&store, &params, 0, PlayerId::FIRST);
        let weights: Vec<f32> = view.weights().map(|(_, weight)| weight.round()).collect();
        assert_eq!(weights, [990.0, 9000.0, 9.0]);
        assert!(view.is_decided(5000, 8000.0) && !view.is_decided(5000, 8010.0));
        assert!(
            !view.is_decided(1, 50.0),
            "a lead that was kept from the last move decides nothing"
        );
    }
}
