//! What every Parlour game shares: players, options, the [`Game`] trait and the [`Timeline`].
//!
//! A game's author implements [`Game`] for a plain value, and the rest of Parlour
//! is written against that trait.

mod about;
pub mod example;
mod game;
mod id;
mod imagine;
mod import;
mod list_file;
mod list_result;
mod list_title;
mod move_list;
mod notation;
mod options;
mod outcome;
mod per_player;
mod perft;
mod player;
mod rng;
pub mod saved;
mod seen;
mod sides;
pub mod simd;
pub mod text;
mod timeline;

pub use about::About;
pub use game::{Actor, Game, Refusal};
pub use id::Id;
pub use import::Import;
pub use list_file::{BetterNotation, ListError, ListFile};
pub use move_list::{MoveError, lines_of_moves, numbered_lines};
pub use notation::Notation;
pub use options::{GameOption, OptionKind, OptionValue, Setup, SetupError};
pub use outcome::Outcome;
pub use per_player::PerPlayer;
pub use perft::{MAX_PERFT_DEPTH, Perft};
pub use player::{MAX_PLAYERS, Names, PlayerId, PlayerSet};
pub use rng::Rng;
pub use seen::{Seen, SeenMove};
pub use sides::Sides;
pub use timeline::{MAX_MOVES, Timeline};
