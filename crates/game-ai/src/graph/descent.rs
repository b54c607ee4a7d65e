//! One thread's simulations: selection, expansion and backpropagation.

use std::sync::atomic::Ordering::Relaxed;

use parlour_game_core::Outcome;

use super::evaluator::{Candidates, Evaluator, MoveCodes, Tuning, Value};
use super::node::{Edge, EdgeList, Node};
use super::selection::{Next, NodeView};
use super::store::{Full, Store};

/// The edges of a new node. Most never need more, and the rest grow by this factor.
const FIRST_EDGES: usize = 4;

/// An edge gets up to this fraction of its visits again in one go. That spares most walks
/// from the root, and keeps threads out of each other's caches.
const BATCH_DIVISOR: u32 = 12;

/// The deepest line, which bounds the stack.
pub(super) const MAX_DEPTH: usize = 200;

/// What one thread works with.
#[derive(Clone)]
pub(super) struct ThreadState<E> {
    pub(super) evaluator: E,
    pub(super) candidates: Candidates,
}

/// What all the threads of a search share.
#[derive(Clone, Copy)]
pub(super) struct Shared<'a, const N: usize> {
    pub(super) store: &'a Store<N>,
    pub(super) tuning: &'a Tuning,
    /// The keys of the positions that would draw the game by occurring once more.
    pub(super) drawing: &'a [u64],
    /// The number of moves before the root.
    pub(super) ply: usize,
}

