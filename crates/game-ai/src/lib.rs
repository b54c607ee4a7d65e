//! Computer players that work for any Parlour game.
//!
//! Every game gets `random`, `mcts`, `strong` and eight levels for nothing. With [`Features`] it can
//! be [trained](Ais::trained). It may also bring an [evaluation](Ais::evaluation), a [`Guide`], an
//! [`Evaluator`](search::Evaluator) for the [search], or an [`Agent`] of its own.

// The files at this level are what every folder speaks in. Each folder uses only those before it:
// `model`, `search`, `evaluators`, `self_play`, `players`.
mod agent;
pub mod analysis;
mod bot;
mod budget;
pub mod evaluators;
mod failure;
mod model;
mod one_idea;
mod players;
pub mod search;
pub mod self_play;

pub use agent::{Agent, Choice, Turn};
pub use bot::Bot;
pub use budget::{Budget, Cancel, Meter};
pub use evaluators::guide::{Guide, TreeSearch};
pub use failure::{Failure, SpecError, catch_crash};
pub use model::{FeatureWriter, Features, LEVELS};
pub use one_idea::Idea;
pub use players::{Ais, FIRST_CAREFUL_LEVEL, Level, Random, USUAL_TIME, random_playout, sharpened};
pub use search::expectimax;
pub use self_play::training::Training;

/// A small quantized network that evaluates a position and ranks its moves.
///
/// The input bits select rows, which are summed in an accumulator. Its two halves are clipped and
/// multiplied, and pass through one hidden layer to the outputs: first a score for each player, then
/// the terms from which each move's score is added up.
pub mod network {
    pub use crate::model::{
        BLOCK, Encoded, Encoding, Layer, Network, Networks, PLANE_BITS, PlaneWriter, Scale,
        WeightsError, softmax,
    };
}

/// What a game with its own encoding tells `cargo train`, and the weights that it gets back.
pub mod training {
    pub use crate::model::{Hyperparameters, Measured, Unfit, Weights};
    pub use crate::self_play::encoded::GraphTraining;
}
