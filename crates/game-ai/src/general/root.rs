//! One thread's search from the root: what it keeps from the last move, and what it reports.

use parlour_game_core::{Game, PerPlayer, PlayerId, Rng, SeenMove, Sides};

use super::graph::{Edge, Node, node_key, position_key};
use super::proof::Results;
use super::simulation::Searcher;
use super::{Estimate, Estimator};
use crate::repetition::drawing_keys;
use crate::{Meter, Turn};

/// The simulations between two looks at the clock.
const BATCH: u64 = 4;

/// The longest line that is reported.
const MAX_LINE: usize = 40;

/// What a search found out about one move.
#[derive(Clone, Debug)]
pub(crate) struct RootMove<M> {
    pub(crate) mv: M,
    pub(crate) visits: u64,
    pub(crate) estimate: Estimate,
    /// The most moves that the game lasts, if `estimate` is certain.
    pub(crate) proven_within: Option<u32>,
    /// Above 0 for a move that is certainly best, and below 0 for one that certainly loses.
    pub(super) standing: i8,
    /// Orders the moves of one standing other than 0.
    pub(super) rank: (f32, i32, f32),
    pub(super) replies: Vec<M>,
}

impl<M> RootMove<M> {
    /// Its weight in a policy target whose `best` move is given. A proof overrules the visits.
    pub(crate) fn weight_beside(&self, best: &Self) -> f32 {
        match best.standing {
            _ if self.standing != best.standing => 0.0,
            0 => self.visits as f32,
            _ => f32::from((self.rank.0, self.rank.1) == (best.rank.0, best.rank.1)),
        }
    }
}

/// The sums of the estimates of one move.
#[derive(Clone)]
struct Totals {
    count: f64,
    payoffs: PerPlayer<f64>,
    utilities: PerPlayer<f64>,
    score: f64,
}

impl Totals {
    fn new(players: usize) -> Self {
        let zeros = PerPlayer::new(players, 0.0);
        Self { count: 0.0, payoffs: zeros, utilities: zeros, score: 0.0 }
    }

    #[inline]
    fn add(&mut self, estimate: &Estimate) {
        self.count += 1.0;
        self.score += f64::from(estimate.score);
        for player in self.payoffs.players() {
            self.payoffs[player] += f64::from(estimate.payoffs[player]);
            self.utilities[player] += f64::from(estimate.utilities[player]);
        }
    }

    fn mean(&self) -> Option<Estimate> {
        let mean = |sum: &f64| (sum / self.count) as f32;
        (self.count > 0.0).then(|| Estimate {
            payoffs: self.payoffs.map(mean),
            utilities: self.utilities.map(mean),
            score: mean(&self.score),
        })
    }
}

/// A [`Searcher`] that lives for a whole game.
pub(super) struct RootSearch<G: Game, E> {
    searcher: Searcher<G, E>,
    /// The move number and the key of the position that was last searched among all its moves.
    last: Option<(usize, u64)>,
}

impl<G: Game, E: Estimator<G>> RootSearch<G, E> {
    pub(super) fn new(estimator: E) -> Self {
        Self { searcher: Searcher::new(estimator), last: None }
    }

    pub(super) fn sibling(&self) -> Self {
        Self::new(self.searcher.estimator.clone())
    }

    /// Searches until `meter` is spent, and returns the moves that it tried and its simulations.
    /// `noise` is the share of the priors that goes to random moves.
    pub(super) fn run(
        &mut self,
        turn: &Turn<'_, G>,
        meter: &Meter,
        noise: f32,
        rng: &mut Rng,
    ) -> (Vec<RootMove<G::Move>>, u64) {
        let threads = turn.budget.threads.max(1);
        let ply = turn.seen.moves().len();
        let mut root = self.add_root(turn, meter, noise, rng);
        let searcher = &mut self.searcher;
        let mut totals = vec![Totals::new(turn.seen.players()); turn.moves.len()];
        let mut simulations = 0;
        while searcher.graph.nodes[root].proof.is_none() {
            let work = simulations * threads as u64;
            if simulations > 0 && meter.is_out_of_nodes(work) {
                break;
            }
            if simulations % BATCH == 1 {
                if meter.is_spent(work) {
                    break;
                }
                if searcher.graph.fullness(threads) > 1.0 {
                    root = searcher.graph.prune(root);
                }
            }
            let estimate = searcher.simulate(root, G::deal(turn.seen, rng), ply, rng);
            totals[searcher.path[0].edge - searcher.graph.nodes[root].edges().start].add(&estimate);
            simulations += 1;
        }
        (self.report(root, &totals, turn.player), simulations.max(1))
    }

