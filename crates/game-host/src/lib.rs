//! Erases a game's types, so that one launcher and one command line can host every game.
//!
//! A game's crate imports the [`prelude`] and exports an [`Entry`]. An app is handed a
//! [`Registry`] of them. Types are erased here, once, and never inside a search.

mod bench;
mod computer;
mod entry;
mod job;
mod move_text;
mod picture;
mod play;
pub mod prelude;
mod registry;
mod report;
mod table;
mod typed_play;
mod typed_table;

pub use entry::Entry;
pub use registry::Registry;

/// What Parlour's own crates use of this one. Any release may change it.
#[doc(hidden)]
pub mod internal {
    pub use crate::bench::Rate;
    pub use crate::computer::{Certainty, Computer, ReviewedMove, Suggestion};
    pub use crate::job::{Job, Worker};
    pub use crate::move_text::OpenError;
    pub use crate::picture::{Picture, RulesSection};
    pub use crate::play::Play;
    pub use crate::registry::UnknownGame;
    pub use crate::report::{Eyes, LogLine, PositionReport};
    pub use crate::table::{Stage, Table, Token};
}
