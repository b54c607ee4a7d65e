//! `mcts`: plain UCT with uniformly random playouts. It is the yardstick, so it is never tuned, and
//! has a tree of its own.

use std::ops::Range;
use std::panic::resume_unwind;
use std::thread;

use foldhash::HashMap;
use parlour_game_core::{Actor, Game, Outcome, PerPlayer, PlayerId, Rng};

use crate::search::position_key;
use crate::{Agent, Choice, Turn};

/// A playout that is still going after this many moves counts as a draw.
const MAX_PLAYOUT_MOVES: usize = 1000;

/// All threads' trees together stop growing at about this size; simulations go on.
const MAX_BYTES: usize = 96 << 20;

/// The longest expected line that is reported.
const MAX_LINE: usize = 12;

const ROOT: usize = 0;

/// Plays random moves until the game ends or 1,000 are played, and returns how many were.
pub fn random_playout<G: Game>(
    position: &mut G,
    rng: &mut Rng,
    scratch: &mut Vec<G::Move>,
) -> usize {
    let mut played = 0;
    while played < MAX_PLAYOUT_MOVES && position.actor() != Actor::Nobody {
        position.apply(position.random_move(rng, scratch));
        played += 1;
    }
    played
}

/// Threads grow separate trees, and their counts are added.
pub(super) struct Mcts;

impl<G: Game> Agent<G> for Mcts {
    fn choose(&mut self, turn: &Turn<'_, G>, rng: &mut Rng) -> Choice<G::Move> {
        let meter = turn.budget.start();
        let threads = turn.budget.threads.max(1) as u64;
        let grow = |seed| {
            let mut tree = Tree::new(turn, Rng::new(seed));
            let mut simulations = 0;
            while simulations == 0 || !meter.is_spent(simulations * threads) {
                tree.simulate();
                simulations += 1;
            }
            tree
        };
        let trees: Vec<_> = thread::scope(|scope| {
            // A thread that the system refuses is done without.
            let spawn = |seed| thread::Builder::new().spawn_scoped(scope, move || grow(seed)).ok();
            let helpers: Vec<_> = (1..threads).map(|_| rng.next_u64()).map_while(spawn).collect();
            let others =
                helpers.into_iter().map(|it| it.join().unwrap_or_else(|it| resume_unwind(it)));
            [grow(rng.next_u64())].into_iter().chain(others).collect()
        });
        let total = |mv, player| {
            let results = trees.iter().filter_map(|tree| {
                let (edge, totals) =
                    tree.edges.iter().zip(&tree.totals).find(|it| it.0.mv == mv)?;
                Some((u64::from(edge.visits), totals[player]))
            });
            results.fold((0, 0.0), |sum, it| (sum.0 + it.0, sum.1 + it.1))
        };
        let ranked = trees[0].edges_of(ROOT).iter().map(|edge| (edge, total(edge.mv, turn.player)));
        let (best, (visits, _)) =
            ranked.reduce(|a, b| if b.1 > a.1 { b } else { a }).expect("a turn has a move");
        let mean = |player| (total(best.mv, player).1 / visits as f64) as f32;
        Choice::new(best.mv)
            .worth(PerPlayer::from_fn(turn.seen.players(), mean))
            .followed_by(trees[0].replies(best))
            .after_nodes(trees.iter().map(|tree| u64::from(tree.nodes[ROOT].visits)).sum())
    }
}

struct Node {
    edges: Range<u32>,
    visits: u32,
}

struct Edge<M> {
    mv: M,
    visits: u32,
    /// The mover's average payoff.
    mean: f32,
    /// [`ROOT`] until the node exists, and always in a game with secrets.
    child: u32,
}

struct Tree<'a, G: Game> {
    turn: &'a Turn<'a, G>,
    rng: Rng,
    nodes: Vec<Node>,
    edges: Vec<Edge<G::Move>>,
    /// In a game with secrets, nodes by what their mover sees.
    views: HashMap<u64, u32>,
    /// Every player's payoffs, summed for each edge of the root.
    totals: Vec<PerPlayer<f64>>,
    /// The edges of the current simulation, each with its mover.
    path: Vec<(usize, Option<PlayerId>)>,
    moves: Vec<G::Move>,
}

impl<'a, G: Game> Tree<'a, G> {
    fn new(turn: &'a Turn<'a, G>, rng: Rng) -> Self {
        let (nodes, edges, views, path) = Default::default();
        let totals = vec![PerPlayer::new(turn.seen.players(), 0.0); turn.moves.len()];
        let mut tree =
            Self { turn, rng, nodes, edges, views, totals, path, moves: turn.moves.to_vec() };
        tree.add_node();
        tree
    }

