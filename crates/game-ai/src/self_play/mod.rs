//! The part of training that needs a game's own types: playing it, and encoding its positions.
//!
//! This module serves `parlour-game-train`. It is not promised: any release may change it.

mod analyst;
mod auxiliary;
mod derived;
mod duel;
pub(crate) mod encoded;
mod fingerprint;
mod forecasts;
mod game;
mod method;
mod policy_gradient;
mod reading;
mod record;
mod roll_and_move;
mod samples;
mod survey;
mod trainee;
pub(crate) mod training;
mod value_targets;

use std::sync::Arc;

use parlour_game_core::{MAX_PLAYERS, Refusal, Rng};

pub use crate::model::Head;
use crate::model::{Hyperparameters, Network, Unfit, Weights};
use crate::{Budget, Failure};

pub use forecasts::Forecasts;
pub use reading::{FieldReading, Reading};
pub use record::Record;
pub(crate) use trainee::{NewAgent, TypedTrainee};

/// Why a game cannot be trained.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TrainError {
    /// A network would learn to play as if it saw them.
    #[error(
        "its players keep secrets, so it must be trained by its Features, and not by an encoding of its own"
    )]
    Secrets,
    /// Its games are not kept, so they can be neither shared nor sampled.
    #[error("its players keep secrets, and this is only for games without any")]
    OnPolicy,
    /// The author has not asked for it.
    #[error(
        "its entry() has no weights to train; derive Features for the position and the move, make \
         an empty weights.bin, and add .trained(include_bytes!(\"../weights.bin\")) to its Ais"
    )]
    NotDeclared,
    /// The game would not play by its weights.
    #[error(
        "its Ais has .strong(…), which plays whatever the weights are; write .untrained(…) for the \
         player that they are to replace"
    )]
    StrongIsReplaced,
    /// A network was named that is not among these.
    #[error("it has no network of that name; beside its main one it has {}", listed(.0))]
    NoSuchNetwork(Vec<&'static str>),
    /// Its positions need more than this many inputs.
    #[error("its positions need over {0} inputs; mark what matters least with #[features(skip)]")]
    TooManyFeatures(usize),
    /// A record is of another game.
    #[error("its games do not follow the rules as they are now")]
    ForeignRecord,
    /// The rules refuse a move that they listed.
    #[error("the rules refuse one of their own legal moves: {0}")]
    Refused(#[from] Refusal),
    /// The rules or a player failed.
    #[error(transparent)]
    Failed(#[from] Failure),
}

fn listed(names: &[&str]) -> String {
    if names.is_empty() { "none".into() } else { names.join(", ") }
}

/// The sizes of a network.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    /// Its inputs.
    pub inputs: usize,
    /// The width of its first layer.
    pub accumulator_width: usize,
    /// The width of its second.
    pub hidden: usize,
    /// The outputs that are used.
    pub outputs: usize,
}

impl Shape {
    /// A network with the usual second layer.
    pub const fn new(inputs: usize, accumulator_width: usize, outputs: usize) -> Self {
        Self { inputs, accumulator_width, hidden: 64, outputs }
    }
}

/// A network's inputs for one position, with the outputs that it should give.
#[derive(Clone, Debug, Default)]
pub struct Example {
    /// The inputs, each of which is on or off.
    pub planes: Vec<u128>,
    /// What `values` are.
    pub head: Head,
    /// The targets of the first outputs.
    pub values: [f32; MAX_PLAYERS],
    /// What is added to each of those outputs.
    pub value_bias: [f32; MAX_PLAYERS],
    /// For each move, the outputs that add up to its score. There are none if only the value is learned.
    pub terms: Vec<[u16; 4]>,
    /// What the policy is to make of those moves.
    pub policy: PolicyTarget,
    /// The seat whose outputs come first.
    pub first_seat: usize,
    /// The auxiliary targets, whose outputs follow each other.
    pub auxiliary: Vec<f32>,
    /// The first of those outputs.
    pub first_auxiliary: usize,
}

/// What a policy is to make of some moves.
#[derive(Clone, Debug)]
pub enum PolicyTarget {
    /// It is to give each this weight.
    Shares(Vec<f32>),
    /// It is to earn the most that it can of these rewards, plus its entropy times the temperature.
    Rewards {
        /// One for each move.
        rewards: Vec<f32>,
        /// The weight of the entropy.
        temperature: f32,
        /// A move learns in proportion to its probability to this power. With 1 that is the plain gradient.
        power: f32,
    },
}

impl Default for PolicyTarget {
    fn default() -> Self {
        Self::Shares(Vec::new())
    }
}

/// What some games have to teach the very weights that played them.
#[derive(Clone, Debug, Default)]
pub struct Practice {
    /// How many games there were.
    pub games: u64,
    /// How many moves their players made.
    pub decisions: u64,
    /// For the policy, the critic and the beliefs. Each is to be learned from once.
    pub examples: [Vec<Example>; 3],
}

/// Positions to learn from.
pub trait Samples: Send + Sync {
    /// How many there are.
    fn count(&self) -> usize;
    /// About how much memory they take.
    fn bytes(&self) -> usize;
    /// The one at `index`, under a random symmetry.
    fn example(&self, index: usize, rng: &mut Rng) -> Example;
}

/// The networks of a generation's games.
#[derive(Clone, Debug)]
pub struct Pool {
    /// The one that searches every position.
    pub latest: Weights,
    /// Whether that has learned nothing yet.
    pub is_new: bool,
    /// Those that may spar with it.
    pub earlier: Vec<Weights>,
}

/// What a game's `Ais` says for itself, and so does not take from training.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Overrides {
    /// Its levels, which can then be rated but not spaced.
    pub levels: bool,
    /// Their ratings.
    pub ratings: bool,
    /// The sharpness.
    pub sharpness: bool,
}

