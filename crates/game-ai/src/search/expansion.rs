//! Adding nodes and edges.

use parlour_game_core::{Actor, Game, Outcome, Sides};

use super::descent::{Cursor, Descent, Worker};
use super::graph::Graph;
use super::node::EdgeList;
use super::store::Full;
use super::{Evaluator, Selection, after, pass_forced_chance};
use crate::model::softmax;

/// A node with more moves than this looks for endings only right below the root.
const FEW_MOVES: usize = 16;

impl<G: Game, E: Evaluator<G>> Descent<'_, G, E> {
    /// Adds a node. If it `is_leaf`, its value is what this visit has found.
    pub(super) fn add(
        &mut self,
        key: u64,
        at: &mut Cursor<G>,
        is_leaf: bool,
    ) -> Result<usize, Full> {
        let graph = self.graph;
        let node = graph.store.new_node()?;
        if self.is_chance_node(at) {
            self.expand_chance_node(node, at)?;
        } else {
            let mut value = self.worker.list(&at.position, self.rng);
            if !(graph.params.checks_for_wins && self.solve_last_move(node, at)?) {
                self.add_edges(node, graph.params.first_edges)?;
            }
            if value.is_none() && (is_leaf || !graph.averages()) {
                value = Some(self.worker.evaluator.evaluate_after(
                    self.last_mover,
                    &mut at.position.clone(),
                    &mut self.luck,
                ));
            }
            if let Some(value) = value {
                graph.start(node, at.mover(), &value);
                self.found = value;
            }
            self.done += u64::from(!graph.averages());
        }
        graph.store.publish(node, key);
        Ok(node)
    }

    /// Gives `node` edges for the `count` likeliest candidates. Those that it has stay first.
    pub(super) fn add_edges(&mut self, node: usize, count: usize) -> Result<(), Full> {
        let Graph { store, params, .. } = self.graph;
        let count = count.min(u16::MAX.into());
        let candidates = &mut self.worker.candidates;
        let listed = candidates.moves.len();
        let old = store.edges_of(node);
        let list = if params.selection == Selection::Ucb {
            if params.prior_bias != 0.0 {
                softmax(&mut candidates.scores);
            }
            EdgeList {
                edges: store.new_edges(listed.min(count), candidates.iter())?,
                next_prior: None,
            }
        } else {
            let known = store.edges[old.clone()].iter().map(|edge| (edge.mv(), edge.prior()));
            let is_new = |&(mv, _): &(G::Move, f32)| known.clone().all(|known| known.0 != mv);
            let new = candidates.likeliest(count + 1, params.temperature).filter(is_new);
            let mut moves = known.clone().chain(new);
            // Another thread may have widened it further meanwhile.
            let edges = store.new_edges(listed.min(count).max(old.len()), &mut moves)?;
            EdgeList { edges, next_prior: moves.next().map(|(_, prior)| prior) }
        };
        list.edges.clone().zip(old).for_each(|(edge, old)| store.inherit(edge, old));
        store.nodes[node].set_edges(list);
        Ok(())
    }

    /// Proves the new `node` if a candidate wins at once or all of them end the game, and says whether it did.
    fn solve_last_move(&mut self, node: usize, at: &Cursor<G>) -> Result<bool, Full> {
        let graph = self.graph;
        let endings = &graph.store.endings;
        let Worker { evaluator, candidates, scratch, path, .. } = &mut *self.worker;
        if candidates.moves.len() > FEW_MOVES && at.depth > 1 && path.len() != 1 {
            return Ok(false);
        }
        let mut proven = Vec::new();
        for &mv in &candidates.moves {
            let Some((end, outcome, moves)) = ending(&at.position, mv, &graph.sides, scratch)
            else {
                continue;
            };
            let proof = endings.proof_of(&evaluator.finish(&end, outcome), &graph.sides)?;
            proven.extend(proof.map(|proof| (mv, proof.earlier_by(moves))));
            if proof.is_some_and(|proof| endings.share(proof, at.mover()) == Some(1.0)) {
                break;
            }
        }
        let unproven = (proven.len() < candidates.moves.len()).then_some(None);
        let best = endings.solve(proven.iter().map(|it| Some(it.1)).chain(unproven), at.mover());
        let Some(&(mv, proof)) = proven.iter().find(|it| Some(it.1) == best) else {
            return Ok(false);
        };
        let edges = graph.store.new_edges(1, [(mv, 1.0)].into_iter())?;
        graph.store.edges[edges.start].stats.add_visits(1);
        graph.prove_edge(edges.start, at.mover(), proof);
        graph.store.nodes[node].set_edges(EdgeList { edges, next_prior: None });
        Ok(graph.solve(&graph.view(node, at.mover())))
    }
}

/// If `mv` ends the game: where it leads, the outcome, and the moves that it takes with those forced on chance.
#[inline]
fn ending<G: Game>(
    position: &G,
    mv: G::Move,
    sides: &Sides,
    scratch: &mut Vec<G::Move>,
) -> Option<(G, Outcome, usize)> {
    let mut end = after(position, mv);
    let (actor, forced) = pass_forced_chance(&mut end, scratch);
    let outcome = (actor == Actor::Nobody).then(|| end.outcome())??;
    Some((end, sides.settle(outcome), 1 + forced))
}

/// One of `moves` that gives the mover's side the whole win at once, with the outcome and the moves that
/// it takes. A graded game has none, since its score comes first.
pub(super) fn winning_move<G: Game>(
    position: &G,
    moves: &[G::Move],
    sides: &Sides,
) -> Option<(G::Move, Outcome, usize)> {
    let mover = (!G::HAS_SECRETS && sides.grade(position).is_none())
        .then(|| position.actor().player())??;
    let mut scratch = Vec::new();
    moves.iter().find_map(|&mv| {
        let (_, outcome, moves) = ending(position, mv, sides, &mut scratch)?;
        (sides.totals(&outcome.payoffs())[mover] == 1.0).then_some((mv, outcome, moves))
    })
}
