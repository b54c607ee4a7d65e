//! Reading a node's edges: which to try next, and what they say the node is worth.

use std::sync::atomic::Ordering::Relaxed;

use super::evaluator::{Judgement, Tuning};
use super::node::{Edge, Node};

/// How much worse a move looks while another thread is below it.
const BUSY_PENALTY: f32 = 0.03;

/// What to do next at a node.
pub(super) enum Next {
    Edge(usize),
    /// List more moves.
    Widen,
    /// Every move is proven.
    Nothing,
}

/// A node as its mover sees it.
pub(super) struct Fork<'a, const N: usize> {
    pub(super) node: &'a Node<N>,
    pub(super) edges: &'a [Edge<N>],
    pub(super) next_prior: Option<f32>,
    pub(super) mover: usize,
    pub(super) tuning: &'a Tuning,
}

impl<const N: usize> Fork<'_, N> {
    /// What a prior of 1 adds to the urgency of an untried move.
    #[inline]
    fn curiosity(&self) -> f32 {
        self.tuning.exploration * (self.node.visits.load(Relaxed) as f32).sqrt()
    }

    #[inline]
    pub(super) fn next(&self) -> Next {
        let curiosity = self.curiosity();
        let (mut next, mut highest) = (Next::Nothing, f32::MIN);
        let mut tried = 0.0_f32;
        let mut untried = self.next_prior.map(|prior| (Next::Widen, prior));
        for (index, edge) in self.edges.iter().enumerate() {
            let (visits, is_busy) = (edge.visits(), edge.is_busy.load(Relaxed));
            if visits == 0 && !is_busy {
                untried = Some((Next::Edge(index), edge.prior()));
                break;
            }
            tried += edge.prior();
            let value = edge.worth.estimate_for(self.mover) - f32::from(is_busy) * BUSY_PENALTY;
            let urgency = value + curiosity * edge.prior() / (1 + visits) as f32;
            // A proven draw still collects visits, or the node's value would forget it.
            if urgency > highest && !(edge.worth.is_proven() && value <= 0.0) {
                (next, highest) = (Next::Edge(index), urgency);
            }
        }
        let expected = self.node.worth.estimate_for(self.mover) - self.tuning.doubt * tried.sqrt();
        match untried {
            Some((untried, prior)) if expected + curiosity * prior > highest => untried,
            _ => next,
        }
    }

    /// Each tried edge with its say in the node's value. That is its visits, but no more than
    /// it would get at its present value: a move that was refuted late stops counting at once.
    #[inline]
    pub(super) fn weights(&self) -> impl Iterator<Item = (&Edge<N>, f32)> + Clone {
        let (curiosity, mover) = (self.curiosity(), self.mover);
        let tried = self.edges.iter().take_while(|edge| edge.visits() > 0);
        let urgency = move |edge: &Edge<N>| {
            edge.worth.estimate_for(mover) + curiosity * edge.prior() / (1 + edge.visits()) as f32
        };
        let highest = tried.clone().map(urgency).fold(0.0, |a, b| if a > b { a } else { b });
        tried.map(move |edge| {
            let gap = (highest - edge.worth.estimate_for(mover)).max(1e-9);
            let deserved = (curiosity * edge.prior() / gap).max(1e-3);
            (edge, deserved.min(edge.visits() as f32))
        })
    }

    /// What the node is worth, going by its edges.
    #[inline]
    pub(super) fn worth(&self) -> Judgement<N> {
        let (mut sums, mut total) = (self.node.first_impression.get(), 1.0);
        for (edge, weight) in self.weights() {
            for (seat, sum) in sums.iter_mut().enumerate() {
                *sum += weight * edge.worth.estimate_for(seat);
            }
            total += weight;
        }
        Judgement::estimate(sums.map(|sum| sum / total))
    }

    /// The node's result, if a move wins for certain or all are proven. A mover who cannot
    /// win and may hand the game to either of two rivals proves nothing.
    pub(super) fn proof(&self) -> Option<Judgement<N>> {
        let judgements = self.edges.iter().map(|edge| edge.worth.get());
        let proven = judgements.filter(|judgement| judgement.proven_within.is_some());
        let rank = |judgement: &Judgement<N>| preference(judgement, self.mover);
        let best = proven.clone().max_by(|a, b| rank(a).total_cmp(&rank(b)))?;
        let payoff = best.payoffs[self.mover];
        let mut as_good = proven.clone().filter(|other| other.payoffs[self.mover] == payoff);
        let is_complete = self.next_prior.is_none() && proven.count() == self.edges.len();
        (payoff == 1.0 || is_complete && as_good.all(|other| other.payoffs == best.payoffs))
            .then_some(best)
    }
}

/// Orders proven results for `mover`: a quick win first, and a quick loss last.
pub(super) fn preference<const N: usize>(judgement: &Judgement<N>, mover: usize) -> f64 {
    let payoff = f64::from(judgement.payoffs[mover]);
    let delay = f64::from(judgement.proven_within.unwrap_or(0)) * 1e-7;
    if payoff == 0.0 { delay } else { payoff - delay }
}
