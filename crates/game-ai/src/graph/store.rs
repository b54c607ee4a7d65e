//! Where the nodes live. Threads fill the room that there is; more is made between search passes.

use std::ops::Range;
use std::sync::atomic::Ordering::{AcqRel, Acquire, Relaxed};
use std::sync::atomic::{AtomicU32, AtomicUsize};

use super::node::{Edge, EdgeList, Node};

/// The most memory for nodes and edges. With the copy that is made for the next move, and what
/// the allocator holds back, a search takes up to four times as much.
const MAX_BYTES: usize = 40 << 20;

/// The room that is added at a time, in nodes: little at first, since many searches are tiny.
const GROWTH: Range<usize> = 256..16_384;

/// More than a node has on average.
const EDGES_PER_NODE: usize = 6;

/// The room has run out, and the search pass must end.
pub(super) struct Full;

#[derive(Default)]
pub(super) struct Store<const N: usize> {
    nodes: Vec<Node<N>>,
    edges: Vec<Edge<N>>,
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

impl<const N: usize> Store<N> {
    #[inline]
    pub(super) fn node(&self, index: usize) -> &Node<N> {
        &self.nodes[index]
    }

    #[inline]
    pub(super) fn edges(&self, range: Range<usize>) -> &[Edge<N>] {
        &self.edges[range]
    }

    #[inline]
    pub(super) fn edges_of(&self, node: &Node<N>) -> &[Edge<N>] {
        self.edges(node.edge_list().edges)
    }

    #[inline]
    pub(super) fn new_node(&self, key: u64) -> Result<usize, Full> {
        let index = self.used.nodes.fetch_add(1, Relaxed);
        self.nodes.get(index).ok_or(Full)?.key.store(key, Relaxed);
        Ok(index)
    }

    #[inline]
    pub(super) fn new_edges(&self, count: usize) -> Result<Range<usize>, Full> {
        let first = self.used.edges.fetch_add(count, Relaxed);
        if first + count <= self.edges.len() { Ok(first..first + count) } else { Err(Full) }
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

    /// Lets a finished node be found by its key.
    #[inline]
    pub(super) fn publish(&self, index: usize) {
        let claim = |slot: &AtomicU32| {
            slot.load(Relaxed) == 0
                && slot.compare_exchange(0, index as u32 + 1, AcqRel, Relaxed).is_ok()
        };
        self.slots(self.nodes[index].key.load(Relaxed)).any(claim);
    }

    pub(super) fn is_at_its_limit(&self) -> bool {
        size_of_val(&*self.nodes) + size_of_val(&*self.edges) >= MAX_BYTES
    }

    /// Makes room for more nodes, and for at least `edges` in one piece.
    pub(super) fn grow(&mut self, edges: usize) {
        let used_nodes = self.used.nodes.get_mut();
        let used_edges = self.used.edges.get_mut();
        *used_nodes = self.nodes.len().min(*used_nodes);
        *used_edges = self.edges.len().min(*used_edges);
        let more = (*used_nodes / 2).clamp(GROWTH.start, GROWTH.end);
        let used = *used_nodes;
        let edges = *used_edges + edges + more * EDGES_PER_NODE;
        self.nodes.resize_with(self.nodes.len().max(used + more), Node::default);
        self.edges.resize_with(self.edges.len().max(edges), Edge::default);
        if self.table.len() < 2 * self.nodes.len() {
            self.table.clear();
            self.table.resize_with((3 * self.nodes.len()).next_power_of_two(), AtomicU32::default);
            (0..used).for_each(|index| self.publish(index));
        }
    }

    /// A new store with `root` as its first node, and what lies below it through edges of at
    /// least `min_visits`. An edge that loses its child keeps what it has learned.
    pub(super) fn below(&self, root: usize, min_visits: u32) -> Self {
        let mut kept = Self::default();
        let mut new_index = vec![0_u32; self.nodes.len()];
        let mut queue = vec![root];
        while let Some(&old) = queue.get(kept.nodes.len()) {
            let node = self.node(old);
            let first = kept.edges.len();
            for edge in self.edges_of(node) {
                let copy = Edge::default();
                copy.set_move(edge.code(), edge.prior());
                copy.copy_statistics(edge);
                copy.set_child(edge.child().filter(|_| edge.visits() >= min_visits).map(|child| {
                    if new_index[child] == 0 {
                        new_index[child] = queue.len() as u32;
                        queue.push(child);
                    }
                    new_index[child] as usize
                }));
                kept.edges.push(copy);
            }
            let copy = Node::default();
            copy.key.store(node.key.load(Relaxed), Relaxed);
            copy.visits.store(node.visits.load(Relaxed), Relaxed);
            copy.value.set(node.value.get());
            copy.network_value.set(node.network_value.get());
            copy.set_edges(EdgeList { edges: first..kept.edges.len(), ..node.edge_list() });
            kept.nodes.push(copy);
        }
        kept.used = Used { nodes: kept.nodes.len().into(), edges: kept.edges.len().into() };
        kept.grow(0);
        kept
    }

    /// The store without its smallest branches, in at most half the room.
    pub(super) fn pruned(&self, root: usize) -> Self {
        let mut visits: Vec<u32> =
            self.nodes.iter().map(|node| node.visits.load(Relaxed)).collect();
        // Large nodes have more edges, so a fifth of the nodes fill well under half.
        let fifth = visits.len() / 5;
        let threshold = *visits.select_nth_unstable_by(fifth, |a, b| b.cmp(a)).1;
        self.below(root, threshold + 1)
    }
}
