//! What Parlour's own crates use of this one. Any release may change it.

pub mod clock;
mod details;
pub mod example;
pub mod json;
mod list_file;
mod perft;
mod saved;
pub mod simd;
pub mod storage;

pub use details::{Details, Seat};
pub use list_file::{BetterNotation, ListError, ListFile};
pub use perft::{MAX_PERFT_DEPTH, Perft};
pub use saved::{SaveError, SavedGame, SavedResult};

pub use crate::move_list::lines_of_moves;
pub use crate::options::{OptionKind, OptionValue};
pub use crate::timeline::MAX_MOVES;
