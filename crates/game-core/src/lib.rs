//! What every Parlour game shares: players, options, the [`Game`] trait and the [`Timeline`].
//!
//! A game's author implements [`Game`] for a plain value, and the rest of Parlour
//! is written against that trait.

mod about;
mod game;
mod id;
#[doc(hidden)]
pub mod internal;
mod move_list;
mod notation;
mod options;
mod outcome;
mod per_player;
mod player;
mod rng;
mod seen;
pub mod text;
mod timeline;

pub use about::About;
pub use game::{Actor, Game, Refusal};
pub use id::Id;
pub use move_list::MoveError;
pub use notation::Notation;
pub use options::{GameOption, Setup, SetupError};
pub use outcome::Outcome;
pub use per_player::PerPlayer;
pub use player::{MAX_PLAYERS, Names, PlayerId, PlayerSet};
pub use rng::Rng;
pub use seen::{Seen, SeenMove};
pub use timeline::Timeline;
