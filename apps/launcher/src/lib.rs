//! The Parlour launcher: pick a game, seat the players, and play.

// The code lies in a crate that depends on no game, so that editing a game does not rebuild it.
#[doc(inline)]
pub use parlour_window::run;
