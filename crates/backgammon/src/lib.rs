//! Backgammon: race fifteen checkers round the board and off it, in single games or in matches with
//! the doubling cube.
//!
//! Only [`entry`] is promised. The other items serve tests, and may change.

mod ai;
mod files;
mod rules;
mod view;

pub use rules::{Backgammon, Move};

/// Backgammon with its table and computer players, for a registry.
pub fn entry() -> parlour_game_host::Entry {
    parlour_game_host::Entry::new::<view::BackgammonView>(ai::AIS.clone())
}

#[cfg(test)]
parlour_game_testkit::conformance!(view::BackgammonView);
