//! The tree that one thread of a [`TreeSearch`](crate::TreeSearch) grows.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::Range;

use parlour_game_core::{Actor, Game, PerPlayer, PlayerId, Rng, Seen};
use rustc_hash::FxHashMap;

use crate::{Guide, Turn};

/// All threads' trees together stop growing at about this size; simulations go on.
const MAX_BYTES: usize = 96 << 20;

/// The longest expected line that is reported.
const MAX_LINE: usize = 12;

const ROOT: usize = 0;

struct Node {
    edges: Range<u32>,
    visits: u32,
}

struct Edge<M> {
    mv: M,
    prior: f32,
    visits: u32,
    /// The mover's average payoff.
    mean: f32,
    /// [`ROOT`] until the node exists, and always in a game with secrets.
    child: u32,
}

/// What the search learned about one move at the root.
pub(crate) struct RootMove<M> {
    pub(crate) mv: M,
    pub(crate) visits: u64,
    pub(crate) totals: PerPlayer<f64>,
    pub(crate) replies: Vec<M>,
}

pub(crate) struct Tree<'a, G: Game, K> {
    guide: K,
    seen: &'a Seen<G>,
    nodes: Vec<Node>,
    edges: Vec<Edge<G::Move>>,
    max_edges: usize,
    /// In a game with secrets, nodes by what their mover sees.
    views: FxHashMap<u64, u32>,
    /// Every player's payoffs, summed for each edge of the root.
    root_totals: Vec<PerPlayer<f64>>,
    /// The edges of the current simulation, each with its mover.
    path: Vec<(usize, Option<PlayerId>)>,
    candidates: Vec<(G::Move, f32)>,
    scratch: Vec<G::Move>,
}

impl<'a, G: Game, K: Guide<G>> Tree<'a, G, K> {
    pub(crate) fn new(mut guide: K, turn: &Turn<'a, G>, rng: &mut Rng) -> Self {
        let mut candidates = Vec::new();
        guide.candidates(&G::deal(turn.seen, rng), &mut candidates);
        candidates.retain(|(mv, _)| turn.moves.contains(mv));
        if candidates.is_empty() {
            candidates.extend(turn.moves.iter().map(|&mv| (mv, 1.0)));
        }
        let edge_bytes = size_of::<Edge<G::Move>>() + size_of::<Node>() / 2;
        let mut tree = Self {
            guide,
            seen: turn.seen,
            nodes: Vec::new(),
            edges: Vec::new(),
            max_edges: MAX_BYTES / edge_bytes / turn.budget.threads.max(1),
            views: FxHashMap::default(),
            root_totals: vec![PerPlayer::new(turn.seen.players(), 0.0); candidates.len()],
            path: Vec::new(),
            candidates,
            scratch: Vec::new(),
        };
        tree.add_node_of_candidates(rng);
        tree
    }

    /// Walks down to a move that was never tried, evaluates it, and backpropagates the result.
    pub(crate) fn simulate(&mut self, rng: &mut Rng) {
        let mut position = G::deal(self.seen, rng);
        self.path.clear();
        let mut next = Some(ROOT);
        while let Some(node) = next {
            let mover = position.actor().player();
            let edge = match mover {
                Some(_) => self.select(node),
                None => self.draw(node, &position, rng),
            };
            self.nodes[node].visits = self.nodes[node].visits.saturating_add(1);
            self.path.push((edge, mover));
            position.apply(self.edges[edge].mv);
            next = match self.edges[edge].visits {
                0 => None,
                _ if G::HAS_SECRETS => self.node_by_view(&mut position, rng),
                _ => self.node_by_edge(edge, &position, rng),
            };
        }
        let payoffs = self.guide.evaluate(&mut position, self.seen.players(), rng);
        self.backpropagate(&payoffs);
    }

    /// How many more visits the root's most visited move has than any other move.
    pub(crate) fn lead(&self) -> u32 {
        let visits = self.edges[self.edge_range(ROOT)].iter().map(|edge| edge.visits);
        let (most, next) = visits
            .fold((0, 0), |(most, next), visits| (visits.max(most), visits.min(most).max(next)));
        most - next
    }

    pub(crate) fn root_moves(&self) -> Vec<RootMove<G::Move>> {
        let root_move = |(edge, &totals): (&Edge<G::Move>, _)| RootMove {
            mv: edge.mv,
            visits: edge.visits.into(),
            totals,
            replies: self.replies(edge),
        };
        self.edges.iter().zip(&self.root_totals).map(root_move).collect()
    }

