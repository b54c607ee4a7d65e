//! One simulation: selection, expansion, evaluation and backpropagation.

use parlour_game_core::{Actor, Game, PlayerId, Rng, Sides};

use super::graph::{Edge, Graph, HORIZON, Node, node_key, position_key};
use super::proof::{Proof, Results};
use super::{Estimate, Estimator};

/// So many draws in a row count as a new deal. No outcome of one would ever come up twice.
pub(crate) const LONG_RUN: usize = 8;

/// A node with no more moves than this looks for those that end the game as soon as it is made.
const FEW_MOVES: usize = 16;

/// One move of a simulation.
#[derive(Clone, Copy)]
pub(super) struct Step {
    node: usize,
    pub(super) edge: usize,
    mover: PlayerId,
    /// The move and the forced chance after it, unless luck or a secret came into it.
    certain_moves: Option<usize>,
}

/// One thread's graph, with what it needs to grow it.
pub(super) struct Searcher<G: Game, E> {
    pub(super) estimator: E,
    pub(super) graph: Graph<G::Move>,
    pub(super) results: Results,
    /// The keys of the positions that would draw the game by occurring once more.
    pub(super) drawing: Vec<u64>,
    /// Whether there is no opponent and, so far, no luck. A good line can then simply be replayed.
    pub(super) is_puzzle: bool,
    /// The best such line, and where it ends.
    pub(super) best_line: Option<(Vec<G::Move>, Estimate)>,
    pub(super) path: Vec<Step>,
    moves: Vec<G::Move>,
    priors: Vec<f32>,
}

/// Where a move leads.
enum Next {
    Node(usize),
    Leaf(Estimate),
    Proven(Proof),
}

