//! Training a game that has its own encoding, by the graph search.

use std::sync::Arc;

use parlour_game_core::{Actor, Outcome, Rng, Setup, Timeline};

use super::Weights;
use super::layout::Layout;
use super::method::{Analysis, Analyst, Method, Sample, Values, padded};
use crate::features::{mix, mix_planes};
use crate::graph::{Candidates, Evaluator, GraphSearch, Tuning};
use crate::network::{Encoded, Encoding, Network, PLANE_BITS};
use crate::self_play::{Example, Head, Shape, TrainError};
use crate::{Agent, Budget};

/// The share of the priors at the root that is noise.
const NOISE_SHARE: f32 = 0.2;

/// The number of random moves that get the noise.
const NOISY_MOVES: usize = 6;

/// How one game's self-play differs from another's.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hyperparameters {
    /// The simulations for a move.
    pub simulations: u64,
    /// A game that lasts this many moves, chance included, is broken off.
    pub max_moves: usize,
    /// The softmax temperature of the priors. At 1, a move that is a little better would come to be
    /// the only one tried.
    pub temperature: f32,
    /// The λ of the TD(λ) value targets after the best move, and after any other. More is less
    /// biased and more noisy.
    pub lambda: (f32, f32),
    /// The share of the games in which some seats go to an earlier network or a scripted player.
    pub sparring_share: f32,
    /// The share of those games in which the partner takes one seat, and not all but one.
    pub lone_partner_share: f32,
    /// Whether the values say how such games really go, and not how they would go with good play. Among
    /// several rivals, it is a mistake to count on others to stop the leader. Games for two are exempt.
    pub learns_sparring: bool,
    /// Multiplies the weight decay. Noisier targets need more.
    pub decay: f32,
    /// Multiplies the learning rate. Exact targets are fitted more finely with less.
    pub rate: f32,
    /// About how many times each position is learned from. Too many would learn the games by heart.
    pub reuse: f32,
    /// The weights are a moving average over about so many generations, which cancels the noise of each.
    pub averaged_generations: f32,
    /// The width of the network's first layer, a multiple of 128. More is wiser and slower.
    pub sums: usize,
}

impl Default for Hyperparameters {
    fn default() -> Self {
        Self {
            simulations: 200,
            max_moves: 4000,
            temperature: 1.5,
            lambda: (0.8, 0.0),
            sparring_share: 0.0,
            lone_partner_share: 0.5,
            learns_sparring: false,
            decay: 1.0,
            rate: 1.0,
            reuse: 8.0,
            averaged_generations: 1.0,
            sums: 256,
        }
    }
}

impl Hyperparameters {
    /// The usual ones for [expectimax](crate::expectimax), whose targets hold hardly any noise.
    pub fn for_expectimax() -> Self {
        Self { simulations: 1, lambda: (0.85, 0.0), decay: 0.1, rate: 0.5, ..Self::default() }
    }
}

/// A game of up to `N` players that is trained with its own [`Encoding`] and [`Evaluator`].
pub trait GraphTraining<const N: usize>: Encoding {
    /// What runs the network in a search.
    type Evaluator: Evaluator<Self, N> + 'static;

    /// The numbers of players that it is trained for. One that is repeated gets more games.
    const PLAYERS: &'static [usize];

    /// The set-up of a training game: one of the [`PLAYERS`](Self::PLAYERS) with the default options,
    /// unless this is replaced.
    fn random_setup(rng: &mut Rng) -> Setup {
        let setup = rng.pick(Self::PLAYERS).and_then(|it| Setup::of::<Self>(it, &[]).ok());
        setup.unwrap_or_else(Setup::standard::<Self>)
    }

    /// The evaluator with these weights.
    fn evaluator(network: Arc<Network>) -> Self::Evaluator;

    /// How its self-play goes.
    fn hyperparameters() -> Hyperparameters {
        Hyperparameters::default()
    }

    /// How its search is tuned.
    fn tuning() -> Tuning {
        Tuning::default()
    }

    /// `strong` with these weights. It must also play the set-ups that are not trained.
    fn agent(network: Arc<Network>) -> Box<dyn Agent<Self>> {
        Box::new(GraphSearch::new(Self::evaluator(network), Self::tuning()))
    }

    /// Opponents whose style self-play would never come up with.
    fn scripted_players(_network: &Arc<Network>) -> Vec<Box<dyn Agent<Self>>> {
        Vec::new()
    }
}

pub(super) struct ByEncoding<const N: usize>;

impl<G: GraphTraining<N>, const N: usize> Method<G> for ByEncoding<N> {
    fn hyperparameters(&self) -> Hyperparameters {
        G::hyperparameters()
    }

    fn player_counts(&self) -> Vec<usize> {
        G::PLAYERS.to_vec()
    }

    fn random_setup(&self, rng: &mut Rng) -> Setup {
        G::random_setup(rng)
    }

    fn digest(&self, position: &G, _: usize, _: G::Move) -> u64 {
        let mut encoded = Encoded::default();
        encoded.set(position, 0);
        let terms = encoded.terms.iter().map(|terms| terms.map(u64::from).into_iter().fold(0, mix));
        terms.fold(mix_planes(&encoded.planes), u64::wrapping_add)
    }

