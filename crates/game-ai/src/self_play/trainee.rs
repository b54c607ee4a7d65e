//! A game's training, with its types erased.

use std::sync::Arc;

use parlour_game_core::{Actor, Game, Rng, Setup, Timeline};

use super::method::{Method, Sample};
use super::training::Trained;
use super::{Example, Pool, Record, Samples, Shape, TrainError, Trainee, duel, game};
use crate::model::{Hyperparameters, Network, Networks, Unfit, Weights};
use crate::{Agent, Budget, Idea, catch_crash};

/// The softmax temperature at which an opening's moves are sampled.
const OPENING_TEMPERATURE: f32 = 1.2;

pub(crate) type NewAgent<G> = Arc<dyn Fn() -> Box<dyn Agent<G>> + Send + Sync>;

pub(crate) struct TypedTrainee<G: Game> {
    pub(crate) trained: Arc<Trained<G>>,
    pub(crate) untrained: NewAgent<G>,
    pub(crate) networks: Networks,
    pub(crate) ideas: Vec<Idea<G>>,
}

impl<G: Game> TypedTrainee<G> {
    pub(super) fn agent(&self, weights: &Weights) -> Box<dyn Agent<G>> {
        self.trained.method.agent(weights, &self.networks)
    }
}

impl<G: Game> Trainee for TypedTrainee<G> {
    fn fingerprint(&self) -> u64 {
        self.trained.fingerprint()
    }

    fn hyperparameters(&self) -> Hyperparameters {
        self.trained.method.hyperparameters()
    }

    fn shipped(&self) -> Result<Weights, Unfit> {
        self.trained.weights().cloned()
    }

    fn read(&self, file: &[u8]) -> Result<Weights, Unfit> {
        self.trained.read(file)
    }

    fn new_weights(
        &self,
        rng: &mut Rng,
        network: &dyn Fn(Shape, &mut Rng) -> Network,
    ) -> Result<Weights, TrainError> {
        let layout = catch_crash(|| self.trained.method.survey(rng))??;
        let shape =
            self.trained.method.shape(layout.as_ref()).expect("a survey gives what is needed");
        let network = network(shape, rng).into();
        Ok(Weights { fingerprint: self.fingerprint(), layout: layout.map(Arc::new), network })
    }

    fn play(&self, pool: &Pool, rng: &mut Rng) -> Result<Record, TrainError> {
        catch_crash(|| game::play(self, pool, rng))?
    }

    fn samples(
        &self,
        weights: &Weights,
        records: &[Record],
    ) -> Result<Box<dyn Samples>, TrainError> {
        let method = self.trained.method.clone();
        let mut samples = Vec::new();
        let replay = || records.iter().try_for_each(|record| record.replay(&mut samples));
        catch_crash(replay).ok().flatten().ok_or(TrainError::ForeignRecord)?;
        samples.shrink_to_fit();
        Ok(Box::new(TypedSamples { method, weights: weights.clone(), samples }))
    }

    fn play_pair(
        &self,
        players: [Option<&Weights>; 2],
        budget: &Budget,
        seed: u64,
    ) -> Result<usize, TrainError> {
        let method = &self.trained.method;
        let [first, second] = players
            .map(|weights| move || weights.map_or_else(&*self.untrained, |it| self.agent(it)));
        let mut rng = Rng::new(seed);
        catch_crash(|| {
            let start = Timeline::new(method.random_setup(&mut rng), rng.next_u64());
            duel::play_pair(start, [&first, &second], budget, &mut rng)
        })?
    }

    fn sample_opening(
        &self,
        weights: &Weights,
        mut moves: usize,
        rng: &mut Rng,
    ) -> Result<Vec<String>, TrainError> {
        let mut game = Timeline::<G>::new(Setup::standard::<G>(), rng.next_u64());
        let mut analyst = self.trained.method.analyst(weights, false, &game);
        let mut list = Vec::new();
        loop {
            let position = game.position();
            let mv = match game.actor() {
                Actor::Chance => position.random_move(rng, &mut Vec::new()),
                Actor::Player(_) if moves > 0 => {
                    moves -= 1;
                    game::sample_policy(&mut *analyst, position, OPENING_TEMPERATURE, rng)
                }
                _ => return Ok(list),
            };
            list.push(position.notation(mv));
            game.play(mv)?;
        }
    }
}

struct TypedSamples<G: Game> {
    method: Arc<dyn Method<G>>,
    weights: Weights,
    samples: Vec<Sample<G>>,
}

impl<G: Game> Samples for TypedSamples<G> {
    fn count(&self) -> usize {
        self.samples.len()
    }

    /// A position that owns memory is taken to need a byte for each input of the network.
    fn bytes(&self) -> usize {
        const ALLOCATION: usize = 16;
        let owned = if std::mem::needs_drop::<G>() { self.weights.network.inputs() } else { 0 };
        let bytes =
            |it: &Sample<G>| size_of_val(it) + size_of_val(&*it.policy) + ALLOCATION + owned;
        self.samples.iter().map(bytes).sum()
    }

    fn example(&self, index: usize, rng: &mut Rng) -> Example {
        self.method.example(&self.weights, &self.samples[index], rng)
    }
}
