//! The root of a search: its moves may be narrowed or given noise, and it is read out at the end.

use std::cmp::Ordering;

use parlour_game_core::{Game, MAX_PLAYERS, PerPlayer, PlayerId};

use super::Value;
use super::graph::Graph;
use super::node::EdgeList;
use super::store::Full;

/// A finalist of halving has at least this share of the most visits.
const FINALIST_SHARE: f32 = 0.85;

/// What a search made of one move.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct MoveStats<M> {
    /// The move.
    pub mv: M,
    /// The share of the search that it deserved, from 0 to 1. Where the best result is proven, the
    /// moves that reach it have equal shares and the others none.
    pub share: f32,
    /// What the game is worth after it.
    pub value: Value,
}

/// The sums over the simulations of one move. [`Backup::Mean`](super::Backup::Mean) keeps only the
/// mover's utility in the graph, so these give the rest.
#[derive(Clone, Default)]
pub(crate) struct Tally {
    count: f64,
    payoffs: [f64; MAX_PLAYERS],
    utilities: [f64; MAX_PLAYERS],
    score: Option<f64>,
}

impl Tally {
    pub(super) fn count(&self) -> u64 {
        self.count as u64
    }

    /// The mean utility for `player` over the threads' `tallies`, and their number of simulations.
    pub(super) fn utility<'a>(
        tallies: impl IntoIterator<Item = &'a Self>,
        player: PlayerId,
    ) -> (f32, f32) {
        let add = |(sum, count), it: &Self| (sum + it.utilities[player.index()], count + it.count);
        let (sum, count) = tallies.into_iter().fold((0.0, 0.0), add);
        ((sum / count) as f32, count as f32)
    }

    #[inline]
    pub(crate) fn add(&mut self, value: &Value) {
        self.count += 1.0;
        self.score = value.score.map(|score| self.score.unwrap_or(0.0) + f64::from(score));
        for player in value.payoffs.players() {
            self.payoffs[player.index()] += f64::from(value.payoffs[player]);
            self.utilities[player.index()] += f64::from(value.utilities[player]);
        }
    }

    /// The mean over the threads' `tallies`, unless they hold no simulation.
    pub(crate) fn mean<'a>(
        tallies: impl Iterator<Item = &'a Self> + Clone,
        players: usize,
    ) -> Option<Value> {
        let count: f64 = tallies.clone().map(|tally| tally.count).sum();
        let mean =
            |part: &dyn Fn(&Self) -> f64| (tallies.clone().map(part).sum::<f64>() / count) as f32;
        let is_graded = tallies.clone().any(|tally| tally.score.is_some());
        (count > 0.0).then(|| Value {
            payoffs: PerPlayer::from_fn(players, |player| mean(&|it| it.payoffs[player.index()])),
            utilities: PerPlayer::from_fn(players, |player| {
                mean(&|it| it.utilities[player.index()])
            }),
            score: is_graded.then(|| mean(&|it| it.score.unwrap_or(0.0))),
            proven_within: None,
        })
    }
}

impl<M: Copy + PartialEq> Graph<M> {
    /// Makes a root with these `priors`, which knows what an `earlier` node learned of the same position.
    /// It has no key, since with only some of the moves it must not stand for the position.
    pub(super) fn add_root(
        &mut self,
        earlier: Option<usize>,
        priors: &[(M, f32)],
        value: Option<Value>,
        mover: PlayerId,
    ) {
        let store = &mut self.store;
        let known = earlier.map_or(0..0, |earlier| store.edges_of(earlier));
        let tried: Vec<_> = known.filter(|&edge| store.edges[edge].stats.visits() > 0).collect();
        let learned = |mv| tried.iter().copied().find(|&edge| store.edges[edge].mv() == mv);
        let mut moves: Vec<_> = priors.iter().map(|&it| (learned(it.0), it)).collect();
        // PUCT expects the tried edges first, and then the likeliest.
        moves.sort_by(|a, b| b.0.is_some().cmp(&a.0.is_some()).then(b.1.1.total_cmp(&a.1.1)));
        let (root, edges) = loop {
            let edges = || store.new_edges(moves.len(), moves.iter().map(|it| it.1));
            match store.new_node().and_then(|root| Ok((root, edges()?))) {
                Ok(added) => break added,
                Err(Full) => store.grow(moves.len()),
            }
        };
        self.root = root;
        let node = &self.store.nodes[root];
        for (edge, old) in edges.clone().zip(moves.iter().map_while(|it| it.0)) {
            self.store.inherit(edge, old);
            node.stats.add_visits(self.store.edges[edge].stats.visits());
        }
        node.set_edges(EdgeList { edges, next_prior: None });
        value.inspect(|value| self.start(root, mover, value));
        if let Some(earlier) = earlier.filter(|_| self.averages()) {
            node.stats.utility.set(self.store.nodes[earlier].stats.utility.get());
            node.variance.set(self.store.nodes[earlier].variance.get());
        }
    }