    /// Walks down to a move that was never tried, plays on at random, and backpropagates the result.
    fn simulate(&mut self) {
        let mut position = G::deal(self.turn.seen, &mut self.rng);
        self.path.clear();
        let mut next = Some(ROOT);
        while let Some(node) = next {
            let mover = position.actor().player();
            let offset =
                if mover.is_some() { self.select(node) } else { self.draw(node, &position) };
            let edge = self.nodes[node].edges.start as usize + offset;
            self.nodes[node].visits = self.nodes[node].visits.saturating_add(1);
            self.path.push((edge, mover));
            position.apply(self.edges[edge].mv);
            next = match self.edges[edge].visits {
                0 => None,
                _ if G::HAS_SECRETS => self.node_by_view(&mut position),
                _ => self.node_by_edge(edge, &position),
            };
        }
        random_playout(&mut position, &mut self.rng, &mut self.moves);
        let payoffs =
            position.outcome().unwrap_or(Outcome::draw(self.turn.seen.players())).payoffs();
        for &(edge, mover) in &self.path {
            let edge = &mut self.edges[edge];
            edge.visits = edge.visits.saturating_add(1);
            edge.mean += (payoffs[mover.unwrap_or_default()] - edge.mean) / edge.visits as f32;
        }
        let totals = &mut self.totals[self.path[0].0];
        payoffs.iter().for_each(|(player, &payoff)| totals[player] += f64::from(payoff));
    }

    fn replies(&self, first: &Edge<G::Move>) -> Vec<G::Move> {
        let most_visited_after = |edge: &&Edge<G::Move>| {
            let child = Some(edge.child as usize).filter(|&child| child != ROOT)?;
            self.edges_of(child).iter().max_by_key(|edge| edge.visits)
        };
        let line = std::iter::successors(Some(first), most_visited_after);
        line.take(MAX_LINE).skip(1).map(|edge| edge.mv).collect()
    }

    fn edges_of(&self, node: usize) -> &[Edge<G::Move>] {
        let edges = &self.nodes[node].edges;
        &self.edges[edges.start as usize..edges.end as usize]
    }

    /// Each move once, and then UCB1.
    fn select(&self, node: usize) -> usize {
        let edges = self.edges_of(node);
        let visits = self.nodes[node].visits as usize;
        if visits < edges.len() {
            return visits;
        }
        let exploration_term = std::f32::consts::SQRT_2 * (visits as f32).ln().sqrt();
        let bounds =
            edges.iter().map(|edge| edge.mean + exploration_term / (edge.visits as f32).sqrt());
        bounds.enumerate().fold((0, f32::MIN), |best, it| if it.1 > best.1 { it } else { best }).0
    }

    fn draw(&mut self, node: usize, position: &G) -> usize {
        let mv = position.random_move(&mut self.rng, &mut self.moves);
        self.edges_of(node).iter().position(|edge| edge.mv == mv).expect("a random move is legal")
    }

    fn node_by_edge(&mut self, edge: usize, position: &G) -> Option<usize> {
        if self.edges[edge].child as usize == ROOT {
            self.edges[edge].child = self.expand(position)?;
        }
        Some(self.edges[edge].child as usize)
    }

    /// Lets chance move, then finds the node of all that the next mover cannot tell apart.
    fn node_by_view(&mut self, position: &mut G) -> Option<usize> {
        while position.actor() == Actor::Chance {
            position.apply(position.random_move(&mut self.rng, &mut self.moves));
        }
        // With the depth in the key, a game that repeats itself cannot walk in a circle.
        let key =
            position_key(&(position.seen_by(Some(position.actor().player()?)), self.path.len()));
        let node = self.views.get(&key).copied().or_else(|| self.expand(position))?;
        self.views.insert(key, node);
        Some(node as usize)
    }

    fn expand(&mut self, position: &G) -> Option<u32> {
        let bytes = size_of_val(&*self.edges) + size_of_val(&*self.nodes);
        (position.actor() != Actor::Nobody && bytes * self.turn.budget.threads < MAX_BYTES).then(
            || {
                self.moves.clear();
                position.legal_moves(&mut self.moves);
                self.add_node()
            },
        )
    }

    fn add_node(&mut self) -> u32 {
        self.rng.shuffle(&mut self.moves);
        let first = self.edges.len() as u32;
        self.edges.extend(self.moves.iter().map(|&mv| Edge {
            mv,
            visits: 0,
            mean: 0.0,
            child: ROOT as u32,
        }));
        self.nodes.push(Node { edges: first..self.edges.len() as u32, visits: 0 });
        self.nodes.len() as u32 - 1
    }
}
