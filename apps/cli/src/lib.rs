//! Parlour's games from the command line. Every subcommand works for every game.

// The code lies in a crate that depends on no game, so that editing a game does not rebuild it.
#[doc(inline)]
pub use parlour_commands::run;
