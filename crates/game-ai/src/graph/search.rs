//! A whole search: keeping the graph between moves, and running the threads.

use std::marker::PhantomData;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;

use parlour_game_core::{PerPlayer, Rng};

use super::descent::{Descent, Shared, ThreadState, node_key};
use super::evaluator::{Candidates, Evaluator, MoveCodes, Tuning};
use super::root::{MoveStats, add_root, analyse, priors};
use super::store::{Full, Store};
use crate::repetition::drawing_keys;
use crate::{Agent, Budget, Choice, Meter, Turn};

/// The most simulations between two looks at the clock: well under a millisecond.
const MAX_BATCH: u64 = 128;

/// The priors at the root are off by up to this fraction, so that equal moves take turns and
/// a person cannot win the same game twice.
const ROOT_NOISE: f32 = 0.3;

/// The longest line that is reported.
const MAX_LINE: usize = 40;

/// A player that searches a game of up to `N` players with an [`Evaluator`].
pub struct GraphSearch<G, E, const N: usize> {
    store: Store<N>,
    /// One for each thread.
    states: Vec<ThreadState<E>>,
    tuning: Tuning,
    /// The latest root: its key, and its node.
    root: Option<(u64, usize)>,
    drawing: Vec<u64>,
    simulations: u64,
    game: PhantomData<G>,
}

impl<G: MoveCodes, E: Evaluator<G, N>, const N: usize> GraphSearch<G, E, N> {
    /// A search that has learned nothing yet.
    pub fn new(evaluator: E, tuning: Tuning) -> Self {
        Self {
            store: Store::default(),
            states: vec![ThreadState { evaluator, candidates: Candidates::default() }],
            tuning,
            root: None,
            drawing: Vec::new(),
            simulations: 0,
            game: PhantomData,
        }
    }

    /// Searches `moves` from the last of `positions`, which are the game so far, and reports on
    /// those that it tried, best first. `add_noise` may change the priors of the moves;
    /// the report goes by the priors without it.
    ///
    /// # Panics
    /// Unless there is a position, and `moves` are one or more of its legal moves.
    pub fn analyse(
        &mut self,
        positions: &[G],
        moves: &[G::Move],
        budget: &Budget,
        add_noise: impl FnOnce(&mut [(u16, f32)]),
    ) -> Vec<MoveStats<G::Move, N>> {
        let meter = budget.start();
        let ply = positions.len() - 1;
        let position = &positions[ply];
        let key = node_key(positions[ply].key(), ply);
        let earlier = self.keep_below(key, drawing_keys(positions, G::key));
        let (priors, network_value) = priors(&mut self.states[0], position, moves, &self.tuning);
        let mut noisy = priors.clone();
        add_noise(&mut noisy);
        let mut root = self.add_root(earlier, &noisy, network_value);
        self.states.resize(budget.threads.max(1), self.states[0].clone());
        self.simulations = 0;
        while self.run_threads(root, position, ply, &meter, budget.nodes).is_err() {
            if self.store.is_at_its_limit() {
                (self.store, root) = (self.store.pruned(root), 0);
            } else {
                self.store.grow(moves.len());
            }
        }
        if noisy != priors {
            root = self.add_root(Some(root), &priors, network_value);
        }
        self.root = Some((key, root));
        self.move_stats(root, position)
    }

    /// Drops all but the node with `key` and what lies below it, and says where that now is.
    fn keep_below(&mut self, key: u64, drawing: Vec<u64>) -> Option<usize> {
        let same_root = self.root.filter(|&(old, _)| old == key).map(|(_, root)| root);
        // What was learned holds only while the same positions draw.
        let kept = same_root.or_else(|| self.store.find(key)).filter(|_| drawing == self.drawing);
        self.store = kept.map_or_else(Store::default, |root| self.store.below(root, 0));
        self.drawing = drawing;
        kept.map(|_| 0)
    }

    fn add_root(
        &mut self,
        earlier: Option<usize>,
        priors: &[(u16, f32)],
        value: [f32; N],
    ) -> usize {
        loop {
            let earlier = earlier.map(|index| self.store.node(index));
            match add_root(&self.store, earlier, priors, value) {
                Ok(root) => return root,
                Err(Full) => self.store.grow(priors.len()),
            }
        }
    }

