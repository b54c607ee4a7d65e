//! A whole search: keeping the graph between moves, and running the threads.

use std::panic::resume_unwind;
use std::sync::atomic::AtomicU64;
use std::thread;

use parlour_game_core::{Game, PerPlayer, PlayerId, Rng, Sides};

use super::best_line::BestLine;
use super::descent::{Descent, Worker};
use super::expansion::winning_move;
use super::graph::Graph;
use super::repetition::drawing_keys;
use super::root::MoveStats;
use super::store::{Full, Store, node_key};
use super::{Evaluator, Value};
use crate::{Agent, Choice, Meter, Turn};

/// In play, the priors at the root are off by up to this fraction, so that equal moves take turns and
/// a person cannot win the same game twice.
const ROOT_NOISE: f32 = 0.3;

/// The longest line that is reported.
const MAX_LINE: usize = 40;

/// Averaging keeps what the game has left behind until the store is this full. Its simulations are quick
/// beside a copy of the graph, which would also lose the nodes that only samples find.
const MAX_IDLE_FULLNESS: f32 = 0.25;

/// Where a node may keep this many edges, the store makes room for as many nodes like the root at a time.
const WIDE_NODES: usize = 64;

/// Changes the priors of the root's moves, which come likeliest first.
pub(crate) type Noise<M> = fn(&mut [(M, f32)], &mut Rng);

/// A player that searches with an [`Evaluator`].
pub struct GraphSearch<G: Game, E> {
    graph: Graph<G::Move>,
    /// The key of the position of the latest root.
    root_key: u64,
    /// One for each thread.
    workers: Vec<Worker<G, E>>,
    /// Replaces the evaluator's policy temperature.
    pub(crate) temperature: Option<f32>,
    simulations: AtomicU64,
}

impl<G: Game, E: Evaluator<G>> GraphSearch<G, E> {
    /// A search that has learned nothing yet.
    pub fn new(evaluator: E) -> Self {
        let (params, drawing, temperature, simulations) = Default::default();
        let sides = Sides::new(1, PlayerId::index);
        let graph = Graph { store: Store::new(0), params, sides, drawing, root: 0 };
        Self { graph, root_key: 0, workers: vec![Worker::new(evaluator)], temperature, simulations }
    }

    /// Searches the moves of `turn`, and reports on those that it tried, best first. There is at least one.
    pub fn analyse(&mut self, turn: &Turn<'_, G>, rng: &mut Rng) -> Vec<MoveStats<G::Move>> {
        self.analyse_with_noise(turn, |_, _| {}, rng)
    }

    /// Recomputed shares go by the priors without the `noise`.
    pub(crate) fn analyse_with_noise(
        &mut self,
        turn: &Turn<'_, G>,
        noise: Noise<G::Move>,
        rng: &mut Rng,
    ) -> Vec<MoveStats<G::Move>> {
        let meter = turn.budget.start();
        let earlier = self.prepare(turn, &meter, rng);
        let (priors, value) = self.priors(turn, rng);
        let mut noisy = priors.clone();
        noise(&mut noisy, rng);
        self.graph.add_root(earlier, &noisy, value, turn.player);
        self.workers.truncate(1);
        while self.workers.len() < turn.budget.threads {
            self.workers.push(self.workers[0].clone());
        }
        let root = self.graph.view(self.graph.root, turn.player);
        for worker in &mut self.workers {
            worker.begin(&root, self.graph.averages(), rng.next_u64());
        }
        self.simulations = 0.into();
        while self.run_threads(turn, &meter, rng).is_err() {
            let Graph { store, params, root, .. } = &mut self.graph;
            if store.fullness() >= 1.0 {
                store.prune(std::mem::take(root));
            }
            let is_wide = params.first_edges >= WIDE_NODES;
            store.grow(turn.moves.len() * if is_wide { WIDE_NODES } else { 1 });
        }
        if noisy != priors && !self.graph.averages() {
            self.graph.add_root(Some(self.graph.root), &priors, value, turn.player);
        }
        self.report(turn.player)
    }

    /// Drops what no longer holds, prepares the evaluator, and returns the position's node if it has one.
    fn prepare(&mut self, turn: &Turn<'_, G>, meter: &Meter, rng: &mut Rng) -> Option<usize> {
        let graph = &mut self.graph;
        let key = node_key(turn.seen.position(), turn.seen.moves().len());
        let sides = Sides::of(turn.seen.position(), turn.seen.players());
        let drawing = drawing_keys(turn.seen.positions());
        let holds = !G::HAS_SECRETS && drawing == graph.drawing && sides == graph.sides;
        let same_root = (key == self.root_key).then_some(graph.root);
        let kept = same_root.or_else(|| graph.store.find(key)).filter(|_| holds);
        graph.sides = sides;
        graph.drawing = drawing;
        self.root_key = key;

        let worker = &mut self.workers[0];
        worker.evaluator.prepare(turn, kept.is_none(), meter, rng);
        graph.params = worker.evaluator.params().fitted(G::HAS_SECRETS);
        graph.params.temperature = self.temperature.unwrap_or(graph.params.temperature);
        worker.best_line = (graph.averages() && sides.count() == 1 && !G::HAS_SECRETS)
            .then(|| BestLine::resume(worker.best_line.take(), turn.seen, turn.moves));

        match kept {
            None => graph.store = Store::new(if graph.averages() { 0 } else { sides.players() }),
            Some(_) if graph.averages() && graph.store.fullness() < MAX_IDLE_FULLNESS => {
                return kept;
            }
            Some(node) => graph.store.keep(vec![node], 0),
        }
        kept.map(|_| 0)
    }

