//! The root of a search: its moves may be narrowed or given noise, and it is read out at the end.

use std::sync::atomic::Ordering::Relaxed;

use super::descent::ThreadState;
use super::evaluator::{Evaluator, MoveCodes, Tuning, Value};
use super::node::{EdgeList, Node};
use super::selection::{NodeView, proven_rank};
use super::store::{Full, Store};

/// What a search made of one move.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct MoveStats<M, const N: usize> {
    /// The move.
    pub mv: M,
    /// The share of the search that it deserved, from 0 to 1.
    pub share: f32,
    /// What the game is worth after it.
    pub value: Value<N>,
}

/// The allowed `moves` of `position` with their priors, and the evaluator's value.
pub(super) fn priors<G: MoveCodes, E: Evaluator<G, N>, const N: usize>(
    state: &mut ThreadState<E>,
    position: &G,
    moves: &[G::Move],
    tuning: &Tuning,
) -> (Vec<(u16, f32)>, [f32; N]) {
    state.candidates.clear();
    let payoffs = state.evaluator.evaluate(position, &mut state.candidates);
    let mut allowed: Vec<u16> = moves.iter().map(|&mv| position.code(mv)).collect();
    allowed.sort_unstable();
    let all = state.candidates.top_moves(usize::from(u16::MAX), tuning.temperature);
    let mut priors: Vec<_> = all.filter(|(code, _)| allowed.binary_search(code).is_ok()).collect();
    if priors.is_empty() {
        // The evaluator thinks none of them worth a search, but they were asked about.
        priors.extend(allowed.iter().map(|&code| (code, 1.0)));
    }
    let total: f32 = priors.iter().map(|(_, prior)| prior).sum();
    priors.iter_mut().for_each(|(_, prior)| *prior /= total);
    (priors, payoffs)
}

/// Adds a root with these `priors`, which knows what `earlier` learned of the same position.
/// It has no key, since with only some of the moves it must not stand for the position.
pub(super) fn add_root<const N: usize>(
    store: &Store<N>,
    earlier: Option<&Node<N>>,
    priors: &[(u16, f32)],
    network_value: [f32; N],
) -> Result<usize, Full> {
    let index = store.new_node(0)?;
    let range = store.new_edges(priors.len())?;
    let known = earlier.map_or(&[][..], |earlier| store.edges_of(earlier));
    let tried: Vec<_> = known.iter().filter(|edge| edge.visits() > 0).collect();
    let learned = |code| tried.iter().find(|edge| edge.code() == code);
    let mut moves: Vec<_> =
        priors.iter().map(|&(code, prior)| (learned(code), code, prior)).collect();
    // Selection expects the tried edges first, and then the likeliest.
    moves.sort_by(|a, b| b.0.is_some().cmp(&a.0.is_some()).then(b.2.total_cmp(&a.2)));
    let node = store.node(index);
    let edges = store.edges(range.clone());
    for (edge, (learned, code, prior)) in edges.iter().zip(moves) {
        edge.set_move(code, prior);
        learned.inspect(|learned| edge.copy_statistics(learned));
    }
    node.visits.store(edges.iter().fold(1, |sum, edge| edge.visits().saturating_add(sum)), Relaxed);
    node.network_value.set(network_value);
    node.value.set(Value::estimate(network_value));
    node.set_edges(EdgeList { edges: range, next_prior: None });
    Ok(index)
}

/// The tried moves of a node, best first.
pub(super) fn analyse<G: MoveCodes, const N: usize>(
    view: &NodeView<'_, N>,
    position: &G,
) -> Vec<MoveStats<G::Move, N>> {
    let total: f32 = view.weights().map(|(_, weight)| weight).sum();
    let mut move_stats: Vec<_> = view
        .weights()
        .map(|(edge, weight)| MoveStats {
            mv: position.decode(edge.code()),
            share: weight / total,
            value: edge.value.get(),
        })
        .collect();
    let is_settled = view.proof().is_some();
    let rank = |stats: &MoveStats<G::Move, N>| {
        let proven = proven_rank(&stats.value, view.mover);
        match stats.value.proven_within {
            Some(_) if is_settled => 2.0 + proven,
            Some(_) if stats.value.payoffs[view.mover] == 0.0 => proven - 1.0,
            _ => f64::from(stats.share) + proven * 1e-3,
        }
    };
    move_stats.sort_by(|a, b| rank(b).total_cmp(&rank(a)));
    move_stats
}
