//! A network at work in one game of self-play.

use std::sync::Arc;

use parlour_game_core::{Actor, Game, Outcome, PlayerId, Rng, Timeline};

use crate::evaluators::Utility;
use crate::model::{Hyperparameters, Layout, Values, padded};
use crate::search::{Candidates, Evaluator, GraphSearch, Noise, Value, after, starts_deal};
use crate::{Budget, Turn};

/// The share of the priors at the root that is noise.
const NOISE_SHARE: f32 = 0.2;

/// The number of random moves that get the noise.
const NOISY_MOVES: usize = 6;

/// Half of those are drawn from this many of the likeliest.
const LIKELY_MOVES: usize = 20;

/// A quick search has the simulations of a full one divided by this.
const QUICK_DIVISOR: u64 = 4;

/// A derived network tells the luck of a draw that has at most this many outcomes.
const FEW_OUTCOMES: usize = 40;

/// What a search made of a position.
pub(crate) struct Analysis<M> {
    /// Moves with their shares of the search, best first.
    pub(crate) policy: Vec<(M, f32)>,
    pub(crate) values: Values,
    /// How far those are from what the network said without a search.
    pub(crate) surprise: f32,
    /// Whether the rest of the game has nothing to teach.
    pub(crate) is_settled: bool,
}

/// A move that was drawn at random.
pub(crate) struct Explored<G: Game> {
    pub(super) mv: G::Move,
    pub(super) is_best: bool,
}

/// How far apart two sets of values are.
pub(super) fn distance(one: &Values, other: &Values) -> f32 {
    one.iter().zip(other).map(|(a, b)| (a - b).abs()).sum()
}

pub(super) fn pick<T: Copy>(weights: &[(T, f32)], rng: &mut Rng) -> T {
    let chances: Vec<f32> = weights.iter().map(|&(_, weight)| weight).collect();
    weights[rng.pick_index(&chances)].0
}

pub(crate) trait Analyst<G: Game> {
    /// A search that `is_full` has noise at the root. Any other is quick, and is not learned from.
    fn search(&mut self, game: &Timeline<G>, is_full: bool, rng: &mut Rng) -> Analysis<G::Move>;

    /// The moves worth playing with their logits, without a search.
    fn policy(&mut self, position: &G, rng: &mut Rng) -> Vec<(G::Move, f32)>;

    /// What a finished game is worth.
    fn result(&mut self, position: &G, outcome: Outcome) -> Values;

    /// The mover's only move, if it is not worth a search.
    fn forced(&mut self, position: &G) -> Option<G::Move>;

    /// Drops the rest of a turn that it had planned.
    fn forget_turn(&mut self) {}

    /// What each player gained by the draw that led from `before` to `after`. It is 0 on average.
    fn luck(&mut self, before: &G, after: &G, rng: &mut Rng) -> Values;

    /// The part of `values` that is `player`'s share of the win, in a game with opponents.
    fn wins(&self, values: &Values, player: PlayerId) -> f32 {
        values[player.index()]
    }

    /// A move drawn by the latest search's `policy`.
    fn explore(&mut self, _position: &G, policy: &[(G::Move, f32)], rng: &mut Rng) -> Explored<G> {
        let mv = pick(policy, rng);
        Explored { mv, is_best: mv == policy[0].0 }
    }

    /// Whether the network is ever asked about `position`. If chance acts there, it is an
    /// afterstate: the first position after a player's move in which chance has a choice.
    fn learns(&mut self, position: &G, rng: &mut Rng) -> bool;
}

/// The graph search, whether the network's inputs are derived or written by hand.
pub(super) struct GraphAnalyst<G: Game, E, N> {
    search: GraphSearch<G, E>,
    /// It is asked outside the search, which may go by playouts.
    network: N,
    /// What the outputs of a derived network stand for. Those of any other are the payoffs.
    layout: Option<(Arc<Layout>, Utility)>,
    simulations: u64,
}

impl<G: Game, E: Evaluator<G> + 'static, N: Evaluator<G> + 'static> GraphAnalyst<G, E, N> {
    pub(super) fn boxed(
        evaluator: E,
        network: N,
        layout: Option<(Arc<Layout>, Utility)>,
        hyperparameters: Hyperparameters,
    ) -> Box<dyn Analyst<G>> {
        let mut search = GraphSearch::new(evaluator);
        search.temperature = Some(hyperparameters.temperature);
        Box::new(Self { search, network, layout, simulations: hyperparameters.simulations })
    }

