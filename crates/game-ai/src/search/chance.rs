//! Chance and secrets. Outcomes are sampled, or else enumerated at a chance node, whose value is then
//! the whole expectation. A formality counts as a chance node with one outcome.

use parlour_game_core::{Actor, Game, MAX_MOVES, PerPlayer, PlayerId, Rng};

use super::descent::{Cursor, Descent, MAX_DEPTH};
use super::node::{Edge, EdgeList};
use super::proof::Proof;
use super::store::{Full, node_key};
use super::{Evaluator, Value};
use crate::model::Values;

/// This many draws in a row count as a new deal. No outcome of one would ever come up twice.
pub(crate) const LONG_RUN: usize = 8;

/// A sampled outcome gets a node once it can be expected to have come up this often.
const MIN_EXPECTED_VISITS: f32 = 0.5;

/// Lets chance act while it has no choice, and returns who acts then, and how often it did.
#[inline]
pub(crate) fn pass_forced_chance<G: Game>(
    position: &mut G,
    scratch: &mut Vec<G::Move>,
) -> (Actor, usize) {
    for passed in 0..MAX_MOVES {
        let actor = position.actor();
        if actor != Actor::Chance {
            return (actor, passed);
        }
        scratch.clear();
        position.legal_moves(scratch);
        let [only] = scratch[..] else { return (actor, passed) };
        position.apply(only);
    }
    (position.actor(), MAX_MOVES)
}

/// Whether a long run of chance begins at `position`, going by one sample.
pub(crate) fn starts_deal<G: Game>(
    position: &G,
    rng: &mut Rng,
    scratch: &mut Vec<G::Move>,
) -> bool {
    let mut position = position.clone();
    (0..LONG_RUN).all(|_| {
        let is_chance = position.actor() == Actor::Chance;
        if is_chance {
            position.apply(position.random_move(rng, scratch));
        }
        is_chance
    })
}

/// Plays a run of chance, and returns its draws and their probability, unless it is long.
fn draw<G: Game>(
    position: &mut G,
    rng: &mut Rng,
    moves: &mut Vec<G::Move>,
) -> Option<(usize, f32)> {
    let mut probability = 1.0;
    for draws in 0..LONG_RUN {
        if position.actor() != Actor::Chance {
            return Some((draws, probability));
        }
        moves.clear();
        position.legal_moves(moves);
        let weight = |mv| position.chance_weight(mv);
        let mv = rng.pick_weighted(moves, weight)?;
        probability *= weight(mv) as f32 / moves.iter().map(|&it| weight(it) as f32).sum::<f32>();
        position.apply(mv);
    }
    None
}

impl<G: Game, E: Evaluator<G>> Descent<'_, G, E> {
    /// Lets chance act after `edge`, and goes on if the outcome is likely to come up again.
    pub(super) fn sample(&mut self, edge: &Edge<G::Move>, at: &mut Cursor<G>) -> Result<(), Full> {
        self.worker.best_line = None;
        let mut expected_visits = edge.stats.visits() as f32;
        if at.actor == Actor::Chance && expected_visits > 0.0 && !edge.is_horizon() {
            let mut drawn = at.position.clone();
            match draw(&mut drawn, &mut self.luck, &mut self.worker.scratch) {
                Some((draws, probability)) => {
                    at.actor = drawn.actor();
                    at.position = drawn;
                    at.depth += draws;
                    expected_visits *= probability;
                }
                None => edge.set_horizon(),
            }
        }
        if let Some(value) = self.ending(at) {
            self.found = value;
            return Ok(());
        }
        let mut node = None;
        if let Some(mover) = at.actor.player().filter(|_| edge.stats.visits() > 0) {
            let ply = self.turn.seen.moves().len() + at.depth;
            let key = match G::HAS_SECRETS {
                true => node_key(&at.position.seen_by(Some(mover)), ply),
                false => node_key(&at.position, ply),
            };
            node = self.graph.store.find(key);
            if node.is_none() && expected_visits >= MIN_EXPECTED_VISITS {
                node = Some(self.add(key, at, false)?);
            }
        }
        match node {
            Some(node) => _ = self.enter(node, at, 1)?,
            None => self.evaluate(at),
        }
        Ok(())
    }

    pub(super) fn is_chance_node(&self, at: &Cursor<G>) -> bool {
        let is_formality =
            || (1..MAX_DEPTH).contains(&at.depth) && at.position.formality().is_some();
        self.graph.params.enumerates_chance && (at.actor == Actor::Chance || is_formality())
    }

    /// Gives the new `node` an edge for each outcome, and takes each once.
    pub(super) fn expand_chance_node(&mut self, node: usize, at: &Cursor<G>) -> Result<(), Full> {
        let store = &self.graph.store;
        let outcomes = at.position.moves();
        let weighted = outcomes.iter().map(|&mv| (mv, at.position.chance_weight(mv) as f32));
        let edges = store.new_edges(outcomes.len(), weighted)?;
        for edge in edges.clone() {
            self.visit(edge, &mut at.clone(), 1)?;
        }
        store.nodes[node].set_edges(EdgeList { edges, next_prior: None });
        self.graph.start(node, PlayerId::FIRST, &Value::estimate(self.expectation(node)));
        Ok(())
    }

    /// Shares `quota` simulations among the outcomes by their odds.
    pub(super) fn search_chance_node(
        &mut self,
        node: usize,
        at: &mut Cursor<G>,
        mut quota: u32,
    ) -> Result<(), Full> {
        let store = &self.graph.store;
        let stats = &store.nodes[node].stats;
        let shortfall =
            |edge: usize| store.edges[edge].prior() / store.edges[edge].stats.visits() as f32;
        while quota > 0 && stats.proof().is_none() {
            let neediest =
                store.edges_of(node).max_by(|&a, &b| shortfall(a).total_cmp(&shortfall(b)));
            let Some(edge) = neediest else { break };
            let spent = self.visit(edge, at, quota)?;
            stats.add_visits(spent);
            quota -= spent;
            store.node_payoffs(node).set(&self.expectation(node));
        }
        Ok(())
    }

    /// The mean over the outcomes of `node`. If they all end alike, this proves it.
    fn expectation(&self, node: usize) -> PerPlayer<f32> {
        let store = &self.graph.store;
        let mut sums = Values::default();
        let mut total = 0.0;
        for edge in store.edges_of(node) {
            store.edge_payoffs(edge).add_to(&mut sums, store.edges[edge].prior());
            total += store.edges[edge].prior();
        }
        let proofs = store.edges[store.edges_of(node)].iter().map(|edge| edge.stats.proof());
        let longest = proofs.reduce(|a, b| Proof::longer(a?, b?)).flatten();
        longest.inspect(|&proof| store.nodes[node].stats.prove(proof));
        PerPlayer::from_fn(self.graph.sides.players(), |player| sums[player.index()] / total)
    }
}
