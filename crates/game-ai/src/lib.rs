//! Computer players that work for any Parlour game.
//!
//! Every game gets `random`, `mcts`, `strong` and eight levels for nothing. With [`Features`] it can
//! be [trained](Ais::trained). It may also bring an [evaluation](Ais::evaluation), a [`Guide`] for
//! [`TreeSearch`], or an [`Agent`] of its own.

mod agent;
mod ais;
mod bot;
mod budget;
mod calibration;
pub mod expectimax;
mod failure;
mod features;
mod general;
pub mod graph;
mod levels;
mod mcts;
pub mod network;
mod one_idea;
mod portable;
mod random;
mod repetition;
pub mod self_play;
pub mod training;
mod tree;
mod tree_search;
mod variety;

pub use agent::{Agent, Choice, Turn};
pub use ais::{Ais, USUAL_TIME};
pub use bot::Bot;
pub use budget::{Budget, Cancel, Meter};
pub use calibration::sharpened;
pub use failure::{Failure, SpecError, catch_crash};
pub use features::{FeatureWriter, Features};
pub use levels::{LEVELS, Level};
pub use mcts::{Plain, random_playout};
pub use one_idea::{Idea, OneIdea};
pub use random::Random;
pub use training::Training;
pub use tree_search::{Guide, TreeSearch};
