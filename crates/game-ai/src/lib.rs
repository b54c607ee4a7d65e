//! Computer players that work for any Parlour game, and the arena that compares them.
//!
//! Every game gets `random`, `mcts` and eight levels for nothing. It may bring its own
//! `classic` and `strong` by implementing [`Agent`], or by giving [`TreeSearch`] a [`Guide`].

mod agent;
mod ais;
mod arena;
mod bot;
mod budget;
mod coach;
pub mod graph;
mod mcts;
mod mean;
pub mod network;
mod random;
mod share;
mod spec;
mod tree;
mod tree_search;
pub mod uci;

pub use agent::{Agent, Choice, Turn};
pub use ais::{Ais, LEVELS, Level};
pub use arena::{
    Elo, Faults, Hypothesis, Match, MatchError, MatchFolder, MatchReport, Shard, Sprt, SprtReport,
    Standing,
};
pub use bot::{Bot, Failure, catch_crash};
pub use budget::{Budget, Cancel, Meter};
pub use coach::{Mistake, Verdict};
pub use mcts::{Plain, random_playout};
pub use mean::Mean;
pub use random::Random;
pub use share::Share;
pub use spec::{AiSpec, MAX_THREADS, SpecError};
pub use tree_search::{Guide, TreeSearch};
