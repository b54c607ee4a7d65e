//! The computer players that a game offers, by name.

use std::sync::Arc;
use std::time::Duration;

use parlour_game_core::{Game, PlayerId, Rng};

use super::calibration::Calibrated;
use super::careful::Careful;
use super::levels::FIRST_CAREFUL_LEVEL;
use super::mcts::Mcts;
use super::variety::Varied;
use super::{Level, Random};
use crate::evaluators::{Evaluation, Playouts};
use crate::model::{Measured, Networks};
use crate::one_idea::{Idea, OneIdea};
use crate::search::GraphSearch;
use crate::self_play::training::{Trained, Training};
use crate::self_play::{NewAgent, Overrides, TrainError, Trainee, TypedTrainee};
use crate::{Agent, Bot, Budget, Features, LEVELS};

/// The time for a move of a player that is given no other limit.
pub const USUAL_TIME: Duration = Duration::from_secs(1);

/// About what lies between two derived levels, in Elo.
const USUAL_RATING_STEP: u16 = 170;

type NewLevel<G> = Arc<dyn Fn(usize, &Networks) -> Option<Level<G>> + Send + Sync>;

/// A game's computer players. By default `strong` is a search that needs only the rules, and there
/// is no `classic`.
///
/// ```
/// # use parlour_game_core::{example::Nim, *};
/// # use parlour_game_ai::*;
/// let ais = Ais::<Nim>::default().levels(|level| Level::new(Random, 1 << level));
/// assert_eq!(ais.bot("level3", Rng::new(0)).unwrap().budget().nodes, Some(8));
/// ```
#[derive(Clone)]
pub struct Ais<G: Game> {
    classic: Option<NewAgent<G>>,
    /// `strong`, whatever the weights.
    strong: Option<NewAgent<G>>,
    /// `strong`, unless there are weights.
    untrained: NewAgent<G>,
    trained: Option<Arc<Trained<G>>>,
    /// The networks beside the main one, by name.
    also_trained: Vec<(&'static str, Arc<Trained<G>>)>,
    others: Vec<(&'static str, NewAgent<G>)>,
    offered: Vec<&'static str>,
    ideas: Vec<(&'static str, Idea<G>)>,
    levels: Option<NewLevel<G>>,
    sharpness: Option<fn(&G) -> f32>,
    ratings: Option<[u16; LEVELS]>,
    mistake_of_a_turn: Option<fn(&G) -> f32>,
    accepts: fn(&G, G::Move) -> bool,
}

impl<G: Game> Default for Ais<G> {
    fn default() -> Self {
        Self {
            classic: None,
            strong: None,
            untrained: boxing(|| GraphSearch::new(Playouts::new(None))),
            trained: None,
            also_trained: Vec::new(),
            others: Vec::new(),
            offered: Vec::new(),
            ideas: Vec::new(),
            levels: None,
            sharpness: None,
            ratings: None,
            mistake_of_a_turn: None,
            accepts: |_, _| true,
        }
    }
}

fn boxing<G: Game, A: Agent<G> + 'static>(
    new: impl Fn() -> A + Send + Sync + 'static,
) -> NewAgent<G> {
    Arc::new(move || Box::new(new()))
}

impl<G: Game> Ais<G> {
    /// Adds the game's rule-of-thumb player.
    pub fn classic<A: Agent<G> + 'static>(self, new: fn() -> A) -> Self {
        Self { classic: Some(boxing(new)), ..self }
    }

    /// Replaces `strong`, even in a game that has weights.
    pub fn strong<A: Agent<G> + 'static>(self, new: fn() -> A) -> Self {
        Self { strong: Some(boxing(new)), ..self }
    }

