//! One thread's way down the graph and back.

use std::sync::atomic::Ordering::Relaxed;

use parlour_game_core::Outcome;

use super::evaluator::{Candidates, Evaluator, Judgement, MoveCodes, Tuning};
use super::node::{Edge, Listed, Node};
use super::selection::{Fork, Next};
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
pub(super) struct Worker<E> {
    pub(super) evaluator: E,
    pub(super) candidates: Candidates,
}

/// What all the threads of a search share.
#[derive(Clone, Copy)]
pub(super) struct Ground<'a, const N: usize> {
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
    pub(super) ground: Ground<'a, N>,
    pub(super) worker: &'a mut Worker<E>,
    /// The simulations so far.
    pub(super) done: u64,
}

impl<'a, const N: usize> Ground<'a, N> {
    #[inline]
    pub(super) fn fork(&self, node: &'a Node<N>, mover: usize) -> Fork<'a, N> {
        let Listed { edges, next_prior } = node.listed();
        Fork { node, edges: self.store.edges(edges), next_prior, mover, tuning: self.tuning }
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
        if self.is_lottery(position, depth) {
            return self.search_lottery(node, position, depth, quota);
        }
        let mover = position.actor().player().map_or(0, |mover| mover.index());
        while quota > 0 && !node.worth.is_proven() {
            let fork = self.ground.fork(node, mover);
            let edge = match fork.next() {
                Next::Edge(index) => &fork.edges[index],
                Next::Widen => {
                    self.list(node, position, fork.edges.len() * FIRST_EDGES)?;
                    continue;
                }
                Next::Nothing => {
                    node.worth.set(fork.proof().unwrap_or_else(|| fork.worth()));
                    self.done += u64::from(quota);
                    break;
                }
            };
            quota -= self.visit(node, edge, position, depth, quota)?;
            let proof = if edge.worth.is_proven() { fork.proof() } else { None };
            node.worth.set(proof.unwrap_or_else(|| fork.worth()));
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
        self.take(edge, position, depth, batch)?;
        node.visits.store(node.visits.load(Relaxed).saturating_add(batch), Relaxed);
        Ok(batch)
    }

    /// Spends `batch` simulations on the move `edge` from `position`.
    #[inline]
    pub(super) fn take<G: MoveCodes>(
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
        if !edge.worth.is_proven() {
            let mut next = position.clone();
            next.apply(position.decode(edge.code()));
            edge.is_busy.store(true, Relaxed);
            let found = self.judge(edge, &next, depth + 1, batch);
            edge.is_busy.store(false, Relaxed);
            edge.worth.set(one_move_earlier(found?, self.ground.tuning.impatience));
        }
        edge.visits.store(edge.visits().saturating_add(batch).min(u32::MAX - 1), Relaxed);
        // A visit that needed no work still counts, or a search could go on for ever.
        self.done = self.done.max(done_before + 1);
        Ok(())
    }

    /// What `position`, where `edge` leads, is worth after `batch` more simulations.
    fn judge<G: MoveCodes>(
        &mut self,
        edge: &Edge<N>,
        position: &G,
        depth: usize,
        batch: u32,
    ) -> Result<Judgement<N>, Full>
    where
        E: Evaluator<G, N>,
    {
        let store = self.ground.store;
        let child = match edge.child() {
            Some(child) => child,
            None => {
                let key = position.key();
                if let Some(result) = self.result(position, key) {
                    return Ok(result);
                }
                let key = node_key(key, self.ground.ply + depth);
                let child = store.find(key).map_or_else(|| self.add(position, key, depth), Ok)?;
                edge.set_child(Some(child));
                child
            }
        };
        // Visits that the node got by another way need not be made again. One that was pruned
        // catches up by no more than a batch at a time.
        let child = store.node(child);
        let owed = edge.visits().saturating_add(batch).saturating_sub(child.visits.load(Relaxed));
        if depth < MAX_DEPTH {
            self.search(child, position, depth, owed.min(batch))?;
        }
        Ok(child.worth.get())
    }

    fn result<G: MoveCodes>(&mut self, position: &G, key: u64) -> Option<Judgement<N>>
    where
        E: Evaluator<G, N>,
    {
        if let Some(outcome) = position.outcome() {
            Some(self.worker.evaluator.finish(position, &outcome))
        } else if self.ground.drawing.contains(&key) {
            Some(Judgement::of(&Outcome::draw(position.seats())))
        } else {
            self.worker.evaluator.prove(position)
        }
    }

    fn add<G: MoveCodes>(&mut self, position: &G, key: u64, depth: usize) -> Result<usize, Full>
    where
        E: Evaluator<G, N>,
    {
        let index = self.ground.store.new_node(key)?;
        let node = self.ground.store.node(index);
        let judged = if self.is_lottery(position, depth) {
            self.open_lottery(node, position, depth)
        } else {
            self.list(node, position, FIRST_EDGES)
                .map(Judgement::estimate)
                .inspect(|_| self.done += 1)
        };
        // A node without edges must never be found, even when the table is rebuilt.
        let judgement = judged.inspect_err(|Full| node.key.store(0, Relaxed))?;
        node.first_impression.set(judgement.payoffs);
        node.worth.set(judgement);
        node.visits.store(1, Relaxed);
        self.ground.store.publish(index);
        Ok(index)
    }

    /// Evaluates `position`, and gives `node` edges for the `count` likeliest moves.
    fn list<G: MoveCodes>(
        &mut self,
        node: &Node<N>,
        position: &G,
        count: usize,
    ) -> Result<[f32; N], Full>
    where
        E: Evaluator<G, N>,
    {
        let (Worker { evaluator, candidates }, store) = (&mut *self.worker, self.ground.store);
        candidates.clear();
        let payoffs = evaluator.evaluate(position, candidates);
        let mut likeliest = candidates.likeliest(count + 1, self.ground.tuning.temperature);
        let range = store.new_edges(likeliest.len().min(count))?;
        let edges = store.edges(range.clone());
        edges
            .iter()
            .zip(&mut likeliest)
            .for_each(|(edge, (code, prior))| edge.set_move(code, prior));
        edges.iter().zip(store.edges_of(node)).for_each(|(edge, old)| edge.learn_from(old));
        node.list(Listed { edges: range, next_prior: likeliest.next().map(|(_, prior)| prior) });
        Ok(payoffs)
    }
}

#[inline]
fn one_move_earlier<const N: usize>(judgement: Judgement<N>, impatience: f32) -> Judgement<N> {
    match judgement.proven_within {
        Some(moves) => Judgement::proven(judgement.payoffs, moves.saturating_add(1)),
        None => Judgement::estimate(
            judgement.payoffs.map(|payoff| payoff + impatience * (1.0 / N as f32 - payoff)),
        ),
    }
}
