//! The nodes and edges that one thread of the general search keeps.

use std::hash::BuildHasher;
use std::ops::Range;

use foldhash::quality::FixedState;
use parlour_game_core::Game;
use rustc_hash::FxHashMap;

use super::proof::Proof;

/// All threads' graphs together are pruned at this size. While a list grows or is copied, a
/// search takes up to three times as much.
const MAX_BYTES: usize = 40 << 20;

/// An edge's child before it has one, and always where chance or a secret decides what follows.
pub(super) const NO_CHILD: u32 = u32::MAX;

/// The child of an edge that a long run of chance follows. The search goes no further there.
pub(super) const HORIZON: u32 = u32::MAX - 1;

/// A position in which a player moves. With secrets, it is all that they cannot tell apart.
#[derive(Clone, Copy, Default)]
pub(super) struct Node {
    pub(super) key: u64,
    pub(super) first_edge: u32,
    pub(super) edge_count: u32,
    /// The edges that have been taken come first, and are so many.
    pub(super) tried: u32,
    pub(super) visits: u32,
    /// Of the mover's utility.
    pub(super) mean: f32,
    pub(super) variance: f32,
    pub(super) proof: Option<Proof>,
}

impl Node {
    #[inline]
    pub(super) fn edges(&self) -> Range<usize> {
        self.first_edge as usize..(self.first_edge + self.edge_count) as usize
    }

    #[inline]
    pub(super) fn tried_edges(&self) -> Range<usize> {
        self.first_edge as usize..(self.first_edge + self.tried) as usize
    }
}

#[derive(Clone, Copy)]
pub(super) struct Edge<M> {
    pub(super) mv: M,
    pub(super) prior: f32,
    pub(super) visits: u32,
    /// Of the mover's utility.
    pub(super) mean: f32,
    pub(super) child: u32,
    pub(super) proof: Option<Proof>,
}

impl<M> Edge<M> {
    pub(super) fn new(mv: M, prior: f32) -> Self {
        Self { mv, prior, visits: 0, mean: 0.0, child: NO_CHILD, proof: None }
    }

    #[inline]
    pub(super) fn child(&self) -> Option<usize> {
        (self.child < HORIZON).then_some(self.child as usize)
    }
}

/// With the move number in the key, no line can come back to a node. Key 0 is never looked up.
#[inline]
pub(super) fn node_key(position_key: u64, ply: usize) -> u64 {
    (position_key ^ (ply as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15)).max(1)
}

#[inline]
pub(super) fn position_key<G: Game>(position: &G) -> u64 {
    FixedState::default().hash_one(position)
}

pub(super) struct Graph<M> {
    pub(super) nodes: Vec<Node>,
    pub(super) edges: Vec<Edge<M>>,
    by_key: FxHashMap<u64, u32>,
}

impl<M> Default for Graph<M> {
    fn default() -> Self {
        Self { nodes: Vec::new(), edges: Vec::new(), by_key: FxHashMap::default() }
    }
}

impl<M: Copy> Graph<M> {
    #[inline]
    pub(super) fn find(&self, key: u64) -> Option<usize> {
        self.by_key.get(&key).map(|&node| node as usize)
    }

    pub(super) fn clear(&mut self) {
        self.nodes.clear();
        self.edges.clear();
        self.by_key.clear();
    }

    /// Adds `node` with `edges` in place of its own.
    pub(super) fn add(&mut self, node: Node, edges: impl Iterator<Item = Edge<M>>) -> usize {
        let first_edge = self.edges.len() as u32;
        self.edges.extend(edges);
        let edge_count = self.edges.len() as u32 - first_edge;
        self.by_key.insert(node.key, self.nodes.len() as u32);
        self.nodes.push(Node { first_edge, edge_count, ..node });
        self.nodes.len() - 1
    }

    /// The share of its memory that it has filled, as one of so many `threads`.
    #[inline]
    pub(super) fn fullness(&self, threads: usize) -> f32 {
        let node_bytes = size_of::<Node>() + 2 * size_of::<(u64, u32)>();
        let bytes = self.nodes.len() * node_bytes + size_of_val(&*self.edges);
        (bytes * threads) as f32 / MAX_BYTES as f32
    }

    /// Keeps `root` and the most visited third or so of the other nodes, and returns where the
    /// root now is. An edge that loses its child keeps what it has learned.
    pub(super) fn prune(&mut self, root: usize) -> usize {
        let mut visits: Vec<u32> = self.nodes.iter().map(|node| node.visits).collect();
        let third = visits.len() / 3;
        let threshold = *visits.select_nth_unstable_by(third, |a, b| b.cmp(a)).1;
        self.retain(|index, node| index == root || node.visits > threshold)[root] as usize
    }

    /// Keeps `root` and what edges lead to from it, and returns where the root now is.
    pub(super) fn keep_below(&mut self, root: usize) -> usize {
        let mut is_reached = vec![false; self.nodes.len()];
        let mut stack = vec![root];
        while let Some(node) = stack.pop() {
            if !std::mem::replace(&mut is_reached[node], true) {
                stack.extend(
                    self.edges[self.nodes[node].tried_edges()].iter().filter_map(Edge::child),
                );
            }
        }
        self.retain(|index, _| is_reached[index])[root] as usize
    }

    /// Returns each node's new index.
    fn retain(&mut self, is_kept: impl Fn(usize, &Node) -> bool) -> Vec<u32> {
        let old = std::mem::take(self);
        let keep = |(index, node): (usize, &Node)| match is_kept(index, node) {
            true => self.add(*node, old.edges[node.edges()].iter().copied()) as u32,
            false => NO_CHILD,
        };
        let new_index: Vec<u32> = old.nodes.iter().enumerate().map(keep).collect();
        for edge in &mut self.edges {
            edge.child = edge.child().map_or(edge.child, |child| new_index[child]);
        }
        new_index
    }
}
