//! A game's training, with its types erased.

use std::sync::Arc;

use parlour_game_core::{Actor, Game, Rng, Setup, Timeline};

use super::duel::Duel;
use super::policy_gradient::practise;
use super::samples::TypedSamples;
use super::training::Trained;
use super::{
    Forecasts, Overrides, Pool, Practice, Reading, Record, Samples, Shape, TrainError, Trainee,
    forecasts, game,
};
use crate::model::{Hyperparameters, Layout, Network, Networks, Unfit, Weights};
use crate::{Agent, Bot, Budget, Idea, catch_crash};

/// The softmax temperature at which an opening's moves are sampled.
const OPENING_TEMPERATURE: f32 = 1.2;

pub(crate) type NewAgent<G> = Arc<dyn Fn() -> Box<dyn Agent<G>> + Send + Sync>;

/// The chances that are calibrated come from this many times the work of self-play, and from at least the second number.
/// With less, a game with secrets sees so few deals that their scatter passes for overconfidence. With much more, there is
/// time for too few games.
const FORECAST_WORK: (u64, u64) = (3, 100);

/// Makes a level from the number of its rung, `strong` and the game's networks.
type NewLevel<G> = Box<
    dyn Fn(usize, &dyn Fn() -> Box<dyn Agent<G>>, &Networks) -> (Box<dyn Agent<G>>, Budget)
        + Send
        + Sync,
>;

pub(crate) struct TypedTrainee<G: Game> {
    pub(crate) level: NewLevel<G>,
    pub(crate) overrides: Overrides,
    pub(crate) trained: Arc<Trained<G>>,
    pub(crate) untrained: NewAgent<G>,
    pub(crate) networks: Networks,
    pub(crate) ideas: Vec<Idea<G>>,
}

impl<G: Game> TypedTrainee<G> {
    /// Runs the rules where a crash could not be reported later.
    pub(crate) fn checked(self) -> Result<Self, TrainError> {
        let Trained { method, auxiliary, .. } = &*self.trained;
        catch_crash(|| (self.trained.fingerprint(), auxiliary.score_unit(&**method)))?;
        Ok(self)
    }

    pub(super) fn agent(&self, weights: &Weights) -> Box<dyn Agent<G>> {
        self.trained.method.agent(weights, &self.networks)
    }

    /// `weights` tell the luck of each draw, where nothing is secret.
    fn duel(&self, weights: Option<&Weights>, start: &Timeline<G>) -> Duel<G> {
        let weights = weights.filter(|_| !G::HAS_SECRETS);
        Duel { judge: weights.map(|it| self.trained.method.analyst(it, false, start)) }
    }

    fn shapes_of(&self, layout: Option<&Layout>) -> Vec<Shape> {
        let Trained { method, auxiliary, .. } = &*self.trained;
        let mut shapes =
            method.shapes(layout).expect("weights that fit have the layout that is needed");
        if !G::HAS_SECRETS {
            shapes[0].outputs += auxiliary.outputs(&**method);
        }
        shapes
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
        let networks = self.shapes_of(layout.as_ref()).into_iter().map(|shape| network(shape, rng));
        Ok(Weights::new(self.fingerprint(), layout.map(Arc::new), networks.collect()))
    }

    fn shapes(&self, weights: &Weights) -> Vec<Shape> {
        self.shapes_of(weights.layout.as_deref())
    }

    fn with_networks(&self, weights: &Weights, networks: Vec<Network>) -> Weights {
        Weights::new(self.fingerprint(), weights.layout.clone(), networks)
    }

    fn is_on_policy(&self) -> bool {
        G::HAS_SECRETS
    }

    fn practise(
        &self,
        weights: &Weights,
        magnet: &Arc<Network>,
        examples: usize,
        progress: f32,
        rng: &mut Rng,
    ) -> Result<Practice, TrainError> {
        let method = &self.trained.method;
        // The constant spares other games the compiling of this.
        if G::HAS_SECRETS
            && let Some(network) = method.actor_critic(weights)
        {
            let setups = |rng: &mut Rng| method.random_setup(rng);
            return Ok(catch_crash(|| {
                practise(network, magnet.clone(), setups, examples, progress, rng)
            })?);
        }
        Err(TrainError::Secrets)
    }

    fn play(&self, pool: &Pool, rng: &mut Rng) -> Result<Vec<Record>, TrainError> {
        if G::HAS_SECRETS {
            return Err(TrainError::OnPolicy);
        }
        catch_crash(|| game::play(self, pool, rng))?
    }

    fn samples(
        &self,
        weights: &Weights,
        records: &[Record],
    ) -> Result<Box<dyn Samples>, TrainError> {
        let replay = || TypedSamples::of(self.trained.clone(), weights.clone(), records);
        Ok(Box::new(catch_crash(replay).ok().flatten().ok_or(TrainError::ForeignRecord)?))
    }

    fn play_pair(
        &self,
        players: [Option<&Weights>; 2],
        budget: &Budget,
        seed: u64,
    ) -> Result<f32, TrainError> {
        let method = &self.trained.method;
        let [first, second] = players.map(|weights| {
            move || (weights.map_or_else(&*self.untrained, |it| self.agent(it)), budget.clone())
        });
        let mut rng = Rng::new(seed);
        catch_crash(|| {
            let start = Timeline::new(method.random_setup(&mut rng), rng.next_u64());
            self.duel(players[0], &start).play_pair(start, [&first, &second], &mut rng)
        })?
    }

    fn play_levels(&self, weights: &Weights, number: usize, seed: u64) -> Result<f32, TrainError> {
        let networks = &self.networks.with_main(weights.network.clone());
        let [upper, lower] = [number, number - 1]
            .map(|number| move || (self.level)(number, &|| self.agent(weights), networks));
        let mut rng = Rng::new(seed);
        catch_crash(|| {
            let start = Timeline::new(Setup::standard::<G>(), rng.next_u64());
            self.duel(Some(weights), &start).play_pair(start, [&upper, &lower], &mut rng)
        })?
    }

    fn forecasts(&self, weights: &Weights, seed: u64) -> Result<Forecasts, TrainError> {
        let nodes = (FORECAST_WORK.0 * self.hyperparameters().simulations).max(FORECAST_WORK.1);
        let mut rng = Rng::new(seed);
        catch_crash(|| {
            let bot = Bot::new(self.agent(weights), Budget::nodes(nodes), Rng::new(rng.next_u64()));
            forecasts::play(bot, &mut rng)
        })?
    }

    fn overrides(&self) -> Overrides {
        self.overrides
    }

    fn reading(&self, weights: &Weights) -> Result<Option<Reading>, TrainError> {
        Ok(catch_crash(|| self.trained.method.reading(weights.layout.as_deref()?))?)
    }

    fn sample_opening(
        &self,
        weights: &Weights,
        mut moves: usize,
        rng: &mut Rng,
    ) -> Result<Vec<String>, TrainError> {
        if G::HAS_SECRETS {
            return Err(TrainError::OnPolicy);
        }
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
