//! What a game's author imports.
//!
//! A game's crate imports the [`prelude`] and exports an [`Entry`]. An app is handed a
//! [`Registry`] of them.

pub mod prelude;

/// The search, networks and training, for a game that brings its own evaluator or encoding.
pub use parlour_game_ai as ai;
#[doc(inline)]
pub use parlour_game_erased::{Entry, Registry};
