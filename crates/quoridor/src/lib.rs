//! Quoridor, designed by Mirko Marchesi: race a pawn across the board, and fence the others in.
//!
//! ```
//! use parlour_game_core::{PlayerId, Setup, Timeline};
//! use parlour_quoridor::Quoridor;
//!
//! let mut game = Timeline::<Quoridor>::new(Setup::standard::<Quoridor>(), 0);
//! game.play_list("e2 e8 e3h")?;
//! assert_eq!(game.position().distance(PlayerId::FIRST), 8);
//! # Ok::<(), parlour_game_core::MoveError>(())
//! ```

mod ai;
mod rules;
mod view;

#[doc(hidden)]
pub use ai::{Learned, ais};
pub use rules::{Distances, Fence, Move, Orientation, Quoridor, Side, Square};

/// Quoridor with its table and computer players, for a registry.
pub fn entry() -> parlour_game_host::Entry {
    parlour_game_host::Entry::new::<view::QuoridorView>(ai::ais())
}

#[cfg(test)]
parlour_game_testkit::conformance!(view::QuoridorView);
