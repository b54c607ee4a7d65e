//! Self-play and learning, for any game without secrets.
//!
//! This crate serves Parlour's own apps. It is not promised: any release may change it.

mod batch;
mod contest;
mod folder;
mod form;
mod learning;
mod matrix;
mod model;
mod optimizer;
mod plan;
mod run;
mod window;

pub use contest::Pairs;
pub use plan::{Ending, Event, Generation, Opponent, Plan};
