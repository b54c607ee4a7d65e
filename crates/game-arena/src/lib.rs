//! Computer players by name, matches between them, and the engine protocol.
//!
//! This crate serves Parlour's own apps. It is not promised: any release may change it.

mod engines;
mod matches;
mod pool;
mod program;
pub mod protocol;
mod spec;
mod statistics;

pub use engines::{Engine, Engines};
pub use matches::{
    Cutoff, Faults, Match, MatchError, MatchFolder, MatchReport, Shard, Standing, TERMS_FILE, Team,
    needs_opening, open_at_random,
};
pub use pool::{MAX_THREADS, NoThreads, thread_pool};
pub use spec::AiSpec;
pub use statistics::{
    Elo, Hypothesis, Mean, Moments, Share, Sprt, SprtReport, Tenth, best_sharpness, by_tenth,
    expected_score,
};
