//! Self-play and learning, for any game.
//!
//! This crate serves Parlour's own apps. It is not promised: any release may change it.

mod batch;
mod bit_matrix;
mod centring;
mod clock;
mod contest;
mod curves;
mod folder;
mod ladder;
mod learning;
mod matrix;
mod model;
mod optimizer;
mod plan;
mod rating;
mod redundancy;
mod remedy;
mod run;
mod schedule;
mod window;

pub use batch::Loss;
pub use plan::{Ending, Event, Generation, Opponent, Plan};
pub use remedy::Remedy;