/// With the move number in the key, no line can come back to a node.
pub(super) fn node_key(position_key: u64, ply: usize) -> u64 {
    position_key ^ (ply as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

pub(super) struct Descent<'a, E, const N: usize> {
    pub(super) shared: Shared<'a, N>,
    pub(super) state: &'a mut ThreadState<E>,
    /// The simulations so far.
    pub(super) done: u64,
}

impl<'a, const N: usize> Shared<'a, N> {
    #[inline]
    pub(super) fn view(&self, node: &'a Node<N>, mover: usize) -> NodeView<'a, N> {
        let EdgeList { edges, next_prior } = node.edge_list();
        NodeView { node, edges: self.store.edges(edges), next_prior, mover, tuning: self.tuning }
    }
}

impl<'a, E, const N: usize> Descent<'a, E, N> {
    /// Spends up to `quota` simulations below `node`, which is `position` at `depth`.
    pub(super) fn search<G: MoveCodes>(
        &mut self,
        node: &'a Node<N>,
        position: &G,
        depth: usize,
        mut quota: u32,
    ) -> Result<(), Full>
    where
        E: Evaluator<G, N>,
    {
        if self.is_chance_node(position, depth) {
            return self.search_chance_node(node, position, depth, quota);
        }
        let mover = position.actor().player().map_or(0, |mover| mover.index());
        while quota > 0 && !node.value.is_proven() {
            let view = self.shared.view(node, mover);
            let edge = match view.next() {
                Next::Edge(index) => &view.edges[index],
                Next::Widen => {
                    self.expand(node, position, view.edges.len() * FIRST_EDGES)?;
                    continue;
                }
                Next::Nothing => {
                    node.value.set(view.proof().unwrap_or_else(|| view.value()));
                    self.done += u64::from(quota);
                    break;
                }
            };
            quota -= self.visit(node, edge, position, depth, quota)?;
            let proof = if edge.value.is_proven() { view.proof() } else { None };
            node.value.set(proof.unwrap_or_else(|| view.value()));
        }
        Ok(())
    }

    /// Spends some of `quota` on one `edge` of `node`, and says how much.
    #[inline]
    pub(super) fn visit<G: MoveCodes>(
        &mut self,
        node: &Node<N>,
        edge: &Edge<N>,
        position: &G,
        depth: usize,
        quota: u32,
    ) -> Result<u32, Full>
    where
        E: Evaluator<G, N>,
    {
        let batch = (edge.visits() / BATCH_DIVISOR).clamp(1, quota);
        self.traverse(edge, position, depth, batch)?;
        node.visits.store(node.visits.load(Relaxed).saturating_add(batch), Relaxed);
        Ok(batch)
    }

    /// Spends `batch` simulations on the move `edge` from `position`.
    #[inline]
    pub(super) fn traverse<G: MoveCodes>(
        &mut self,
        edge: &Edge<N>,
        position: &G,
        depth: usize,
        batch: u32,
    ) -> Result<(), Full>
    where
        E: Evaluator<G, N>,
    {
        let done_before = self.done;
        if !edge.value.is_proven() {
            let mut next = position.clone();
            next.apply(position.decode(edge.code()));
            edge.is_busy.store(true, Relaxed);
            let found = self.child_value(edge, &next, depth + 1, batch);
            edge.is_busy.store(false, Relaxed);
            edge.value.set(one_move_earlier(found?, self.shared.tuning.discount));
        }
        edge.visits.store(edge.visits().saturating_add(batch).min(u32::MAX - 1), Relaxed);
        // A visit that needed no work still counts, or a search could go on for ever.
        self.done = self.done.max(done_before + 1);
        Ok(())
    }

    /// What `position`, where `edge` leads, is worth after `batch` more simulations.
    fn child_value<G: MoveCodes>(
        &mut self,
        edge: &Edge<N>,
        position: &G,
        depth: usize,
        batch: u32,
    ) -> Result<Value<N>, Full>
    where
        E: Evaluator<G, N>,
    {
        let store = self.shared.store;
        let child = match edge.child() {
            Some(child) => child,
            None => {
                let key = position.key();
                if let Some(result) = self.result(position, key) {
                    return Ok(result);
                }
                let key = node_key(key, self.shared.ply + depth);
                let child = store.find(key).map_or_else(|| self.add(position, key, depth), Ok)?;
                edge.set_child(Some(child));
                child
            }
        };
        // Visits that the node got by another way need not be made again. One that was pruned
        // catches up by no more than a batch at a time.
        let child = store.node(child);
        let missing_visits =
            edge.visits().saturating_add(batch).saturating_sub(child.visits.load(Relaxed));
        if depth < MAX_DEPTH {
            self.search(child, position, depth, missing_visits.min(batch))?;
        }
        Ok(child.value.get())
    }

    fn result<G: MoveCodes>(&mut self, position: &G, key: u64) -> Option<Value<N>>
    where
        E: Evaluator<G, N>,
    {
        if let Some(outcome) = position.outcome() {
            Some(self.state.evaluator.finish(position, &outcome))
        } else if self.shared.drawing.contains(&key) {
            Some(Value::of(&Outcome::draw(position.seats())))
        } else {
            self.state.evaluator.prove(position)
        }
    }

    fn add<G: MoveCodes>(&mut self, position: &G, key: u64, depth: usize) -> Result<usize, Full>
    where
        E: Evaluator<G, N>,
    {
        let index = self.shared.store.new_node(key)?;
        let node = self.shared.store.node(index);
        let evaluated = if self.is_chance_node(position, depth) {
            self.expand_chance_node(node, position, depth)
        } else {
            self.expand(node, position, FIRST_EDGES)
                .map(Value::estimate)
                .inspect(|_| self.done += 1)
        };
        // A node without edges must never be found, even when the table is rebuilt.
        let value = evaluated.inspect_err(|Full| node.key.store(0, Relaxed))?;
        node.network_value.set(value.payoffs);
        node.value.set(value);
        node.visits.store(1, Relaxed);
        self.shared.store.publish(index);
        Ok(index)
    }

    /// Evaluates `position`, and gives `node` edges for the `count` likeliest moves.
    fn expand<G: MoveCodes>(
        &mut self,
        node: &Node<N>,
        position: &G,
        count: usize,
    ) -> Result<[f32; N], Full>
    where
        E: Evaluator<G, N>,
    {
        let (ThreadState { evaluator, candidates }, store) = (&mut *self.state, self.shared.store);
        candidates.clear();
        let payoffs = evaluator.evaluate(position, candidates);
        let mut top_moves = candidates.top_moves(count + 1, self.shared.tuning.temperature);
        let range = store.new_edges(top_moves.len().min(count))?;
        let edges = store.edges(range.clone());
        edges
            .iter()
            .zip(&mut top_moves)
            .for_each(|(edge, (code, prior))| edge.set_move(code, prior));
        edges.iter().zip(store.edges_of(node)).for_each(|(edge, old)| edge.copy_statistics(old));
        node.set_edges(EdgeList {
            edges: range,
            next_prior: top_moves.next().map(|(_, prior)| prior),
        });
        Ok(payoffs)
    }
}

#[inline]
fn one_move_earlier<const N: usize>(value: Value<N>, discount: f32) -> Value<N> {
    match value.proven_within {
        Some(moves) => Value::proven(value.payoffs, moves.saturating_add(1)),
        None => Value::estimate(
            value.payoffs.map(|payoff| payoff + discount * (1.0 / N as f32 - payoff)),
        ),
    }
}
