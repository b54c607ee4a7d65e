//! Where the nodes live. Threads fill the room that there is; more is made between search passes.

use std::hash::{BuildHasher, Hash};
use std::mem::take;
use std::ops::Range;
use std::sync::atomic::Ordering::{AcqRel, Acquire, Relaxed};
use std::sync::atomic::{AtomicU16, AtomicU32, AtomicUsize};

use foldhash::quality::FixedState;

use super::node::{Edge, EdgeList, Node, Payoffs};
use super::proof::Endings;

/// The most memory for nodes and edges. With the copy that is made for the next move, and what
/// the allocator holds back, a search takes up to four times as much.
const MAX_BYTES: usize = 44 << 20;

/// The room that is added at a time, in nodes: little at first, since many searches are tiny.
const GROWTH: Range<usize> = 256..16_384;

/// More than a node has on average, unless each of its moves gets an edge.
const EDGES_PER_NODE: usize = 6;

/// The room has run out, and the search pass must end.
pub(super) struct Full;

#[inline]
pub(crate) fn position_key(position: &impl Hash) -> u64 {
    FixedState::default().hash_one(position)
}

/// With the move number in the key, no line can come back to a node.
#[inline]
pub(super) fn node_key(position: &impl Hash, ply: usize) -> u64 {
    (position_key(position) ^ (ply as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15)).max(1)
}

pub(super) struct Store<M> {
    pub(super) nodes: Vec<Node>,
    pub(super) edges: Vec<Edge<M>>,
    pub(super) endings: Endings,
    /// How many players' payoffs are stored: all or none.
    seats: usize,
    /// For each node, its payoffs and then those that the evaluator gave it.
    node_payoffs: Vec<AtomicU16>,
    edge_payoffs: Vec<AtomicU16>,
    /// By key, one more than a node's index. At most half of it is in use.
    table: Vec<AtomicU32>,
    used: Used,
}

/// On a cache line of its own, since every thread writes here.
#[derive(Default)]
#[repr(align(128))]
struct Used {
    nodes: AtomicUsize,
    edges: AtomicUsize,
}

impl<M: Copy> Store<M> {
    /// An empty store, which keeps the payoffs of this many `seats`.
    pub(super) fn new(seats: usize) -> Self {
        let (nodes, edges, endings, node_payoffs, edge_payoffs, table, used) = Default::default();
        Self { nodes, edges, endings, seats, node_payoffs, edge_payoffs, table, used }
    }

