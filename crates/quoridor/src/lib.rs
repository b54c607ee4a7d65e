//! Quoridor, designed by Mirko Marchesi: race a pawn across the board, and fence the others in.
//!
//! Only [`entry`] is promised. The other items serve tests, and may change.

mod ai;
mod rules;
mod view;

pub use ai::{Learned, ais};
pub use rules::{Distances, Fence, Move, Orientation, Quoridor, Side, Square};

/// Quoridor with its table and computer players, for a registry.
pub fn entry() -> parlour_game_host::Entry {
    parlour_game_host::Entry::new::<view::QuoridorView>(ai::ais())
}

#[cfg(test)]
parlour_game_testkit::conformance!(view::QuoridorView);
