//! Quoridor, designed by Mirko Marchesi: race a pawn across the board, and fence the others in.

mod ai;
mod rules;
mod view;

use rules::{Fence, Move, Orientation, Quoridor, Side, Square};

/// The rules and the evaluator, for Parlour's own tests and trainer. Any release may change them.
#[doc(hidden)]
pub mod internal {
    pub use crate::ai::{Learned, ais};
    pub use crate::rules::{Distances, Fence, Move, Orientation, Quoridor, Side, Square};
}

/// Quoridor with its table and computer players, for a registry.
pub fn entry() -> parlour_game_host::Entry {
    parlour_game_host::Entry::new::<view::QuoridorView>(ai::ais())
}

#[cfg(test)]
parlour_game_testkit::conformance!(view::QuoridorView);