    /// The root's moves that were tried, best first, given each thread's `tallies`.
    pub(super) fn report(&self, mover: PlayerId, tallies: &[&[Tally]]) -> Vec<MoveStats<M>> {
        let store = &self.store;
        let stats = |(edge, share): (usize, f32)| {
            let tallies = tallies.iter().map(|it| &it[edge - store.edges_of(self.root).start]);
            let value = match store.edges[edge].stats.proof() {
                Some(proof) => store.endings.value(proof),
                None if self.averages() => Tally::mean(tallies, self.sides.players())?,
                None => Value::estimate(store.edge_payoffs(edge).get()),
            };
            Some(MoveStats { mv: store.edges[edge].mv(), share, value })
        };
        let mut ranked = self.ranked(self.root, mover);
        let winner = self.winner_of_halving(mover, tallies);
        ranked.sort_by_key(|&(edge, _)| Some(edge) != winner);
        ranked.into_iter().filter_map(stats).collect()
    }

    /// The finalists have about equally many visits, so their results decide.
    fn winner_of_halving(&self, mover: PlayerId, tallies: &[&[Tally]]) -> Option<usize> {
        let view = self.view(self.root, mover);
        (self.params.halves_root && view.solved().is_none()).then_some(())?;
        let results = (0..view.edges.len()).filter_map(|offset| {
            let (mean, visits) = Tally::utility(tallies.iter().map(|it| &it[offset]), mover);
            Some((offset, view.worth(offset, mean, visits).filter(|_| visits > 0.0)?, visits))
        });
        let most = results.clone().map(|it| it.2).fold(0.0, f32::max);
        let finalists = results.filter(|it| it.2 + 1.0 >= FINALIST_SHARE * most);
        finalists.max_by(|a, b| a.1.total_cmp(&b.1)).map(|it| view.first_edge + it.0)
    }

    /// The tried edges of `node`, best first, each with its [share](MoveStats::share).
    pub(super) fn ranked(&self, node: usize, mover: PlayerId) -> Vec<(usize, f32)> {
        let view = self.view(node, mover);
        let endings = &self.store.endings;
        let is_settled = view.solved().is_some();
        let total: f32 = view.weights().map(|(_, weight)| weight).sum();
        let rank = |(offset, weight): (usize, f32)| {
            let stats = &view.edges[offset].stats;
            let share = weight / total;
            // The utility breaks ties between shares, unless an evaluator has made it NaN.
            let estimate = f64::from(share) + f64::from(stats.utility.get().max(f32::MIN)) * 1e-3;
            let order = match stats.proof() {
                Some(proof) if is_settled => (1, endings.rank(proof, mover), 0.0),
                Some(proof) if endings.share(proof, mover) == Some(0.0) => {
                    (-1, endings.rank(proof, mover), 0.0)
                }
                _ => (0, Default::default(), estimate),
            };
            (view.first_edge + offset, share, order)
        };
        let mut ranks: Vec<_> = view.weights().map(rank).collect();
        ranks.sort_by(|a, b| b.2.partial_cmp(&a.2).unwrap_or(Ordering::Equal));
        let ties = ranks.iter().filter(|it| it.2 == ranks[0].2).count();
        let share = |place: usize, share: f32, standing: i32| match is_settled {
            true => f32::from(place < ties) / ties as f32,
            false => share * f32::from(standing == ranks[0].2.0),
        };
        ranks.iter().enumerate().map(|(place, it)| (it.0, share(place, it.1, it.2.0))).collect()
    }

    /// The play that is expected from the root's `position`, from the move `first` until chance acts.
    pub(super) fn line<G: Game<Move = M>>(
        &self,
        mut position: G,
        first: M,
    ) -> impl Iterator<Item = M> {
        let edges = &self.store.edges;
        let first = self.store.edges_of(self.root).find(|&edge| edges[edge].mv() == first);
        let line = std::iter::successors(first, move |&edge| {
            let child = edges[edge].child()?;
            position.apply(edges[edge].mv());
            Some(self.ranked(child, position.actor().player()?).first()?.0)
        });
        line.map(|edge| edges[edge].mv())
    }
}
