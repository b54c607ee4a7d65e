//! Which move a simulation takes at a node.

use parlour_game_core::{Game, PlayerId};

use super::Estimator;
use super::graph::{Edge, Node};
use super::simulation::Searcher;
use crate::portable::ln;

/// Without a policy, a node keeps so many moves open, and one more with the root of its visits.
const FIRST_WIDTH: f32 = 4.0;

/// A playout's result varies far more than a network's estimate.
const UCB: Exploration = Exploration { factor: 0.9, first_deviation: 0.3, least_deviation: 0.2 };
const PUCT: Exploration =
    Exploration { factor: 3.0, first_deviation: 0.15, least_deviation: 0.015 };

/// PUCT explores this much more with the logarithm of a node's visits, once it has so many. A long
/// search would otherwise never leave the policy's favourites.
const PUCT_GROWTH: (f32, f32) = (0.3, 500.0);

/// An untried move is taken to be so many deviations worse than its node.
const FIRST_PLAY_REDUCTION: f32 = 0.5;

/// How far the search strays from the best move. It scales with the spread of a node's results,
/// so that one setting suits wins and scores of any size.
struct Exploration {
    factor: f32,
    first_deviation: f32,
    least_deviation: f32,
}

impl Exploration {
    /// The standard deviation of the node's results, drawn toward the first while they are few.
    #[inline]
    fn deviation(&self, node: &Node) -> f32 {
        const FIRST_WEIGHT: f32 = 4.0;
        let visits = node.visits as f32;
        let squares = node.variance * visits + self.first_deviation.powi(2) * FIRST_WEIGHT;
        (squares / (visits + FIRST_WEIGHT)).sqrt().max(self.least_deviation)
    }
}

impl<G: Game, E: Estimator<G>> Searcher<G, E> {
    /// The edge to take from `node`. If it is untried, it joins the tried ones.
    #[inline]
    pub(super) fn select(&mut self, index: usize, mover: PlayerId) -> usize {
        let node = self.graph.nodes[index];
        let tried = if self.estimator.has_policy() {
            self.select_by_puct(&node, mover)
        } else {
            self.select_by_ucb(&node, mover)
        };
        tried.unwrap_or_else(|| self.widen(index, mover))
    }

    /// A proven draw still collects visits, or the node's mean would forget it. With no opponent
    /// and no luck, the best line is remembered instead.
    #[inline]
    fn is_open(&self, edge: &Edge<G::Move>, mover: PlayerId) -> bool {
        edge.proof.is_none_or(|proof| !self.is_puzzle && !self.results.is_loss(proof, mover))
    }

    /// UCB, scaled by the spread of the node's results, with progressive widening.
    #[inline]
    fn select_by_ucb(&self, node: &Node, mover: PlayerId) -> Option<usize> {
        let visits = node.visits as f32;
        let has_untried = node.tried_edges().end < node.edges().end;
        let width = if has_untried { FIRST_WIDTH + visits.sqrt() } else { 0.0 };
        let exploration = UCB.factor * UCB.deviation(node) * ln(visits + 1.0).sqrt();
        let (best, _, open) = self
            .best_tried(node, mover, |edge| edge.mean + exploration / (edge.visits as f32).sqrt());
        best.filter(|_| open as f32 >= width)
    }

    #[inline]
    fn select_by_puct(&self, node: &Node, mover: PlayerId) -> Option<usize> {
        let deviation = PUCT.deviation(node);
        let growth = 1.0 + PUCT_GROWTH.0 * ln((node.visits as f32 / PUCT_GROWTH.1).max(1.0));
        let exploration = PUCT.factor * growth * deviation * (node.visits as f32 + 1.0).sqrt();
        let (best, highest, _) = self.best_tried(node, mover, |edge| {
            edge.mean + exploration * edge.prior / (1.0 + edge.visits as f32)
        });
        let untried = self.graph.edges[node.tried_edges().end..node.edges().end].first();
        let first_play_value = node.mean - FIRST_PLAY_REDUCTION * deviation;
        best.filter(|_| {
            untried.is_none_or(|it| first_play_value + exploration * it.prior <= highest)
        })
    }

    /// The open edge with the highest `score`, that score, and the number of open edges.
    #[inline]
    fn best_tried(
        &self,
        node: &Node,
        mover: PlayerId,
        score: impl Fn(&Edge<G::Move>) -> f32,
    ) -> (Option<usize>, f32, usize) {
        let mut best = None;
        let mut highest = f32::MIN;
        let mut open = 0;
        for (index, edge) in node.tried_edges().zip(&self.graph.edges[node.tried_edges()]) {
            if self.is_open(edge, mover) {
                open += 1;
                let score = score(edge);
                if score > highest {
                    (best, highest) = (Some(index), score);
                }
            }
        }
        (best, highest, open)
    }

    /// Takes up the most promising untried move. A policy has sorted them already.
    fn widen(&mut self, index: usize, mover: PlayerId) -> usize {
        let node = &mut self.graph.nodes[index];
        let untried = node.tried_edges().end..node.edges().end;
        if untried.is_empty() {
            // Every move loses, and it is not settled to whom.
            return node.edges().start + node.visits as usize % node.edges().len();
        }
        node.tried += 1;
        let edges = &mut self.graph.edges[untried.clone()];
        if !self.estimator.has_policy() {
            let advantages = edges.iter().map(|edge| self.estimator.advantage(mover, edge.mv));
            let best = advantages.enumerate().max_by(|a, b| a.1.total_cmp(&b.1));
            edges.swap(0, best.map_or(0, |(offset, _)| offset));
        }
        untried.start
    }
}
