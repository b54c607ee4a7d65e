//! What the threads of a search share, and how a value or a proof is written into it.

use parlour_game_core::{PerPlayer, PlayerId, Sides};

use super::node::{Payoffs, Stats};
use super::proof::Proof;
use super::selection::NodeView;
use super::store::Store;
use super::{Backup, SearchParams, Value};

pub(super) struct Graph<M> {
    pub(super) store: Store<M>,
    pub(super) params: SearchParams,
    pub(super) sides: Sides,
    /// The keys of the positions that would draw the game by occurring once more.
    pub(super) drawing: Vec<u64>,
    pub(super) root: usize,
}

impl<M: Copy> Graph<M> {
    #[inline]
    pub(super) fn view(&self, node: usize, mover: PlayerId) -> NodeView<'_, M> {
        NodeView::new(&self.store, &self.params, node, mover)
    }

    #[inline]
    pub(super) fn averages(&self) -> bool {
        self.params.backup == Backup::Mean
    }

    /// Gives `node` these recomputed `payoffs`.
    #[inline]
    pub(super) fn update_node(&self, node: usize, mover: PlayerId, payoffs: &PerPlayer<f32>) {
        let stored = self.store.node_payoffs(node);
        stored.set(payoffs);
        self.note_utility(&self.store.nodes[node].stats, stored, mover);
    }

    /// Makes the mover's side's share of the `stored` payoffs the utility of their node or edge.
    #[inline(always)]
    fn note_utility(&self, stats: &Stats, stored: Payoffs<'_>, mover: PlayerId) {
        stats.utility.set(match self.sides.has_partners() {
            true => self.sides.totals(&stored.get())[mover],
            false => stored.of(mover),
        });
    }

    /// Makes a node or an edge certain.
    fn prove(&self, stats: &Stats, stored: Payoffs<'_>, mover: PlayerId, proof: Proof) {
        let value = self.store.endings.value(proof);
        stored.set(&value.payoffs);
        match self.averages() {
            true => stats.utility.set(value.utilities[mover]),
            false => self.note_utility(stats, stored, mover),
        }
        stats.prove(proof);
    }

    pub(super) fn prove_edge(&self, edge: usize, mover: PlayerId, proof: Proof) {
        self.prove(&self.store.edges[edge].stats, self.store.edge_payoffs(edge), mover, proof);
    }

    /// Gives `edge` the recomputed `payoffs` of what follows it, or counts them as one more sample.
    #[inline(always)]
    pub(super) fn update_edge(
        &self,
        edge: usize,
        mover: PlayerId,
        payoffs: &PerPlayer<f32>,
        is_sampled: bool,
    ) {
        let stats = &self.store.edges[edge].stats;
        let stored = self.store.edge_payoffs(edge);
        let even = 1.0 / stored.0.len() as f32;
        for (player, &payoff) in payoffs.iter() {
            let payoff = payoff + self.params.discount * (even - payoff);
            let mean =
                || stored.of(player) + (payoff - stored.of(player)) / (stats.visits() + 1) as f32;
            stored.set_one(player, if is_sampled { mean() } else { payoff });
        }
        self.note_utility(stats, stored, mover);
    }

    /// Proves the node of `view` if its edges allow, and says whether they do.
    pub(super) fn solve(&self, view: &NodeView<'_, M>) -> bool {
        let stored = self.store.node_payoffs(view.index);
        view.solved().inspect(|&it| self.prove(&view.node.stats, stored, view.mover, it)).is_some()
    }

    /// Counts the evaluator's `value` as the first visit of a new `node`.
    pub(super) fn start(&self, node: usize, mover: PlayerId, value: &Value) {
        let stats = &self.store.nodes[node].stats;
        stats.add_visits(1);
        self.store.leaf_payoffs(node).set(&value.payoffs);
        match self.averages() {
            true => stats.utility.set(value.utilities[mover]),
            false => self.update_node(node, mover, &value.payoffs),
        }
    }
}
