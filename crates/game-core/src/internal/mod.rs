//! What Parlour's own crates use of this one. Any release may change it.

pub mod clock;
pub mod example;
mod perft;
mod saved;
pub mod simd;
pub mod storage;

pub use perft::{MAX_PERFT_DEPTH, Perft};
pub use saved::{Details, SaveError, SavedGame, SavedResult, Seat};

pub use crate::options::{OptionKind, OptionValue};
pub use crate::timeline::MAX_MOVES;