/// A game that can be trained, with its types erased. A panic in its rules becomes an error.
pub trait Trainee: Send + Sync {
    /// What its weights must have been trained on.
    fn fingerprint(&self) -> u64;
    /// How its self-play goes.
    fn hyperparameters(&self) -> Hyperparameters;
    /// The weights in its crate.
    fn shipped(&self) -> Result<Weights, Unfit>;
    /// The weights in a `file`, if they fit it.
    fn read(&self, file: &[u8]) -> Result<Weights, Unfit>;
    /// Surveys it, and has `network` make the first weights.
    fn new_weights(
        &self,
        rng: &mut Rng,
        network: &dyn Fn(Shape, &mut Rng) -> Network,
    ) -> Result<Weights, TrainError>;
    /// The least sizes with which each network of `weights` is trained further.
    fn shapes(&self, weights: &Weights) -> Vec<Shape>;

    /// `weights` with `networks` of at least those shapes.
    fn with_networks(&self, weights: &Weights, networks: Vec<Network>) -> Weights;

    /// Whether it learns by [`practise`](Self::practise), as a game with secrets does, and not from kept games.
    fn is_on_policy(&self) -> bool;

    /// Plays until there are about this many `examples`. The policy is drawn toward the `magnet`, which is an average of its
    /// earlier selves. `progress` is the share of its budget that the run has spent.
    fn practise(
        &self,
        weights: &Weights,
        magnet: &Arc<Network>,
        examples: usize,
        progress: f32,
        rng: &mut Rng,
    ) -> Result<Practice, TrainError>;

    /// One game of self-play, and perhaps a second that forks from it.
    fn play(&self, pool: &Pool, rng: &mut Rng) -> Result<Vec<Record>, TrainError>;
    /// The positions of `records`, as `weights` read them.
    fn samples(
        &self,
        weights: &Weights,
        records: &[Record],
    ) -> Result<Box<dyn Samples>, TrainError>;
    /// Plays two games that share their set-up, opening and luck, with the `players` swapped. `None`
    /// is the untrained player. It returns the first one's score, less the luck that its network sees.
    /// On average that is what it would score in a game for two.
    fn play_pair(
        &self,
        players: [Option<&Weights>; 2],
        budget: &Budget,
        seed: u64,
    ) -> Result<f32, TrainError>;
    /// Like [`play_pair`](Self::play_pair) in the usual set-up, for the level on rung `number` against the one below.
    /// Unless the game has its own levels, every rung is careful, and 0 is the first rung without care.
    /// The number after the top rung's stands for the last level as people meet it, with a limit on its time.
    fn play_levels(&self, weights: &Weights, number: usize, seed: u64) -> Result<f32, TrainError>;
    /// The chances that `weights` state in a game against themselves, without any sharpness.
    fn forecasts(&self, weights: &Weights, seed: u64) -> Result<Forecasts, TrainError>;
    /// What the game does not take from training.
    fn overrides(&self) -> Overrides;
    /// How `weights` read a position, unless the game has an encoding of its own.
    fn reading(&self, weights: &Weights) -> Result<Option<Reading>, TrainError>;
    /// The start of a game in which players make this number of `moves`, drawn from the network's policy.
    /// Chance acts until a player is to move.
    fn sample_opening(
        &self,
        weights: &Weights,
        moves: usize,
        rng: &mut Rng,
    ) -> Result<Vec<String>, TrainError>;
}
