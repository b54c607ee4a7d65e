//! Any game behind one interface, so that one launcher and one command line can host them all.
//!
//! Types are erased here, once, and never inside a search. Beyond this crate a move is its
//! notation, and a view's entity is an [`EntityId`].
//!
//! This crate serves Parlour's own apps. It is not promised, except for [`Entry`] and
//! [`Registry`] as `parlour-game-host` shows them.

mod bench;
mod computer;
mod crash;
mod entry;
mod explanation;
mod game;
mod log;
mod move_text;
mod outlook;
mod picture;
mod pointing;
mod registry;
mod report;
mod ring;
mod script;
mod second_person;
mod turn;
mod typed_view;
mod view;

pub use bench::Rate;
pub use computer::{Computer, Suggestion};
pub use crash::Crash;
pub use entry::{AnyEntry, Entry};
pub use explanation::{Explanation, Line};
pub use game::{
    AnyGame, AnyPosition, Concession, History, Moves, PerftCounter, Presentation, Searches, Turns,
    Unit,
};
pub use log::LogEntry;
pub use move_text::{OpenError, OpenedList, holds_game, open_list};
pub use outlook::{Certainty, Precision, Worth};
pub use picture::{Picture, RulesSection};
pub use registry::{Registry, UnknownGame};
pub use report::{LogLine, Perspective, PositionReport};
pub use ring::Ring;
pub use script::{Script, ScriptStep};
pub use view::{AnyView, EntityId, Pointing, Viewpoint};