    /// The moves of `turn` that are worth a search with their priors, and the evaluator's value.
    fn priors(&mut self, turn: &Turn<G>, rng: &mut Rng) -> (Vec<(G::Move, f32)>, Option<Value>) {
        let worker = &mut self.workers[0];
        let mut position = G::deal(turn.seen, rng);
        let mut value = worker.list(&position, rng);
        let is_whole = turn.moves.len() == position.count_moves(&mut worker.scratch);
        let all = worker.candidates.likeliest(u16::MAX.into(), self.graph.params.temperature);
        let mut priors: Vec<_> = all.filter(|it| is_whole || turn.moves.contains(&it.0)).collect();
        if priors.is_empty() {
            // The evaluator thinks none of them worth a search, but they were asked about.
            priors.extend(turn.moves.iter().map(|&mv| (mv, 1.0)).take(u16::MAX.into()));
        }
        let total: f32 = priors.iter().map(|(_, prior)| prior).sum();
        priors.iter_mut().for_each(|(_, prior)| *prior /= total);
        if value.is_none() && !self.graph.averages() {
            value = Some(worker.evaluator.evaluate(&mut position, rng));
        }
        (priors, value)
    }

    /// Searches on every thread until the budget or the room runs out.
    fn run_threads(&mut self, turn: &Turn<G>, meter: &Meter, rng: &mut Rng) -> Result<(), Full> {
        let work = |worker: &mut Worker<G, E>, rng: &mut Rng| {
            let found = Value::estimate(PerPlayer::new(turn.seen.players(), 0.0));
            let luck = Rng::new(rng.next_u64());
            Descent {
                graph: &self.graph,
                turn,
                worker,
                rng,
                luck,
                last_mover: turn.player,
                found,
                done: 0,
            }
            .run(meter, &self.simulations)
        };
        let (first, others) = self.workers.split_at_mut(1);
        thread::scope(|scope| {
            // A helper may be refused by the system, or end on a full store. The first thread
            // goes on without it, and reports a full store itself.
            let spawn = |worker| {
                let mut rng = Rng::new(rng.next_u64());
                thread::Builder::new().spawn_scoped(scope, move || work(worker, &mut rng)).ok()
            };
            let helpers: Vec<_> = others.iter_mut().filter_map(spawn).collect();
            let result = work(&mut first[0], rng);
            for helper in helpers {
                _ = helper.join().unwrap_or_else(|crash| resume_unwind(crash));
            }
            result
        })
    }

    fn report(&mut self, mover: PlayerId) -> Vec<MoveStats<G::Move>> {
        let tallies: Vec<_> = self.workers.iter().map(|it| &it.tallies[..]).collect();
        let mut moves = self.graph.report(mover, &tallies);
        // One thread that has met luck speaks for all.
        let lines = self.workers.iter_mut().map(|it| it.best_line.take());
        self.workers[0].best_line = lines.reduce(|a, b| Some(a?.or_better(b?))).flatten();
        if let Some((line, value)) = self.line_to_replay() {
            moves.retain(|it| it.mv != line[0]);
            moves.iter_mut().for_each(|it| it.share = 0.0);
            moves.insert(0, MoveStats { mv: line[0], share: 1.0, value });
        }
        moves
    }

    /// The best line of a puzzle that is not solved, if it wins or the game is graded.
    fn line_to_replay(&self) -> Option<(&[G::Move], Value)> {
        let Graph { store, sides, root, .. } = &self.graph;
        let (line, value) = self.workers[0].best_line.as_ref()?.found.as_ref()?;
        let is_won = value.score.is_none() && sides.totals(&value.payoffs)[PlayerId::FIRST] == 1.0;
        let proven_within = line.len().try_into().ok().filter(|_| is_won);
        (store.nodes[*root].stats.proof().is_none() && (is_won || value.score.is_some()))
            .then_some((line, Value { proven_within, ..*value }))
    }
}

impl<G: Game, E: Evaluator<G>> Agent<G> for GraphSearch<G, E> {
    fn choose(&mut self, turn: &Turn<'_, G>, rng: &mut Rng) -> Choice<G::Move> {
        let position = turn.seen.position();
        let sides = Sides::of(position, turn.seen.players());
        // An evaluator may think so little of a win that no search would try it.
        let win = winning_move(position, turn.moves, &sides);
        if let Some((mv, outcome, moves)) = win {
            return Choice::new(mv).worth(outcome.payoffs()).proven_within(moves as u32);
        }
        let vary: Noise<G::Move> = |priors, rng| {
            priors
                .iter_mut()
                .for_each(|it| it.1 *= 1.0 + ROOT_NOISE * (2.0 * rng.fraction() - 1.0));
        };
        let moves = self.analyse_with_noise(turn, vary, rng);
        let MoveStats { mv, value, .. } = moves[0];
        let is_draw = sides.count() > 1 && value.payoffs == sides.draw().payoffs();
        Choice {
            mv,
            payoffs: Some(self.workers[0].evaluator.chances(position, value.payoffs)),
            score: value.score,
            line: match self.line_to_replay() {
                Some((line, _)) => line.iter().copied().take(MAX_LINE).collect(),
                None => self.graph.line(position.clone(), mv).take(MAX_LINE).collect(),
            },
            mix: Vec::new(),
            runners_up: Vec::new(),
            nodes: *self.simulations.get_mut(),
            proven_within: value.proven_within.map(|moves| if is_draw { 0 } else { moves.into() }),
        }
        .ahead_of(moves[1..].iter().map(|it| it.mv))
    }
}