    fn targets(&self, value: &Value) -> Values {
        match &self.layout {
            Some((layout, utility)) => layout.targets(value, utility),
            None => padded(value.payoffs.values()),
        }
    }

    /// Whether a derived network can value every outcome of the draw in `position`.
    fn is_small_draw(&self, position: &G) -> bool {
        let outcomes = position.moves();
        self.layout.as_ref().is_some_and(|(layout, _)| !layout.has_rounds)
            && outcomes.len() <= FEW_OUTCOMES
            && outcomes.iter().all(|&mv| after(position, mv).actor() != Actor::Chance)
    }

    /// The network's value, averaged over whatever chance does first.
    fn expected(&mut self, position: &G, rng: &mut Rng) -> Values {
        if let Some(outcome) = position.outcome() {
            return self.result(position, outcome);
        }
        if position.actor() != Actor::Chance {
            let value = self.network.evaluate(&mut position.clone(), rng);
            return self.targets(&value);
        }
        let mut sums = Values::default();
        let mut total = 0.0;
        for mv in position.moves() {
            let weight = position.chance_weight(mv) as f32;
            let values = self.expected(&after(position, mv), rng);
            sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += weight * value);
            total += weight;
        }
        sums.map(|sum| sum / total)
    }
}

impl<G: Game, E: Evaluator<G> + 'static, N: Evaluator<G> + 'static> Analyst<G>
    for GraphAnalyst<G, E, N>
{
    fn search(&mut self, game: &Timeline<G>, is_full: bool, rng: &mut Rng) -> Analysis<G::Move> {
        let seen = game.seen_by(game.actor().player());
        let moves = game.position().moves();
        let (simulations, noise): (_, Noise<G::Move>) = match is_full {
            true => (self.simulations, add_noise),
            false => (self.simulations.div_ceil(QUICK_DIVISOR), |_, _| {}),
        };
        let budget = Budget::nodes(simulations);
        let found = self.search.analyse_with_noise(&Turn::new(&seen, &moves, &budget), noise, rng);
        let values = self.targets(&found[0].value);
        Analysis {
            policy: found.iter().filter(|it| it.share > 0.0).map(|it| (it.mv, it.share)).collect(),
            surprise: distance(&values, &self.expected(game.position(), rng)),
            values,
            // No evaluator of a derived game proves endings, so its network must learn them.
            is_settled: found[0].value.proven_within.is_some() && self.layout.is_none(),
        }
    }

    fn policy(&mut self, position: &G, rng: &mut Rng) -> Vec<(G::Move, f32)> {
        let mut candidates = Candidates::default();
        self.network.expand(position, &mut candidates, rng);
        candidates.fill_if_empty(position, rng);
        candidates.iter().collect()
    }

    fn result(&mut self, position: &G, outcome: Outcome) -> Values {
        let value = self.network.finish(position, outcome);
        self.targets(&value)
    }

    fn forced(&mut self, position: &G) -> Option<G::Move> {
        position.formality().filter(|_| self.network.params().enumerates_chance)
    }

    fn luck(&mut self, before: &G, after: &G, rng: &mut Rng) -> Values {
        if !self.network.params().enumerates_chance && !self.is_small_draw(before) {
            return Values::default();
        }
        let before = self.expected(before, rng);
        let after = self.expected(after, rng);
        std::array::from_fn(|seat| after[seat] - before[seat])
    }

    fn learns(&mut self, position: &G, rng: &mut Rng) -> bool {
        match &self.layout {
            Some((layout, _)) if layout.has_rounds => starts_deal(position, rng, &mut Vec::new()),
            _ => position.actor() != Actor::Chance || !self.network.params().enumerates_chance,
        }
    }
}

fn add_noise<M>(priors: &mut [(M, f32)], rng: &mut Rng) {
    priors.iter_mut().for_each(|(_, prior)| *prior *= 1.0 - NOISE_SHARE);
    for draw in 0..NOISY_MOVES {
        let among = if draw % 2 == 0 { priors.len() } else { priors.len().min(LIKELY_MOVES) };
        priors[rng.below(among)].1 += NOISE_SHARE / NOISY_MOVES as f32;
    }
}
