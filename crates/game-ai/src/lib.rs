//! Computer players that work for any Parlour game.
//!
//! Every game gets `random`, `mcts` and eight levels for nothing. It may bring its own
//! `classic` and `strong` by implementing [`Agent`], or by giving [`TreeSearch`] a [`Guide`].

mod agent;
mod ais;
mod bot;
mod budget;
pub mod graph;
#[doc(hidden)]
pub mod internal;
mod mcts;
pub mod network;
mod random;
mod tree;
mod tree_search;

pub use agent::{Agent, Choice, Turn};
pub use ais::{Ais, LEVELS, Level};
pub use bot::{Bot, Failure, catch_crash};
pub use budget::{Budget, Cancel, Meter};
pub use mcts::{Plain, random_playout};
pub use random::Random;
pub use tree_search::{Guide, TreeSearch};