    fn design(&self, _: &mut Rng) -> Result<(Option<Layout>, Shape), TrainError> {
        let sums = G::hyperparameters().sums;
        Ok((None, Shape { inputs: G::PLANES * PLANE_BITS, sums, outputs: G::OUTPUTS }))
    }

    fn fits(&self, Weights { network, .. }: &Weights) -> bool {
        network.inputs() == G::PLANES * PLANE_BITS && network.outputs() >= G::OUTPUTS
    }

    fn agent(&self, weights: &Weights) -> Box<dyn Agent<G>> {
        G::agent(weights.network.clone())
    }

    fn analyst(&self, weights: &Weights, _: bool, _: &Timeline<G>) -> Box<dyn Analyst<G>> {
        let evaluator = G::evaluator(weights.network.clone());
        let tuning = Tuning { temperature: G::hyperparameters().temperature, ..G::tuning() };
        Box::new(GraphAnalyst { search: GraphSearch::new(evaluator.clone(), tuning), evaluator })
    }

    fn scripted_players(&self, weights: &Weights) -> Vec<Box<dyn Agent<G>>> {
        G::scripted_players(&weights.network)
    }

    fn code(&self, position: &G, mv: G::Move) -> u32 {
        position.code(mv).into()
    }

    fn decode(&self, position: &G, code: u32) -> Option<G::Move> {
        Some(position.decode(code.try_into().ok()?)).filter(|&mv| position.check(mv).is_ok())
    }

    fn example(&self, _: &Weights, sample: &Sample<G>, rng: &mut Rng, example: &mut Example) {
        let mut encoded = Encoded::default();
        encoded.set(&sample.position, rng.below(G::SYMMETRIES));
        let seats = sample.position.seats();
        let in_order =
            |values: &Values| std::array::from_fn(|n| values[(encoded.first_seat + n) % seats]);
        let share = |&code: &u16| {
            sample
                .policy
                .iter()
                .find(|entry| entry.0 == u32::from(code))
                .map_or(0.0, |entry| entry.1)
        };
        *example = Example {
            head: Head::Softmax(seats),
            values: in_order(&sample.values),
            value_bias: in_order(&encoded.value_bias),
            shares: encoded.moves.iter().map(share).collect(),
            planes: encoded.planes,
            terms: encoded.terms,
        };
    }
}

struct GraphAnalyst<G: GraphTraining<N>, const N: usize> {
    evaluator: G::Evaluator,
    search: GraphSearch<G, G::Evaluator, N>,
}

impl<G: GraphTraining<N>, const N: usize> GraphAnalyst<G, N> {
    /// The network's value, averaged over whatever chance does first.
    fn expected(&mut self, position: &G) -> Values {
        if let Some(outcome) = position.outcome() {
            return self.result(position, outcome);
        }
        if position.actor() != Actor::Chance {
            return padded(&self.evaluator.evaluate(position, &mut Candidates::default()));
        }
        let mut sums = Values::default();
        let mut total = 0.0;
        for mv in position.moves() {
            let mut next = position.clone();
            let weight = position.chance_weight(mv) as f32;
            next.apply(mv);
            sums.iter_mut().zip(self.expected(&next)).for_each(|(sum, it)| *sum += weight * it);
            total += weight;
        }
        sums.map(|sum| sum / total)
    }
}

impl<G: GraphTraining<N>, const N: usize> Analyst<G> for GraphAnalyst<G, N> {
    fn search(&mut self, game: &Timeline<G>, rng: &mut Rng) -> Analysis<G::Move> {
        let seen = game.seen_by(game.actor().player());
        let budget = Budget::nodes(G::hyperparameters().simulations);
        let noise = |priors: &mut _| add_root_noise(priors, rng);
        let found = self.search.analyse(seen.positions(), &game.position().moves(), &budget, noise);
        let is_settled = found[0].value.proven_within.is_some();
        let policy = match is_settled {
            true => vec![(found[0].mv, 1.0)],
            false => found.iter().map(|stats| (stats.mv, stats.share)).collect(),
        };
        Analysis { policy, values: padded(&found[0].value.payoffs), is_settled }
    }

    fn policy(&mut self, position: &G) -> Vec<(G::Move, f32)> {
        let mut candidates = Candidates::default();
        self.evaluator.evaluate(position, &mut candidates);
        candidates.iter().map(|(code, score)| (position.decode(code), score)).collect()
    }

    fn result(&mut self, position: &G, outcome: Outcome) -> Values {
        padded(&self.evaluator.finish(position, &outcome).payoffs)
    }

    fn forced(&mut self, position: &G) -> Option<G::Move> {
        self.evaluator.forced(position)
    }

    fn luck(&mut self, before: &G, after: &G) -> Values {
        let before = self.expected(before);
        let after = self.expected(after);
        std::array::from_fn(|seat| after[seat] - before[seat])
    }

    fn learns(&mut self, position: &G, _: &mut Rng) -> bool {
        position.actor() != Actor::Chance
    }
}

/// Half of the noisy moves are drawn from the likelier ones, which come first.
fn add_root_noise(priors: &mut [(u16, f32)], rng: &mut Rng) {
    priors.iter_mut().for_each(|(_, prior)| *prior *= 1.0 - NOISE_SHARE);
    for draw in 0..NOISY_MOVES {
        let among = if draw % 2 == 0 { priors.len() } else { priors.len().min(20) };
        priors[rng.below(among)].1 += NOISE_SHARE / NOISY_MOVES as f32;
    }
}
