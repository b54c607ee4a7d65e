//! Chance nodes. A forced move is treated as one with a single outcome.
//!
//! Every outcome is evaluated as soon as such a node is reached, so its value is the whole
//! expectation and never a sample.

use parlour_game_core::Actor;

use super::descent::{Descent, MAX_DEPTH};
use super::evaluator::{Evaluator, MoveCodes, Value};
use super::node::{Edge, EdgeList, Node};
use super::store::Full;

impl<'a, E, const N: usize> Descent<'a, E, N> {
    #[inline]
    pub(super) fn is_chance_node<G: MoveCodes>(&mut self, position: &G, depth: usize) -> bool
    where
        E: Evaluator<G, N>,
    {
        position.actor() == Actor::Chance
            || (1..MAX_DEPTH).contains(&depth) && self.state.evaluator.forced(position).is_some()
    }

    /// Gives the new `node` an edge for each outcome, and takes each once.
    pub(super) fn expand_chance_node<G: MoveCodes>(
        &mut self,
        node: &Node<N>,
        position: &G,
        depth: usize,
    ) -> Result<Value<N>, Full>
    where
        E: Evaluator<G, N>,
    {
        let store = self.shared.store;
        let outcomes = &mut Vec::new();
        position.legal_moves(outcomes);
        let range = store.new_edges(outcomes.len())?;
        let edges = store.edges(range.clone());
        for (edge, &mv) in edges.iter().zip(&*outcomes) {
            edge.set_move(position.code(mv), position.chance_weight(mv) as f32);
            self.traverse(edge, position, depth, 1)?;
        }
        node.set_edges(EdgeList { edges: range, next_prior: None });
        Ok(expectation(edges))
    }

    /// Shares `quota` simulations among the outcomes by their odds.
    pub(super) fn search_chance_node<G: MoveCodes>(
        &mut self,
        node: &Node<N>,
        position: &G,
        depth: usize,
        mut quota: u32,
    ) -> Result<(), Full>
    where
        E: Evaluator<G, N>,
    {
        let edges = self.shared.store.edges_of(node);
        let shortfall = |edge: &Edge<N>| edge.prior() / edge.visits() as f32;
        while quota > 0 && !node.value.is_proven() {
            let Some(edge) = edges.iter().max_by(|a, b| shortfall(a).total_cmp(&shortfall(b)))
            else {
                break;
            };
            quota -= self.visit(node, edge, position, depth, quota)?;
            node.value.set(expectation(edges));
        }
        Ok(())
    }
}

/// The mean over the outcomes. It is proven only if they all end alike.
fn expectation<const N: usize>(outcomes: &[Edge<N>]) -> Value<N> {
    let first = outcomes[0].value.get();
    let mut sums = [0.0; N];
    let mut total = 0.0;
    let mut longest = Some(0);
    for outcome in outcomes {
        let Value { payoffs, proven_within } = outcome.value.get();
        sums.iter_mut().zip(payoffs).for_each(|(sum, payoff)| *sum += outcome.prior() * payoff);
        total += outcome.prior();
        let moves = proven_within.filter(|_| payoffs == first.payoffs);
        longest = longest.zip(moves).map(|(longest, moves)| moves.max(longest));
    }
    match longest {
        Some(moves) => Value::proven(first.payoffs, moves),
        None => Value::estimate(sums.map(|sum| sum / total)),
    }
}