    /// Replaces `strong` until there are weights, which must beat this player to be written.
    pub fn untrained<A: Agent<G> + 'static>(self, new: fn() -> A) -> Self {
        Self { untrained: boxing(new), ..self }
    }

    /// Makes the untrained player a search that goes by `evaluate`, which says how well a player stands. More
    /// is better, in any unit. With no opponent, it is the final score to expect, or without
    /// scores the chance of winning.
    pub fn evaluation(self, evaluate: fn(&G, PlayerId) -> f32) -> Self {
        Self { untrained: boxing(move || GraphSearch::new(Evaluation::new(evaluate))), ..self }
    }

    /// Lets `cargo train` train the game, and makes `strong` the network in `weights`. While they are
    /// empty, or were trained on other rules, `strong` is what it would be without them. That player
    /// is always there as `untrained`.
    pub fn trained(self, weights: &'static [u8]) -> Self
    where
        G: Features,
        G::Move: Features,
    {
        self.trained_with(Training::derived(), weights)
    }

    /// Like [`trained`](Self::trained), with more for the network to go by.
    pub fn trained_with(self, training: Training<G>, weights: &'static [u8]) -> Self {
        Self { trained: Some(Arc::new(Trained::new(training, weights))), ..self }
    }

    /// Lets `cargo train GAME --network NAME` train a further network, for set-ups that the main one
    /// does not know. Its `weights` are the file `NAME.bin`, and it is among the game's [`Networks`].
    pub fn also_trained(
        mut self,
        name: &'static str,
        training: Training<G>,
        weights: &'static [u8],
    ) -> Self {
        self.also_trained.push((name, Arc::new(Trained::new(training, weights))));
        self
    }

    /// Adds a player of the game's own, whose `name` is in lower case.
    pub fn also<A: Agent<G> + 'static>(
        mut self,
        name: &'static str,
        new: impl Fn() -> A + Send + Sync + 'static,
    ) -> Self {
        self.others.push((name, boxing(new)));
        self
    }

    /// Lists the player called `name` among the launcher's opponents, after the levels.
    pub fn offer(mut self, name: &'static str) -> Self {
        self.offered.push(name);
        self
    }

    /// Replaces levels 1 to 7, which are otherwise `strong` with little work and some lapses.
    pub fn levels(self, level: fn(usize) -> Level<G>) -> Self {
        Self { levels: Some(Arc::new(move |number, _| Some(level(number)))), ..self }
    }

    /// Like [`levels`](Self::levels), for levels that play by the game's networks. Where `level` gives
    /// none, as when its network is missing, the usual level plays.
    pub fn levels_with(self, level: fn(usize, &Networks) -> Option<Level<G>>) -> Self {
        Self { levels: Some(Arc::new(level)), ..self }
    }

    /// Adds players that are `strong` but for one [`Idea`] each, by name. They show whether it can be
    /// broken, and spar with it in training.
    pub fn ideas(mut self, ideas: &[(&'static str, Idea<G>)]) -> Self {
        self.ideas.extend(ideas);
        self
    }

    /// The networks whose weights fit the rules, for a view that shows what they think.
    pub fn checked_networks(&self) -> Networks {
        let main = self.trained.iter().map(|trained| (None, trained));
        let all = main.chain(self.also_trained.iter().map(|(name, it)| (Some(*name), it)));
        let fit = all.filter_map(|(name, it)| Some((name, it.weights().ok()?.network().clone())));
        Networks(fit.collect())
    }

    /// Says how many Elo points each level is above level 1, as matches have shown. A person's rating is
    /// measured against these. Without them, they are what training measured, or else 170 apart.
    pub fn rated(self, ratings: [u16; LEVELS]) -> Self {
        Self { ratings: Some(ratings), ..self }
    }

    /// Corrects the chances that `strong` states, by raising their odds to the power of a position's
    /// `sharpness`. Over 1 makes it surer of itself. `parlour-cli calibrate` finds the number for a set-up,
    /// which is held to 0.1 to 10. Without this, it is what training measured.
    pub fn calibrated(self, sharpness: fn(&G) -> f32) -> Self {
        Self { sharpness: Some(sharpness), ..self }
    }

    /// The [ratings](Self::rated) of the levels.
    pub fn ratings(&self) -> [u16; LEVELS] {
        let usual = || std::array::from_fn(|below| below as u16 * USUAL_RATING_STEP);
        self.ratings
            .or_else(|| Some(self.trained.as_ref()?.measured()?.ratings))
            .unwrap_or_else(usual)
    }

    /// Makes reviews judge whole turns, for a game whose single moves mean little. `mistake` gives the
    /// share of the win that a turn from a position must give away to count as one.
    pub fn reviewed_by_turn(self, mistake: fn(&G) -> f32) -> Self {
        Self { mistake_of_a_turn: Some(mistake), ..self }
    }

    /// What a turn from `position` must give away to be a mistake, if it is
    /// [reviewed by turn](Self::reviewed_by_turn).
    pub fn mistake_of_a_turn(&self, position: &G) -> Option<f32> {
        self.mistake_of_a_turn.map(|mistake| mistake(position))
    }

    /// Says which [concessions](Game::concessions) the computer players accept: those that they could not
    /// better by playing on. Without this they accept all.
    pub fn accepting(self, accepts: fn(&G, G::Move) -> bool) -> Self {
        Self { accepts, ..self }
    }

    /// Whether the computer players accept `concession` in `position`.
    pub fn accepts(&self, position: &G, concession: G::Move) -> bool {
        (self.accepts)(position, concession)
    }

    /// Every name that [`bot`](Self::bot) accepts.
    pub fn names(&self) -> Vec<String> {
        let classic = self.classic.as_ref().map(|_| "classic");
        let untrained = self.trained.as_ref().map(|_| "untrained");
        let named = ["random"]
            .into_iter()
            .chain(classic)
            .chain(["mcts"])
            .chain(untrained)
            .chain(["strong"]);
        let levels = (1..=LEVELS).map(|level| format!("level{level}"));
        let others = self.others.iter().map(|&(name, _)| name.into());
        let ideas = self.ideas.iter().map(|&(name, _)| name.into());
        named.map(String::from).chain(levels).chain(others).chain(ideas).collect()
    }

    /// Those of the names that are [offered](Self::offer).
    pub fn offered(&self) -> Vec<String> {
        self.names().into_iter().filter(|name| self.offered.contains(&name.as_str())).collect()
    }

    /// The player called `name` with its usual budget, if there is one, ready for one game with
    /// `rng` as its randomness.
    pub fn bot(&self, name: &str, rng: Rng) -> Option<Bot<G>> {
        if let Some(level) = (1..=LEVELS).find(|level| name == format!("level{level}")) {
            let (agent, usual) = if level == LEVELS {
                last_level(self.strongest())
            } else {
                let rung = self.measured().map_or(level as f32, |it| it.rungs[level - 1]);
                self.level(level, rung, &|| self.strongest(), &self.checked_networks())
            };
            return Some(Bot::new(agent, usual, rng));
        }
        let agent: Box<dyn Agent<G>> = match (name, &self.classic) {
            ("random", _) => Box::new(Random),
            ("classic", Some(classic)) => classic(),
            ("mcts", _) => Box::new(Mcts),
            ("untrained", _) if self.trained.is_some() => (self.untrained)(),
            ("strong", _) => self.strongest(),
            _ => match self.ideas.iter().find(|idea| idea.0 == name) {
                Some(&(_, idea)) => Box::new(OneIdea { idea, agent: self.strongest() }),
                None => self.others.iter().find(|other| other.0 == name)?.1(),
            },
        };
        Some(Bot::new(agent, Budget::time(USUAL_TIME), rng))
    }

    /// The names of the networks beside the main one. This is not promised.
    #[doc(hidden)]
    pub fn networks(&self) -> Vec<&'static str> {
        self.also_trained.iter().map(|&(name, _)| name).collect()
    }

    /// The game as the trainer takes it, for its main network or a named one. This is not promised.
    #[doc(hidden)]
    pub fn trainee(&self, network: Option<&str>) -> Result<Box<dyn Trainee>, TrainError> {
        let trained = match network {
            None => self.trained.clone().ok_or(TrainError::NotDeclared)?,
            Some(name) => {
                let named = self.also_trained.iter().find(|it| it.0 == name);
                named.ok_or_else(|| TrainError::NoSuchNetwork(self.networks()))?.1.clone()
            }
        };
        if !trained.is_fair {
            return Err(TrainError::Secrets);
        }
        if self.strong.is_some() {
            return Err(TrainError::StrongIsReplaced);
        }
        let ais = self.clone();
        let trainee = TypedTrainee {
            level: Box::new(move |number, strong, networks| match number {
                0 => ais.level(1, 1.0, strong, networks),
                _ if number > LEVELS => last_level(strong()),
                _ if ais.levels.is_some() => ais.level(number, number as f32, strong, networks),
                _ => ais.level(FIRST_CAREFUL_LEVEL, number as f32, strong, networks),
            }),
            overrides: Overrides {
                levels: self.levels.is_some(),
                ratings: self.ratings.is_some(),
                sharpness: self.sharpness.is_some(),
            },
            trained,
            untrained: self.untrained.clone(),
            networks: crate::catch_crash(|| self.checked_networks())?,
            ideas: self.ideas.iter().map(|&(_, idea)| idea).collect(),
        };
        Ok(Box::new(trainee.checked()?))
    }

    fn strongest(&self) -> Box<dyn Agent<G>> {
        let trained = self.trained.as_ref().filter(|trained| trained.is_fair);
        let by_weights =
            || Some(trained?.method.agent(trained?.weights().ok()?, &self.checked_networks()));
        let own = self.strong.as_ref().map(|new| new());
        let agent = own.or_else(by_weights).unwrap_or_else(&*self.untrained);
        let sharpness: Box<dyn Fn(&G) -> f32 + Send> = match (self.sharpness, self.measured()) {
            (Some(own), _) => Box::new(own),
            (_, Some(Measured { sharpness, .. })) if sharpness != 1.0 => {
                Box::new(move |_| sharpness)
            }
            _ => return agent,
        };
        Box::new(Calibrated { agent, sharpness })
    }

    /// What training measured, if its weights are what plays.
    fn measured(&self) -> Option<Measured> {
        let trained = self.trained.as_ref().filter(|_| self.strong.is_none())?;
        trained.measured().filter(|_| trained.weights().is_ok())
    }

    /// The game's own level of this `number`, or else `strong` held back to `rung`.
    fn level(
        &self,
        number: usize,
        rung: f32,
        strong: &dyn Fn() -> Box<dyn Agent<G>>,
        networks: &Networks,
    ) -> (Box<dyn Agent<G>>, Budget) {
        let own =
            self.levels.as_ref().filter(|_| number < LEVELS).and_then(|own| own(number, networks));
        let Level { agent, nodes } = own.unwrap_or_else(|| Level::derived(strong(), rung));
        (if number < FIRST_CAREFUL_LEVEL { agent } else { careful(agent) }, Budget::nodes(nodes))
    }
}

fn last_level<G: Game>(strong: Box<dyn Agent<G>>) -> (Box<dyn Agent<G>>, Budget) {
    (careful(strong), Budget::time(USUAL_TIME))
}

fn careful<G: Game>(agent: Box<dyn Agent<G>>) -> Box<dyn Agent<G>> {
    Box::new(Careful(Box::new(Varied(agent))))
}
