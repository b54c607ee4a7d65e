//! What a game's author imports.
//!
//! A game's crate imports the [`prelude`] and exports an [`Entry`]. An app is handed a
//! [`Registry`] of them.

pub mod prelude;

#[doc(inline)]
pub use parlour_game_erased::{Entry, Registry};