    #[inline]
    pub(super) fn node_payoffs(&self, node: usize) -> Payoffs<'_> {
        Payoffs(&self.node_payoffs[2 * node * self.seats..][..self.seats])
    }

    #[inline]
    pub(super) fn leaf_payoffs(&self, node: usize) -> Payoffs<'_> {
        Payoffs(&self.node_payoffs[(2 * node + 1) * self.seats..][..self.seats])
    }

    #[inline]
    pub(super) fn edge_payoffs(&self, edge: usize) -> Payoffs<'_> {
        Payoffs(&self.edge_payoffs[edge * self.seats..][..self.seats])
    }

    #[inline]
    pub(super) fn edges_of(&self, node: usize) -> Range<usize> {
        self.nodes[node].edge_list().edges
    }

    #[inline]
    pub(super) fn new_node(&self) -> Result<usize, Full> {
        Some(self.used.nodes.fetch_add(1, Relaxed)).filter(|&it| it < self.nodes.len()).ok_or(Full)
    }

    /// Edges for the first `count` of `moves`, each of which comes with its prior.
    #[inline]
    pub(super) fn new_edges(
        &self,
        count: usize,
        moves: impl Iterator<Item = (M, f32)>,
    ) -> Result<Range<usize>, Full> {
        let first = self.used.edges.fetch_add(count, Relaxed);
        let edges = self.edges.get(first..first + count).ok_or(Full)?;
        edges.iter().zip(moves).for_each(|(edge, (mv, prior))| edge.set_move(mv, prior));
        Ok(first..first + count)
    }

    /// The new `edge` takes over what was learned about the same move at the `old` one.
    pub(super) fn inherit(&self, edge: usize, old: usize) {
        self.edges[edge].inherit(&self.edges[old]);
        self.edge_payoffs(edge).set(&self.edge_payoffs(old).get());
    }

    #[inline]
    fn slots(&self, key: u64) -> impl Iterator<Item = &AtomicU32> {
        let mask = self.table.len().wrapping_sub(1);
        (0..self.table.len()).map(move |step| &self.table[(key as usize).wrapping_add(step) & mask])
    }

    #[inline]
    pub(super) fn find(&self, key: u64) -> Option<usize> {
        let mut taken =
            self.slots(key).map_while(|slot| (slot.load(Acquire) as usize).checked_sub(1));
        taken.find(|&index| self.nodes[index].key.load(Relaxed) == key)
    }

    /// Lets a finished node be found by `key`.
    #[inline]
    pub(super) fn publish(&self, node: usize, key: u64) {
        let claim = |slot: &AtomicU32| {
            slot.load(Relaxed) == 0
                && slot.compare_exchange(0, node as u32 + 1, AcqRel, Relaxed).is_ok()
        };
        self.nodes[node].key.store(key, Relaxed);
        self.slots(key).any(claim);
    }

    /// The share of its memory that it has taken.
    pub(super) fn fullness(&self) -> f32 {
        let payoffs = size_of_val(&*self.node_payoffs) + size_of_val(&*self.edge_payoffs);
        (size_of_val(&*self.nodes) + size_of_val(&*self.edges) + payoffs) as f32 / MAX_BYTES as f32
    }

    /// Makes room for more nodes, and for `extra_edges` beyond their usual share.
    pub(super) fn grow(&mut self, extra_edges: usize) {
        let nodes = self.nodes.len().min(*self.used.nodes.get_mut());
        let edges = self.edges.len().min(*self.used.edges.get_mut());
        self.used = Used { nodes: nodes.into(), edges: edges.into() };
        let more = (nodes / 2).clamp(GROWTH.start, GROWTH.end);
        let edges = edges + extra_edges + more * EDGES_PER_NODE;
        self.nodes.resize_with(self.nodes.len().max(nodes + more), Node::default);
        self.edges.resize_with(self.edges.len().max(edges), Edge::default);
        self.node_payoffs.resize_with(2 * self.nodes.len() * self.seats, AtomicU16::default);
        self.edge_payoffs.resize_with(self.edges.len() * self.seats, AtomicU16::default);
        self.endings.grow();
        if self.table.len() < 2 * self.nodes.len() {
            self.table.clear();
            self.table.resize_with((3 * self.nodes.len()).next_power_of_two(), AtomicU32::default);
            let keys = self.nodes[..nodes].iter().map(|node| node.key.load(Relaxed)).enumerate();
            keys.filter(|&(_, key)| key != 0).for_each(|(node, key)| self.publish(node, key));
        }
    }

    /// Keeps the `roots`, which become the first nodes, and what lies below them through edges of at
    /// least `min_visits`. An edge that loses its child keeps what it has learned.
    pub(super) fn keep(&mut self, roots: Vec<usize>, min_visits: u32) {
        let mut old = std::mem::replace(self, Self::new(self.seats));
        let mut new_index = vec![u32::MAX; old.nodes.len()];
        (0..).zip(&roots).for_each(|(index, &root)| new_index[root] = index);
        let mut queue = roots;
        let copy = |payoff: &AtomicU16| AtomicU16::new(payoff.load(Relaxed));
        while let Some(&index) = queue.get(self.nodes.len()) {
            let node = take(&mut old.nodes[index]);
            let EdgeList { edges, next_prior } = node.edge_list();
            let first = self.edges.len();
            self.edges.extend(old.edges[edges.clone()].iter_mut().map(take));
            for edge in &self.edges[first..] {
                let Some(child) = edge.child() else { continue };
                if new_index[child] == u32::MAX && edge.stats.visits() >= min_visits {
                    new_index[child] = queue.len() as u32;
                    queue.push(child);
                }
                edge.set_child(Some(new_index[child] as usize).filter(|&it| it < queue.len()));
            }
            node.set_edges(EdgeList { edges: first..self.edges.len(), next_prior });
            self.nodes.push(node);
            let of_edges = &old.edge_payoffs[edges.start * self.seats..edges.end * self.seats];
            self.edge_payoffs.extend(of_edges.iter().map(copy));
            let of_node = &old.node_payoffs[2 * index * self.seats..][..2 * self.seats];
            self.node_payoffs.extend(of_node.iter().map(copy));
        }
        self.used = Used { nodes: self.nodes.len().into(), edges: self.edges.len().into() };
        self.endings = old.endings;
        self.grow(0);
    }

    /// Drops the smallest branches, which frees about half the room. `root` becomes the first node.
    pub(super) fn prune(&mut self, root: usize) {
        let mut visits: Vec<u32> = self.nodes.iter().map(|node| node.stats.visits()).collect();
        // Large nodes have more edges, so a fifth of the nodes fill well under half.
        let fifth = visits.len() / 5;
        let min_visits = *visits.select_nth_unstable_by(fifth, |a, b| b.cmp(a)).1 + 1;
        let is_large =
            |&node: &usize| node != root && self.nodes[node].stats.visits() >= min_visits;
        let large = (0..self.nodes.len()).filter(is_large);
        self.keep([root].into_iter().chain(large).collect(), min_visits);
    }
}