    /// A node with only the turn's moves. It has no key, as it must not stand for the position.
    fn add_root(&mut self, turn: &Turn<'_, G>, meter: &Meter, noise: f32, rng: &mut Rng) -> usize {
        let position = G::deal(turn.seen, rng);
        let key = node_key(position_key(&position), turn.seen.moves().len());
        let kept = self.keep_what_holds(turn, key);
        let searcher = &mut self.searcher;
        searcher.estimator.prepare(turn, kept.is_none(), meter, rng);
        searcher.path.clear();
        let whole = kept.unwrap_or_else(|| searcher.expand(key, &position, rng));
        let whole = searcher.graph.nodes[whole];
        let mut edges = searcher.graph.edges[whole.edges()].to_vec();
        if turn.moves.len() < edges.len() {
            edges.retain(|edge| turn.moves.contains(&edge.mv));
        }
        let tried = edges.iter().take_while(|edge| edge.visits > 0).count();
        if searcher.estimator.has_policy() {
            mix_priors(&mut edges, noise, rng);
            edges[tried..].sort_by(|a, b| b.prior.total_cmp(&a.prior));
        }
        let visits = edges.iter().fold(0, |sum, edge| edge.visits.saturating_add(sum));
        let node = Node { key: 0, tried: tried as u32, visits, proof: None, ..whole };
        let root = searcher.graph.add(node, edges.into_iter());
        searcher.find_endings(root, &position);
        root
    }

    /// Drops what no longer holds, and returns the node with `key` if there is one.
    fn keep_what_holds(&mut self, turn: &Turn<'_, G>, key: u64) -> Option<usize> {
        let position = turn.seen.position();
        let sides = Sides::of(position, turn.seen.players());
        let drawing = drawing_keys(turn.seen.positions(), position_key);
        let line = self.rest_of_best_line(turn);
        self.last = Some((turn.seen.moves().len(), position_key(position)));
        let searcher = &mut self.searcher;
        let holds =
            !G::HAS_SECRETS && drawing == searcher.drawing && sides == searcher.results.sides;
        let mut kept = searcher.graph.find(key).filter(|_| holds);
        match kept {
            None => {
                searcher.graph.clear();
                searcher.results = Results::new(sides, sides.grade(position).is_some());
            }
            Some(node) if searcher.graph.fullness(turn.budget.threads.max(1)) > 0.25 => {
                kept = Some(searcher.graph.keep_below(node));
            }
            Some(_) => {}
        }
        searcher.drawing = drawing;
        searcher.is_puzzle = sides.count() == 1 && !G::HAS_SECRETS;
        searcher.best_line = line;
        kept
    }

    /// What is left of the best line, if the game has followed it and it is among the turn's moves.
    fn rest_of_best_line(&mut self, turn: &Turn<'_, G>) -> Option<(Vec<G::Move>, Estimate)> {
        let (ply, key) = self.last?;
        let (mut line, estimate) = self.searcher.best_line.take()?;
        let played = turn.seen.moves().get(ply..)?;
        let rest = line.split_off(played.len().min(line.len()));
        let has_followed = position_key(&turn.seen.positions()[ply]) == key
            && line.into_iter().map(SeenMove::Open).eq(played.iter().cloned());
        (has_followed && turn.moves.contains(rest.first()?)).then_some((rest, estimate))
    }

    fn report(&self, root: usize, totals: &[Totals], mover: PlayerId) -> Vec<RootMove<G::Move>> {
        let Searcher { graph, results, .. } = &self.searcher;
        let node = &graph.nodes[root];
        let report = |(edge, totals): (&Edge<G::Move>, &Totals)| {
            let standing = match edge.proof {
                Some(_) if node.proof.is_some() => 2,
                Some(proof) if results.is_loss(proof, mover) => -1,
                _ => 0,
            };
            Some(RootMove {
                mv: edge.mv,
                visits: edge.visits.into(),
                estimate: edge.proof.map(|proof| *results.estimate(proof)).or(totals.mean())?,
                proven_within: edge.proof.map(|proof| proof.moves.into()),
                standing,
                rank: edge.proof.map_or_else(Default::default, |proof| results.rank(proof, mover)),
                replies: self.searcher.line_after(edge).take(MAX_LINE).collect(),
            })
        };
        let edges = graph.edges[node.tried_edges()].iter().zip(totals);
        let mut moves: Vec<_> = edges.filter_map(report).collect();
        if let Some((line, estimate)) = self
            .searcher
            .best_line
            .as_ref()
            .filter(|_| node.proof.is_none() && self.searcher.is_puzzle)
        {
            let visits = moves.iter().find(|it| it.mv == line[0]).map_or(1, |it| it.visits);
            moves.retain(|it| it.mv != line[0]);
            // With no opponent, a line that wins is a proof.
            let is_won = !results.is_graded && estimate.utilities[mover] == 1.0;
            moves.push(RootMove {
                mv: line[0],
                visits,
                estimate: *estimate,
                proven_within: is_won.then_some(line.len() as u32),
                standing: i8::from(results.is_graded || is_won),
                rank: (estimate.score, 0, 0.0),
                replies: line[1..].iter().copied().take(MAX_LINE).collect(),
            });
        }
        moves
    }
}

/// Scales the priors to sum to 1, with a share of `noise` for a few random moves.
fn mix_priors<M>(edges: &mut [Edge<M>], noise: f32, rng: &mut Rng) {
    const NOISY_MOVES: usize = 4;
    let total: f32 = edges.iter().map(|edge| edge.prior).sum::<f32>().max(f32::MIN_POSITIVE);
    edges.iter_mut().for_each(|edge| edge.prior *= (1.0 - noise) / total);
    for _ in 0..NOISY_MOVES {
        edges[rng.below(edges.len())].prior += noise / NOISY_MOVES as f32;
    }
}
