//! Training a game by its own encoding.

use std::marker::PhantomData;
use std::sync::Arc;

use parlour_game_core::{Rng, Setup, Timeline};

use super::analyst::{Analyst, GraphAnalyst};
use super::method::{Method, Sample};
use super::{Example, Shape};
use crate::Agent;
use crate::evaluators::Inference;
use crate::model::{
    Encoded, Encoding, Head, Hyperparameters, Layout, Network, Networks, PLANE_BITS, Values,
    Weights, mix, mix_planes,
};
use crate::search::{Evaluator, GraphSearch};

/// How a game with its own [`Encoding`] is trained. Implement it for the game, and for a type of your
/// own for each further network.
pub trait GraphTraining<G: Encoding = Self>: 'static {
    /// The numbers of players that it is trained for. One that is repeated gets more games.
    const PLAYERS: &'static [usize];

    /// The set-up of a training game: one of the [`PLAYERS`](Self::PLAYERS) with the default options,
    /// unless this is replaced.
    fn random_setup(rng: &mut Rng) -> Setup {
        let setup = rng.pick(Self::PLAYERS).and_then(|it| Setup::of::<G>(it, &[]).ok());
        setup.unwrap_or_else(Setup::standard::<G>)
    }

    /// What runs `network` in a search.
    fn evaluator(network: Arc<Network>) -> impl Evaluator<G> + 'static {
        Inference::new(network)
    }

    /// How its self-play goes.
    fn hyperparameters() -> Hyperparameters {
        Hyperparameters::default()
    }

    /// `strong` with `network`, which takes the place of its like among the game's `networks`. It must
    /// also play the set-ups that are not trained.
    fn agent(network: Arc<Network>, _networks: &Networks) -> Box<dyn Agent<G>> {
        Box::new(GraphSearch::new(Self::evaluator(network)))
    }

    /// Opponents whose style self-play would never come up with. The game's
    /// [ideas](crate::Ais::ideas) join them.
    fn scripted_players() -> Vec<Box<dyn Agent<G>>> {
        Vec::new()
    }
}

pub(super) struct ByEncoding<T>(pub(super) PhantomData<fn() -> T>);

impl<G: Encoding, T: GraphTraining<G>> Method<G> for ByEncoding<T> {
    fn hyperparameters(&self) -> Hyperparameters {
        T::hyperparameters()
    }

    fn player_counts(&self) -> Vec<usize> {
        T::PLAYERS.to_vec()
    }

    fn random_setup(&self, rng: &mut Rng) -> Setup {
        T::random_setup(rng)
    }

    fn digest(&self, position: &G, _: usize, _: G::Move, planes: usize) -> u64 {
        let mut encoded = Encoded::default();
        encoded.set(position, 0);
        encoded.planes.truncate(planes);
        let terms = encoded.terms.iter().map(|terms| terms.map(u64::from).into_iter().fold(0, mix));
        terms.fold(mix_planes(&encoded.planes), u64::wrapping_add)
    }

    fn shapes(&self, _: Option<&Layout>) -> Option<Vec<Shape>> {
        let accumulator_width = T::hyperparameters().accumulator_width;
        Some(vec![Shape::new(G::PLANES * PLANE_BITS, accumulator_width, G::OUTPUTS)])
    }

    fn agent(&self, weights: &Weights, networks: &Networks) -> Box<dyn Agent<G>> {
        T::agent(weights.network.clone(), networks)
    }

    fn analyst(&self, weights: &Weights, _: bool, _: &Timeline<G>) -> Box<dyn Analyst<G>> {
        let network = T::evaluator(weights.network.clone());
        GraphAnalyst::boxed(network.clone(), network, None, T::hyperparameters())
    }

    fn scripted_players(&self) -> Vec<Box<dyn Agent<G>>> {
        T::scripted_players()
    }

    fn example(&self, _: &Weights, sample: &Sample<G>, rng: &mut Rng) -> Example {
        let mut encoded = Encoded::default();
        encoded.set(&sample.position, rng.below(G::SYMMETRIES));
        let seats = sample.position.seats();
        let in_order =
            |values: &Values| std::array::from_fn(|n| values[(encoded.first_seat + n) % seats]);
        Example {
            head: Head::Softmax(seats),
            values: in_order(&sample.values),
            value_bias: in_order(&encoded.value_bias),
            policy: sample.shares(&encoded.moves),
            planes: encoded.planes,
            terms: encoded.terms,
            first_seat: encoded.first_seat,
            ..Example::default()
        }
    }
}
