//! Erases a game's types, so that one launcher and one command line can host every game.
//!
//! A game's crate exports an [`Entry`], and an app is handed a [`Registry`] of them. Types
//! are erased here, once, and never inside a search. Beyond this point a move is its
//! notation and an entity is a [`Token`].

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

pub use bench::Rate;
pub use computer::{Certainty, Computer, ReviewedMove, Suggestion};
pub use entry::Entry;
pub use job::{Job, Worker};
pub use move_text::{Heading, ListError};
pub use picture::{Picture, RulesSection};
pub use play::Play;
pub use registry::{Registry, UnknownGame};
pub use report::{Eyes, LogLine, PositionReport};
pub use table::{Stage, Table, Token};
