//! Reading a node's edges: which to try next, and what they say the node is worth.

use std::sync::atomic::Ordering::Relaxed;

use super::evaluator::{Tuning, Value};
use super::node::{Edge, Node};

/// How much worse a move looks while another thread is below it.
const VIRTUAL_LOSS: f32 = 0.03;

/// What to do next at a node.
pub(super) enum Next {
    Edge(usize),
    /// List more moves.
    Widen,
    /// Every move is proven.
    Nothing,
}

/// A node as its mover sees it.
pub(super) struct NodeView<'a, const N: usize> {
    pub(super) node: &'a Node<N>,
    pub(super) edges: &'a [Edge<N>],
    pub(super) next_prior: Option<f32>,
    pub(super) mover: usize,
    pub(super) tuning: &'a Tuning,
}

impl<const N: usize> NodeView<'_, N> {
    /// The standard deviation of the result, relative to that of an even game for two.
    #[inline]
    fn value_spread(&self) -> f32 {
        if !self.tuning.scales_with_spread {
            return 1.0;
        }
        let chance = self.node.value.estimate_for(self.mover).clamp(0.002, 0.998);
        2.0 * (chance * (1.0 - chance)).sqrt()
    }

    /// What a prior of 1 adds to the PUCT score of an untried move.
    #[inline]
    fn exploration_term(&self) -> f32 {
        self.tuning.exploration
            * self.value_spread()
            * (self.node.visits.load(Relaxed) as f32).sqrt()
    }

    #[inline]
    pub(super) fn next(&self) -> Next {
        let exploration_term = self.exploration_term();
        let mut next = Next::Nothing;
        let mut highest = f32::MIN;
        let mut tried = 0.0_f32;
        let mut untried = self.next_prior.map(|prior| (Next::Widen, prior));
        for (index, edge) in self.edges.iter().enumerate() {
            let visits = edge.visits();
            let is_busy = edge.is_busy.load(Relaxed);
            if visits == 0 && !is_busy {
                untried = Some((Next::Edge(index), edge.prior()));
                break;
            }
            tried += edge.prior();
            let value = edge.value.estimate_for(self.mover) - f32::from(is_busy) * VIRTUAL_LOSS;
            let puct_score = value + exploration_term * edge.prior() / (1 + visits) as f32;
            // A proven draw still collects visits, or the node's value would forget it.
            if puct_score > highest && !(edge.value.is_proven() && value <= 0.0) {
                (next, highest) = (Next::Edge(index), puct_score);
            }
        }
        let fpu_reduction = self.tuning.fpu_reduction * self.value_spread() * tried.sqrt();
        let expected = self.node.value.estimate_for(self.mover) - fpu_reduction;
        match untried {
            Some((untried, prior)) if expected + exploration_term * prior > highest => untried,
            _ => next,
        }
    }

    /// Each tried edge with its weight in the node's value. That is its visits, but no more than
    /// it would get at its present value: a move that was refuted late stops counting at once.
    #[inline]
    pub(super) fn weights(&self) -> impl Iterator<Item = (&Edge<N>, f32)> + Clone {
        let exploration_term = self.exploration_term();
        let mover = self.mover;
        let tried = self.edges.iter().take_while(|edge| edge.visits() > 0);
        // Moves are compared with the best PUCT score that any would have with all the visits.
        // Scored by its own few visits, a poor move could be that best, and the priors would decide.
        let least_exploration =
            exploration_term / self.node.visits.load(Relaxed).saturating_add(1) as f32;
        let puct_score =
            move |edge: &Edge<N>| edge.value.estimate_for(mover) + least_exploration * edge.prior();
        let highest = tried.clone().map(puct_score).fold(0.0, |a, b| if a > b { a } else { b });
        tried.map(move |edge| {
            let gap = (highest - edge.value.estimate_for(mover)).max(1e-9);
            let deserved = (exploration_term * edge.prior() / gap).max(1e-3);
            (edge, deserved.min(edge.visits() as f32))
        })
    }

    /// What the node is worth, going by its edges.
    #[inline]
    pub(super) fn value(&self) -> Value<N> {
        let mut sums = self.node.network_value.get();
        let mut total = 1.0;
        for (edge, weight) in self.weights() {
            for (seat, sum) in sums.iter_mut().enumerate() {
                *sum += weight * edge.value.estimate_for(seat);
            }
            total += weight;
        }
        Value::estimate(sums.map(|sum| sum / total))
    }

    /// Whether the most visited move would stay so after `more` visits to another. That number
    /// is a guess from those `done`, and far too low while the start of a search dominates it.
    pub(super) fn is_decided(&self, done: u64, more: f64) -> bool {
        let (first, second) = self
            .edges
            .iter()
            .map(Edge::visits)
            .fold((0, 0), |(a, b), visits| (a.max(visits), b.max(a.min(visits))));
        self.edges.len() > 1 && more <= 3.0 * done as f64 && f64::from(first - second) > more
    }

    /// The node's result, if a move wins for certain or all are proven. A mover who cannot
    /// win and may hand the game to either of two rivals proves nothing.
    pub(super) fn proof(&self) -> Option<Value<N>> {
        let values = self.edges.iter().map(|edge| edge.value.get());
        let proven = values.filter(|value| value.proven_within.is_some());
        let rank = |value: &Value<N>| proven_rank(value, self.mover);
        let best = proven.clone().max_by(|a, b| rank(a).total_cmp(&rank(b)))?;
        let payoff = best.payoffs[self.mover];
        let mut as_good = proven.clone().filter(|other| other.payoffs[self.mover] == payoff);
        let is_complete = self.next_prior.is_none() && proven.count() == self.edges.len();
        (payoff == 1.0 || is_complete && as_good.all(|other| other.payoffs == best.payoffs))
            .then_some(best)
    }
}

/// Orders proven results for `mover`: a quick win first, and a quick loss last.
pub(super) fn proven_rank<const N: usize>(value: &Value<N>, mover: usize) -> f64 {
    let payoff = f64::from(value.payoffs[mover]);
    let delay = f64::from(value.proven_within.unwrap_or(0)) * 1e-7;
    if payoff == 0.0 { delay } else { payoff - delay }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_poor_move_that_is_due_for_a_visit_does_not_hand_the_choice_to_the_priors() {
        let edges =
            [(0.6, 0.5, 990), (0.05, 0.53, 9000), (0.3, 0.1, 9)].map(|(prior, value, visits)| {
                let edge = Edge::default();
                edge.set_move(0, prior);
                edge.value.set(Value::estimate([value, 1.0 - value]));
                edge.visits.store(visits, Relaxed);
                edge
            });
        let node = Node::default();
        let tuning = Tuning::default();
        node.visits.store(10_000, Relaxed);
        let view =
            NodeView { node: &node, edges: &edges, next_prior: None, mover: 0, tuning: &tuning };
        let weights: Vec<f32> = view.weights().map(|(_, weight)| weight.round()).collect();
        assert_eq!(weights, [990.0, 9000.0, 9.0]);
        assert!(view.is_decided(5000, 8000.0) && !view.is_decided(5000, 8010.0));
        assert!(
            !view.is_decided(1, 50.0),
            "a lead that was kept from the last move decides nothing"
        );
    }
}
