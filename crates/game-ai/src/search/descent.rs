//! One thread's simulations: down the graph to a leaf, and back up.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use parlour_game_core::{Actor, Game, PlayerId, Rng};

use super::best_line::BestLine;
use super::graph::Graph;
use super::halving::Halving;
use super::proof::Proof;
use super::root::Tally;
use super::selection::{Next, NodeView};
use super::store::{Full, node_key, position_key};
use super::{Candidates, Evaluator, Value, pass_forced_chance};
use crate::{Meter, Turn};

/// The most simulations between two looks at the clock.
const MAX_BATCH: u64 = 128;

/// A node that needs more edges gets this many times what it has.
const WIDENING_FACTOR: usize = 4;

/// An edge gets up to its visits divided by this in one batch. That spares most walks from the root,
/// and keeps threads out of each other's caches.
const BATCH_DIVISOR: u32 = 12;

/// The deepest line, which bounds the stack.
pub(super) const MAX_DEPTH: usize = 200;

/// What one thread has to itself.
#[derive(Clone)]
pub(super) struct Worker<G: Game, E> {
    pub(super) evaluator: E,
    pub(super) candidates: Candidates<G::Move>,
    pub(super) scratch: Vec<G::Move>,
    /// The edges of the current averaged simulation, each with its mover.
    pub(super) path: Vec<(PlayerId, usize)>,
    /// For each edge of the root, what its simulations came to.
    pub(super) tallies: Vec<Tally>,
    /// It is kept while there is no opponent and, so far, no luck.
    pub(super) best_line: Option<BestLine<G::Move>>,
    halving: Halving,
    /// The seed of the luck that the root's moves share.
    seed: u64,
}

impl<G: Game, E: Evaluator<G>> Worker<G, E> {
    pub(super) fn new(evaluator: E) -> Self {
        let (candidates, scratch, path, tallies, halving, seed) = Default::default();
        Self { evaluator, candidates, scratch, path, tallies, best_line: None, halving, seed }
    }

    /// Readies it for a search from `root`.
    pub(super) fn begin(&mut self, root: &NodeView<'_, G::Move>, is_averaged: bool, seed: u64) {
        let mut edges: Vec<usize> = (0..root.edges.len()).filter(|_| is_averaged).collect();
        edges.sort_by(|&a, &b| root.edges[b].prior().total_cmp(&root.edges[a].prior()));
        self.tallies = vec![Tally::default(); edges.len()];
        self.halving = Halving::new(edges);
        self.seed = seed;
    }

    /// Lists the candidates of `position`, and returns its value if the evaluator gives one.
    #[inline]
    pub(super) fn list(&mut self, position: &G, rng: &mut Rng) -> Option<Value> {
        self.candidates.clear();
        let value = self.evaluator.expand(position, &mut self.candidates, rng);
        self.candidates.fill_if_empty(position, rng);
        value
    }
}

/// A position on the way down. Whoever is lent one may play on in it.
#[derive(Clone)]
pub(super) struct Cursor<G> {
    pub(super) position: G,
    /// It is asked for once, since some games list their moves to tell.
    pub(super) actor: Actor,
    /// The moves since the root.
    pub(super) depth: usize,
    /// Whether the position gets a node on its first visit.
    is_eager: bool,
}

impl<G> Cursor<G> {
    pub(super) fn mover(&self) -> PlayerId {
        self.actor.player().unwrap_or_default()
    }
}

pub(super) struct Descent<'a, G: Game, E> {
    pub(super) graph: &'a Graph<G::Move>,
    pub(super) turn: &'a Turn<'a, G>,
    pub(super) worker: &'a mut Worker<G, E>,
    pub(super) rng: &'a mut Rng,
    /// For deals, chance and playouts.
    pub(super) luck: Rng,
    /// Who made the latest move of an averaged simulation.
    pub(super) last_mover: PlayerId,
    /// What the latest visit found: its leaf's value, or the recomputed payoffs of the node below.
    pub(super) found: Value,
    /// The simulations so far.
    pub(super) done: u64,
}

