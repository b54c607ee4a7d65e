//! What Parlour's own crates use of this one. Any release may change it.

mod arena;
mod coach;
mod mean;
mod share;
mod spec;
pub mod threads;
pub mod uci;

pub use arena::{
    Elo, Faults, Hypothesis, Match, MatchError, MatchFolder, MatchReport, Shard, Sprt, SprtReport,
    Standing,
};
pub use coach::{Mistake, Verdict};
pub use mean::Mean;
pub use share::Share;
pub use spec::{AiSpec, MAX_THREADS, SpecError};