/// Lets chance act while it has no choice, and returns how often it did.
#[inline]
pub(crate) fn pass_forced_chance<G: Game>(position: &mut G, scratch: &mut Vec<G::Move>) -> usize {
    let mut passed = 0;
    while position.actor() == Actor::Chance && passed < parlour_game_core::MAX_MOVES {
        scratch.clear();
        position.legal_moves(scratch);
        let [only] = scratch[..] else { break };
        position.apply(only);
        passed += 1;
    }
    passed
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

impl<G: Game, E: Estimator<G>> Searcher<G, E> {
    pub(super) fn new(estimator: E) -> Self {
        Self {
            estimator,
            graph: Graph::default(),
            results: Results::new(Sides::new(1, PlayerId::index), false),
            drawing: Vec::new(),
            is_puzzle: false,
            best_line: None,
            path: Vec::new(),
            moves: Vec::new(),
            priors: Vec::new(),
        }
    }

    /// Runs one simulation from `root`, which is `position` after `ply` moves.
    pub(super) fn simulate(
        &mut self,
        root: usize,
        mut position: G,
        mut ply: usize,
        rng: &mut Rng,
    ) -> Estimate {
        self.path.clear();
        let mut node = root;
        let (estimate, proof) = loop {
            let mover = position.actor().player().unwrap_or_default();
            let edge = self.select(node, mover);
            if let Some(proof) = self.graph.edges[edge].proof {
                self.path.push(Step { node, edge, mover, certain_moves: None });
                break (*self.results.estimate(proof), None);
            }
            position.apply(self.graph.edges[edge].mv);
            let moves = 1 + pass_forced_chance(&mut position, &mut self.moves);
            ply += moves;
            let is_certain = !G::HAS_SECRETS && position.actor() != Actor::Chance;
            self.path.push(Step { node, edge, mover, certain_moves: is_certain.then_some(moves) });
            let next = match is_certain {
                true => self.follow(edge, &mut position, ply, rng),
                false => self.sample(edge, &mut position, &mut ply, rng),
            };
            match next {
                Next::Node(child) => node = child,
                Next::Leaf(estimate) => break (estimate, None),
                Next::Proven(proof) => break (*self.results.estimate(proof), Some(proof)),
            }
        };
        self.backpropagate(&estimate, proof);
        if self.is_puzzle {
            self.remember_line(&estimate);
        }
        let edges = &self.graph.edges;
        self.estimator
            .learn(self.path.iter().map(|step| (step.mover, edges[step.edge].mv)), &estimate);
        estimate
    }

    /// Goes on to `position`, where `edge` always leads.
    #[inline]
    fn follow(&mut self, edge: usize, position: &mut G, ply: usize, rng: &mut Rng) -> Next {
        if let Some(child) = self.graph.edges[edge].child() {
            return self.enter(child);
        }
        if let Some(estimate) = self.ending(position) {
            return self.results.proof_of(&estimate).map_or(Next::Leaf(estimate), Next::Proven);
        }
        let is_new = self.graph.edges[edge].visits == 0;
        // A network gives the priors along with the value, so a small node is made at once.
        let is_eager = self.estimator.has_policy()
            && self
                .path
                .last()
                .is_some_and(|it| self.graph.nodes[it.node].edges().len() <= FEW_MOVES);
        if is_new && !is_eager {
            return Next::Leaf(self.estimator.estimate(position, rng));
        }
        let key = node_key(position_key(position), ply);
        let known = self.graph.find(key);
        let child = known.unwrap_or_else(|| self.expand(key, position, rng));
        self.graph.edges[edge].child = child as u32;
        match self.enter(child) {
            Next::Node(_) if is_new && known.is_none() => self.evaluate_node(child, position, rng),
            next => next,
        }
    }

    fn evaluate_node(&mut self, node: usize, position: &mut G, rng: &mut Rng) -> Next {
        let mover = position.actor().player().unwrap_or_default();
        let estimate = self.estimator.estimate(position, rng);
        record(&mut self.graph.nodes[node], estimate.utilities[mover]);
        Next::Leaf(estimate)
    }

    #[inline]
    fn enter(&self, node: usize) -> Next {
        self.graph.nodes[node].proof.map_or(Next::Node(node), Next::Proven)
    }

    /// Lets chance act after `edge`, and goes on if the outcome is likely to come up again.
    fn sample(&mut self, edge: usize, position: &mut G, ply: &mut usize, rng: &mut Rng) -> Next {
        self.is_puzzle = false;
        let Edge { visits, child, .. } = self.graph.edges[edge];
        if let Some(estimate) = self.ending(position) {
            return Next::Leaf(estimate);
        }
        if visits == 0 || child == HORIZON {
            return Next::Leaf(self.estimator.estimate(position, rng));
        }
        let mut expected_visits = visits as f32;
        if position.actor() == Actor::Chance {
            let Some((drawn, draws, probability)) = self.draw(position, rng) else {
                self.graph.edges[edge].child = HORIZON;
                return Next::Leaf(self.estimator.estimate(position, rng));
            };
            *position = drawn;
            *ply += draws;
            expected_visits *= probability;
        }
        if let Some(estimate) = self.ending(position) {
            return Next::Leaf(estimate);
        }
        let key = match G::HAS_SECRETS {
            true => position_key(&position.seen_by(position.actor().player())),
            false => position_key(position),
        };
        let key = node_key(key, *ply);
        match self.graph.find(key) {
            Some(node) => self.enter(node),
            None if expected_visits >= 0.5 => {
                let node = self.expand(key, position, rng);
                self.enter(node)
            }
            None => Next::Leaf(self.estimator.estimate(position, rng)),
        }
    }

    /// The position after a run of chance, its draws and their probability, unless it is long.
    fn draw(&mut self, position: &G, rng: &mut Rng) -> Option<(G, usize, f32)> {
        let mut position = position.clone();
        let mut probability = 1.0;
        for draws in 0..LONG_RUN {
            if position.actor() != Actor::Chance {
                return Some((position, draws, probability));
            }
            self.moves.clear();
            position.legal_moves(&mut self.moves);
            let weight = |mv| position.chance_weight(mv);
            let mv = rng.pick_weighted(&self.moves, weight)?;
            probability *=
                weight(mv) as f32 / self.moves.iter().map(|&it| weight(it) as f32).sum::<f32>();
            position.apply(mv);
        }
        None
    }

    /// What `position` is worth if it ends the game.
    #[inline]
    fn ending(&self, position: &G) -> Option<Estimate> {
        let outcome = if position.actor() == Actor::Nobody {
            position.outcome()?
        } else if !self.drawing.is_empty() && self.drawing.contains(&position_key(position)) {
            self.results.sides.draw()
        } else {
            return None;
        };
        Some(self.estimator.finish(position, outcome))
    }

    /// Adds a node for `position`, with an edge for each legal move.
    pub(super) fn expand(&mut self, key: u64, position: &G, rng: &mut Rng) -> usize {
        self.moves.clear();
        position.legal_moves(&mut self.moves);
        rng.shuffle(&mut self.moves);
        self.priors.clear();
        self.estimator.priors(position, &self.moves, &mut self.priors);
        self.priors.resize(self.moves.len(), 0.0);
        let edges = self.moves.iter().zip(&self.priors).map(|(&mv, &prior)| Edge::new(mv, prior));
        let node = self.graph.add(Node { key, ..Node::default() }, edges);
        let edges = self.graph.nodes[node].edges();
        if self.estimator.has_policy() {
            self.graph.edges[edges.clone()].sort_unstable_by(|a, b| b.prior.total_cmp(&a.prior));
        }
        if edges.len() <= FEW_MOVES || self.path.len() <= 1 {
            self.find_endings(node, position);
        }
        node
    }

    /// Proves the untried moves of `node` that end the game at once.
    pub(super) fn find_endings(&mut self, index: usize, position: &G) {
        let Some(mover) = position.actor().player().filter(|_| !G::HAS_SECRETS) else { return };
        let node = self.graph.nodes[index];
        let mut first_untried = node.tried_edges().end;
        for edge in node.tried_edges().end..node.edges().end {
            let mut next = position.clone();
            next.apply(self.graph.edges[edge].mv);
            let moves = 1 + pass_forced_chance(&mut next, &mut self.moves);
            let Some(estimate) = self.ending(&next) else { continue };
            let Some(proof) = self.results.proof_of(&estimate) else { continue };
            let proof = Some(proof.earlier_by(moves));
            let mean = estimate.utilities[mover];
            self.graph.edges[edge] = Edge { proof, mean, visits: 1, ..self.graph.edges[edge] };
            self.graph.edges[first_untried..=edge].rotate_right(1);
            first_untried += 1;
            self.graph.nodes[index].tried += 1;
        }
        if self.graph.nodes[index].tried > 0 {
            self.graph.nodes[index].proof =
                self.results.solve(&self.graph.edges[node.edges()], mover);
        }
    }

    /// `proof` is that of the position where the simulation ended.
    fn backpropagate(&mut self, estimate: &Estimate, mut proof: Option<Proof>) {
        for &Step { node, edge, mover, certain_moves } in self.path.iter().rev() {
            let utility = estimate.utilities[mover];
            let edge = &mut self.graph.edges[edge];
            edge.visits = edge.visits.saturating_add(1);
            edge.mean += (utility - edge.mean) / edge.visits as f32;
            let node = &mut self.graph.nodes[node];
            record(node, utility);
            proof = proof.zip(certain_moves).map(|(proof, moves)| proof.earlier_by(moves));
            if let Some(found) = proof {
                edge.proof = proof;
                edge.mean = self.results.estimate(found).utilities[mover];
                node.proof = self.results.solve(&self.graph.edges[node.edges()], mover);
                proof = node.proof;
            }
        }
    }

    fn remember_line(&mut self, estimate: &Estimate) {
        let utility = |estimate: &Estimate| estimate.utilities[PlayerId::FIRST];
        if self.best_line.as_ref().is_some_and(|(_, best)| utility(best) >= utility(estimate)) {
            return;
        }
        let Some(last) = self.path.last().map(|step| &self.graph.edges[step.edge]) else { return };
        let rest: Vec<G::Move> = match self.estimator.continuation() {
            Some(rest) => rest.iter().map(|&(_, mv)| mv).collect(),
            None if last.proof.is_some() => self.line_after(last).collect(),
            None => return,
        };
        let line = self.path.iter().map(|step| self.graph.edges[step.edge].mv).chain(rest);
        self.best_line = Some((line.collect(), *estimate));
    }

    /// The play that is expected after `edge`, until chance acts.
    pub(super) fn line_after<'a>(
        &'a self,
        edge: &'a Edge<G::Move>,
    ) -> impl Iterator<Item = G::Move> {
        let reply = |edge: &&'a Edge<G::Move>| {
            let node = &self.graph.nodes[edge.child()?];
            let mut edges = self.graph.edges[node.tried_edges()].iter();
            match node.proof {
                Some(_) => edges.find(|edge| edge.proof == node.proof),
                None => edges.max_by_key(|edge| edge.visits),
            }
        };
        std::iter::successors(Some(edge), reply).skip(1).map(|edge| edge.mv)
    }
}

/// Welford's update.
#[inline]
fn record(node: &mut Node, utility: f32) {
    node.visits = node.visits.saturating_add(1);
    let weight = 1.0 / node.visits as f32;
    let difference = utility - node.mean;
    node.mean += difference * weight;
    node.variance += (difference * (utility - node.mean) - node.variance) * weight;
}