    /// Searches on every thread until the budget or the room runs out.
    fn run_threads(
        &mut self,
        root: usize,
        position: &G,
        ply: usize,
        meter: &Meter,
        limit: Option<u64>,
    ) -> Result<(), Full> {
        let shared =
            Shared { store: &self.store, tuning: &self.tuning, drawing: &self.drawing, ply };
        let root = self.store.node(root);
        let total = AtomicU64::new(self.simulations);
        let view = shared.view(root, mover(position));
        view.proof().inspect(|&proof| root.value.set(proof));
        let work = |state: &mut ThreadState<E>| loop {
            let done = total.load(Relaxed);
            let is_decided = || {
                shared.tuning.stops_early
                    && meter.nodes_to_come(done).is_some_and(|more| view.is_decided(done, more))
            };
            if root.value.is_proven() || done > 0 && (meter.is_spent(done) || is_decided()) {
                return Ok(());
            }
            let left = limit.map_or(MAX_BATCH, |limit| limit.saturating_sub(done));
            let mut descent = Descent { shared, state: &mut *state, done: 0 };
            let result =
                descent.search(root, position, 0, left.min(done).clamp(1, MAX_BATCH) as u32);
            total.fetch_add(descent.done, Relaxed);
            result?;
        };
        let (first, others) = self.states.split_at_mut(1);
        let result = thread::scope(|scope| {
            // A helper may be refused by the system, or end on a full store. The first thread
            // goes on without it, and reports a full store itself.
            for state in others {
                thread::Builder::new().spawn_scoped(scope, || work(state).is_ok()).ok();
            }
            work(&mut first[0])
        });
        self.simulations = total.load(Relaxed);
        result?;
        if root.value.is_proven() {
            // The first win that was found may not be the quickest.
            let mut descent = Descent { shared, state: &mut first[0], done: 0 };
            view.edges.iter().try_for_each(|edge| descent.traverse(edge, position, 0, 1))?;
        }
        Ok(())
    }

    fn move_stats(&self, node: usize, position: &G) -> Vec<MoveStats<G::Move, N>> {
        let shared = Shared { store: &self.store, tuning: &self.tuning, drawing: &[], ply: 0 };
        analyse(&shared.view(self.store.node(node), mover(position)), position)
    }

    /// `first` from the latest root, which is `position`, and then the best play until chance acts.
    fn line(&self, mut position: G, first: G::Move) -> impl Iterator<Item = G::Move> {
        let mut node = self.root.map(|(_, root)| root);
        let mut first = Some(first);
        std::iter::from_fn(move || {
            position.actor().player()?;
            let mv =
                first.take().or_else(|| Some(self.move_stats(node?, &position).first()?.mv))?;
            let edges = self.store.edges_of(self.store.node(node?));
            node = edges.iter().find(|edge| edge.code() == position.code(mv))?.child();
            position.apply(mv);
            Some(mv)
        })
    }
}

impl<G: MoveCodes, E: Evaluator<G, N>, const N: usize> Agent<G> for GraphSearch<G, E, N> {
    fn choose(&mut self, turn: &Turn<'_, G>, rng: &mut Rng) -> Choice<G::Move> {
        let vary = |priors: &mut [(u16, f32)]| {
            for (_, prior) in priors {
                *prior *= 1.0 + ROOT_NOISE * (2.0 * rng.fraction() - 1.0);
            }
        };
        let position = turn.seen.position();
        if let Some(win) = turn.moves.iter().find_map(|&mv| outright_win(position, mv)) {
            return win;
        }
        let found = self.analyse(turn.seen.positions(), turn.moves, turn.budget, vary);
        let MoveStats { mv, value, .. } = found[0];
        let choice = Choice::new(mv)
            .worth(PerPlayer::from_fn(position.seats(), |player| value.payoffs[player.index()]))
            .followed_by(self.line(position.clone(), mv).take(MAX_LINE).skip(1))
            .after_nodes(self.simulations);
        match value.proven_within {
            Some(moves) if value.payoffs.contains(&1.0) => choice.proven_within(moves.into()),
            Some(_) => choice.proven_within(0),
            None => choice,
        }
    }
}

/// `mv` as a choice, if it ends the game with the mover as the only winner. An evaluator may think so
/// little of it that no search would try it.
fn outright_win<G: MoveCodes>(position: &G, mv: G::Move) -> Option<Choice<G::Move>> {
    let mover = position.actor().player()?;
    let mut after = position.clone();
    after.apply(mv);
    let payoffs = after.outcome()?.payoffs();
    (payoffs[mover] == 1.0).then(|| Choice::new(mv).worth(payoffs).proven_within(1))
}

fn mover<G: MoveCodes>(position: &G) -> usize {
    position.actor().player().map_or(0, |mover| mover.index())
}