impl<G: Game, E: Evaluator<G>> Descent<'_, G, E> {
    /// One thread's share of a search. `total` counts the simulations of all.
    pub(super) fn run(&mut self, meter: &Meter, total: &AtomicU64) -> Result<(), Full> {
        let graph = self.graph;
        let root = graph.view(graph.root, self.turn.player);
        graph.solve(&root);
        while root.node.stats.proof().is_none() {
            let done = total.load(Relaxed);
            let to_come = meter.nodes_to_come(done).unwrap_or(f64::MAX);
            let is_decided = graph.params.stops_early && root.is_decided(done, to_come);
            if done > 0 && (is_decided || meter.is_spent(done)) {
                // The best move may owe all its visits to earlier searches, and still needs a value.
                let best = graph.averages().then(|| graph.ranked(graph.root, root.mover)[0].0);
                let lacks_value =
                    |&edge: &usize| self.worker.tallies[edge - root.first_edge].count() == 0;
                let Some(edge) = best.filter(lacks_value) else { return Ok(()) };
                self.average(edge - root.first_edge)?;
                graph.solve(&root);
                continue;
            }
            let left = self.turn.budget.nodes.map_or(MAX_BATCH, |it| it.saturating_sub(done));
            // Simulations may be slow, so a batch takes no more than half of the time that is left.
            let quota = left.min((to_come / 2.0) as u64).min(done).clamp(1, MAX_BATCH);
            let progress = graph.params.halves_root.then(|| meter.progress(done)).flatten();
            // Halving needs to know its progress more often.
            let quota = if progress.is_some() { quota.min(1 + done / 16) } else { quota };
            let result = self.simulate(quota as u32, progress);
            total.fetch_add(std::mem::take(&mut self.done), Relaxed);
            result?;
        }
        // The first win that was found may not be the quickest.
        for edge in graph.store.edges_of(graph.root) {
            let mut at = self.deal();
            self.visit(edge, &mut at, 1)?;
        }
        Ok(())
    }

    /// The root's position, with its secrets filled in.
    fn deal(&mut self) -> Cursor<G> {
        let position = G::deal(self.turn.seen, &mut self.luck);
        Cursor { position, actor: Actor::Player(self.turn.player), depth: 0, is_eager: true }
    }

    /// Runs about `quota` simulations from the root. With the budget's `progress`, halving shares them out.
    fn simulate(&mut self, quota: u32, progress: Option<f32>) -> Result<(), Full> {
        let graph = self.graph;
        if !graph.averages() {
            let mut at = self.deal();
            return self.search(graph.root, &mut at, quota);
        }
        let root = graph.view(graph.root, self.turn.player);
        for _ in (0..quota).take_while(|_| root.node.stats.proof().is_none()) {
            let Worker { evaluator, tallies, best_line, halving, .. } = &mut *self.worker;
            let worth = |offset: usize| {
                let (mean, visits) = Tally::utility([&tallies[offset]], root.mover);
                root.worth(offset, mean, visits)
            };
            let by_selection =
                || match root.next(best_line.is_some(), |mv| evaluator.advantage(root.mover, mv)) {
                    Next::Edge(offset) => offset,
                    Next::Widen | Next::Nothing => root.any_edge(),
                };
            let offset =
                progress.and_then(|it| halving.next(it, worth)).unwrap_or_else(by_selection);
            self.average(offset)?;
        }
        Ok(())
    }

    /// Runs one averaged simulation, which begins with the root's edge at `offset`.
    fn average(&mut self, offset: usize) -> Result<(), Full> {
        let Graph { ref store, root, ref params, .. } = *self.graph;
        self.worker.path.clear();
        if params.shares_luck {
            self.luck = Rng::stream(self.worker.seed, self.worker.tallies[offset].count());
        }
        self.last_mover = self.turn.player;
        let mut at = self.deal();
        self.take(&self.graph.view(root, self.turn.player), offset, &mut at, 1)?;
        let Worker { evaluator, path, tallies, best_line, .. } = &mut *self.worker;
        tallies[offset].add(&self.found);
        if let Some(best_line) = best_line {
            best_line.offer(store, path, evaluator.continuation(), &self.found);
        }
        let moves = path.iter().map(|&(mover, edge)| (mover, store.edges[edge].mv()));
        evaluator.learn(moves, &self.found);
        Ok(())
    }

    /// Spends up to `quota` simulations below `node`.
    fn search(&mut self, node: usize, at: &mut Cursor<G>, mut quota: u32) -> Result<(), Full> {
        if self.is_chance_node(at) {
            return self.search_chance_node(node, at, quota);
        }
        let graph = self.graph;
        let mover = at.mover();
        let stats = &graph.store.nodes[node].stats;
        while quota > 0 && stats.proof().is_none() {
            let view = graph.view(node, mover);
            let Worker { evaluator, best_line, .. } = &*self.worker;
            let offset = match view.next(best_line.is_some(), |mv| evaluator.advantage(mover, mv)) {
                Next::Edge(offset) => offset,
                Next::Widen => {
                    self.worker.list(&at.position, self.rng);
                    self.add_edges(node, view.edges.len() * WIDENING_FACTOR)?;
                    continue;
                }
                Next::Nothing => view.any_edge(),
            };
            quota -= self.take(&view, offset, at, quota)?;
        }
        Ok(())
    }

    /// Spends some of `quota` on the edge of `view` at `offset`, updates the node, and says how much it spent.
    #[inline(always)]
    fn take(
        &mut self,
        view: &NodeView<'_, G::Move>,
        offset: usize,
        at: &mut Cursor<G>,
        quota: u32,
    ) -> Result<u32, Full> {
        let graph = self.graph;
        at.is_eager = view.edges.len() <= graph.params.eager_edges;
        let spent = self.visit(view.first_edge + offset, at, quota)?;
        view.node.stats.add_visits(spent);
        let is_solved = view.edges[offset].stats.proof().is_some() && graph.solve(view);
        if !is_solved && graph.averages() {
            view.node.record(self.found.utilities[view.mover]);
        } else if !is_solved {
            graph.update_node(view.index, view.mover, &view.recomputed());
        }
        Ok(spent)
    }

    /// Spends some of `quota` on the edge `index`, and says how much. It leaves the cursor as it is, unless
    /// the quota is 1.
    #[inline(always)]
    pub(super) fn visit(
        &mut self,
        index: usize,
        at: &mut Cursor<G>,
        quota: u32,
    ) -> Result<u32, Full> {
        let graph = self.graph;
        let edge = &graph.store.edges[index];
        let mover = at.mover();
        let mut batch =
            if quota == 1 { 1 } else { (edge.stats.visits() / BATCH_DIVISOR).clamp(1, quota) };
        let done_before = self.done;
        if graph.averages() {
            self.worker.path.push((mover, index));
            if std::mem::replace(&mut self.last_mover, mover) != mover && graph.params.shares_luck {
                self.luck.skip_to_next_stream();
            }
        }
        if let Some(proof) = edge.stats.proof() {
            self.found = graph.store.endings.value(proof);
        } else {
            let at = if quota == 1 { at } else { &mut at.clone() };
            let samples_chance = !graph.params.enumerates_chance;
            let mut forced = 0;
            at.position.apply(edge.mv());
            match samples_chance {
                true => {
                    (at.actor, forced) =
                        pass_forced_chance(&mut at.position, &mut self.worker.scratch)
                }
                false => at.actor = at.position.actor(),
            }
            at.depth += 1 + forced;
            let is_sampled = G::HAS_SECRETS || samples_chance && at.actor == Actor::Chance;
            edge.is_busy.store(true, Relaxed);
            let proof = if is_sampled {
                batch = 1;
                self.sample(edge, at).map(|()| None)
            } else {
                self.follow(index, at, batch)
            };
            edge.is_busy.store(false, Relaxed);
            match proof? {
                Some(proof) => graph.prove_edge(index, mover, proof.earlier_by(1 + forced)),
                None if graph.averages() => edge.stats.average_in(self.found.utilities[mover]),
                None => graph.update_edge(index, mover, &self.found.payoffs, is_sampled),
            }
        }
        edge.stats.add_visits(batch);
        // A visit that needed no work still counts, or a search could go on for ever.
        self.done = self.done.max(done_before + 1);
        Ok(batch)
    }

    /// Goes on to where the edge `index` always leads, and returns that position's proof if it has one.
    #[inline(always)]
    fn follow(
        &mut self,
        index: usize,
        at: &mut Cursor<G>,
        batch: u32,
    ) -> Result<Option<Proof>, Full> {
        let Graph { store, sides, .. } = self.graph;
        let edge = &store.edges[index];
        let mut quota = batch;
        let child = match edge.child() {
            Some(child) => child,
            None => {
                if let Some(value) =
                    self.ending(at).or_else(|| self.worker.evaluator.prove(&at.position))
                {
                    self.found = value;
                    return store.endings.proof_of(&value, sides);
                }
                let is_new = edge.stats.visits() == 0;
                let is_afterstate = at.actor == Actor::Chance && at.depth > 1;
                if is_new
                    && is_afterstate
                    && let Some(value) = self.worker.evaluator.evaluate_afterstate(&at.position)
                {
                    self.found = value;
                    return Ok(None);
                }
                if is_new && !at.is_eager && !self.is_chance_node(at) {
                    self.evaluate(at);
                    return Ok(None);
                }
                let key = node_key(&at.position, self.turn.seen.moves().len() + at.depth);
                let known = store.find(key);
                let child = known.map_or_else(|| self.add(key, at, is_new), Ok)?;
                edge.set_child(Some(child));
                // A node that is made on the first visit is that visit's leaf.
                quota -= u32::from(is_new && known.is_none());
                child
            }
        };
        if !self.graph.averages() {
            // Visits that the node got by another way need not be made again. One that was pruned
            // catches up by no more than a batch at a time.
            let due = edge.stats.visits().saturating_add(batch);
            quota = quota.min(due.saturating_sub(store.nodes[child].stats.visits()));
        }
        self.enter(child, at, quota)
    }

    /// Searches below `node`, finds what it is then worth, and returns its proof if it has one.
    #[inline(always)]
    pub(super) fn enter(
        &mut self,
        node: usize,
        at: &mut Cursor<G>,
        quota: u32,
    ) -> Result<Option<Proof>, Full> {
        let store = &self.graph.store;
        if at.depth < MAX_DEPTH && quota > 0 {
            self.search(node, at, quota)?;
        } else if self.graph.averages() && quota > 0 {
            self.evaluate(at);
        }
        let proof = store.nodes[node].stats.proof();
        match proof {
            Some(proof) => self.found = store.endings.value(proof),
            None if self.graph.averages() => {}
            None => self.found.payoffs = store.node_payoffs(node).get(),
        }
        Ok(proof)
    }

    pub(super) fn evaluate(&mut self, at: &mut Cursor<G>) {
        self.found =
            self.worker.evaluator.evaluate_after(self.last_mover, &mut at.position, &mut self.luck);
    }

    /// What the position is worth if it ends the game.
    #[inline]
    pub(super) fn ending(&mut self, at: &Cursor<G>) -> Option<Value> {
        let Graph { sides, drawing, .. } = self.graph;
        let outcome = if at.actor == Actor::Nobody {
            sides.settle(at.position.outcome()?)
        } else if !drawing.is_empty() && drawing.contains(&position_key(&at.position)) {
            sides.draw()
        } else {
            return None;
        };
        Some(self.worker.evaluator.finish(&at.position, outcome))
    }
}
