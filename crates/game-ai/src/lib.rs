//! Computer players that work for any Parlour game.
//!
//! Every game gets `random`, `mcts` and eight levels for nothing. It may bring its own
//! `classic` and `strong` by implementing [`Agent`], or by giving [`TreeSearch`] a [`Guide`].

mod agent;
mod ais;
mod bot;
mod budget;
mod failure;
pub mod graph;
mod mcts;
pub mod network;
mod random;
mod tree;
mod tree_search;

pub use agent::{Agent, Choice, Turn};
pub use ais::{Ais, LEVELS, Level, USUAL_TIME};
pub use bot::Bot;
pub use budget::{Budget, Cancel, Meter};
pub use failure::{Failure, SpecError, catch_crash};
pub use mcts::{Plain, random_playout};
pub use random::Random;
pub use tree_search::{Guide, TreeSearch};