    fn replies(&self, first: &Edge<G::Move>) -> Vec<G::Move> {
        let most_visited_after = |edge: &&Edge<G::Move>| {
            let child = Some(edge.child as usize).filter(|&child| child != ROOT)?;
            self.edges[self.edge_range(child)].iter().max_by_key(|edge| edge.visits)
        };
        let line = std::iter::successors(Some(first), most_visited_after);
        line.take(MAX_LINE).skip(1).map(|edge| edge.mv).collect()
    }

    fn edge_range(&self, node: usize) -> Range<usize> {
        let edges = &self.nodes[node].edges;
        edges.start as usize..edges.end as usize
    }

    fn select(&self, node: usize) -> usize {
        let range = self.edge_range(node);
        let edges = &self.edges[range.clone()];
        let visits = self.nodes[node].visits;
        let offset = if !K::TRIES_EVERY_MOVE {
            let exploration_term = K::EXPLORATION * (visits as f32 + 1.0).sqrt();
            // An untried move is taken to be as good as the tried ones are on average.
            let total: f32 = edges.iter().map(|edge| edge.mean * edge.visits as f32).sum();
            let first_play_value = total / visits.max(1) as f32;
            highest(edges, |edge| {
                let mean = if edge.visits == 0 { first_play_value } else { edge.mean };
                mean + exploration_term * edge.prior / (edge.visits as f32 + 1.0)
            })
        } else if (visits as usize) < edges.len() {
            visits as usize
        } else {
            let exploration_term = K::EXPLORATION * (visits as f32).ln().sqrt();
            highest(edges, |edge| edge.mean + exploration_term / (edge.visits as f32).sqrt())
        };
        range.start + offset
    }

    fn draw(&mut self, node: usize, position: &G, rng: &mut Rng) -> usize {
        let mv = position.random_move(rng, &mut self.scratch);
        let drawn = self.edge_range(node).find(|&edge| self.edges[edge].mv == mv);
        drawn.expect("random_move gives a legal move")
    }

    fn node_by_edge(&mut self, edge: usize, position: &G, rng: &mut Rng) -> Option<usize> {
        if self.edges[edge].child as usize == ROOT {
            self.edges[edge].child = self.expand(position, rng)?;
        }
        Some(self.edges[edge].child as usize)
    }

    /// Lets chance move, then finds the node of all that the next mover cannot tell apart.
    fn node_by_view(&mut self, position: &mut G, rng: &mut Rng) -> Option<usize> {
        while position.actor() == Actor::Chance {
            position.apply(position.random_move(rng, &mut self.scratch));
        }
        let view = position.seen_by(Some(position.actor().player()?));
        // With the depth in the key, a game that repeats itself cannot walk in a circle.
        let key = BuildHasherDefault::<DefaultHasher>::new().hash_one((view, self.path.len()));
        let node = match self.views.get(&key) {
            Some(&node) => node,
            None => self.expand(position, rng)?,
        };
        self.views.insert(key, node);
        Some(node as usize)
    }

    fn expand(&mut self, position: &G, rng: &mut Rng) -> Option<u32> {
        if self.edges.len() >= self.max_edges {
            return None;
        }
        self.candidates.clear();
        match position.actor() {
            Actor::Nobody => return None,
            Actor::Chance => self.candidates.extend(position.moves().iter().map(|&mv| (mv, 1.0))),
            Actor::Player(_) => self.guide.candidates(position, &mut self.candidates),
        }
        Some(self.add_node_of_candidates(rng))
    }

    fn add_node_of_candidates(&mut self, rng: &mut Rng) -> u32 {
        rng.shuffle(&mut self.candidates);
        let total: f32 = self.candidates.iter().map(|(_, weight)| weight).sum();
        let first = self.edges.len() as u32;
        self.edges.extend(self.candidates.iter().map(|&(mv, weight)| Edge {
            mv,
            prior: weight / total,
            visits: 0,
            mean: 0.0,
            child: ROOT as u32,
        }));
        self.nodes.push(Node { edges: first..self.edges.len() as u32, visits: 0 });
        self.nodes.len() as u32 - 1
    }

    fn backpropagate(&mut self, payoffs: &PerPlayer<f32>) {
        for &(edge, mover) in &self.path {
            let edge = &mut self.edges[edge];
            edge.visits = edge.visits.saturating_add(1);
            if let Some(mover) = mover {
                edge.mean += (payoffs[mover] - edge.mean) / edge.visits as f32;
            }
        }
        let totals = &mut self.root_totals[self.path[0].0];
        for (player, &payoff) in payoffs.iter() {
            totals[player] += f64::from(payoff);
        }
    }
}

/// The index of the first item with the highest score.
fn highest<T>(items: &[T], score: impl Fn(&T) -> f32) -> usize {
    let mut best = (0, f32::NEG_INFINITY);
    for (index, item) in items.iter().enumerate() {
        let score = score(item);
        if score > best.1 {
            best = (index, score);
        }
    }
    best.0
}
