//! Liar's Dice: bid on dice that you cannot see, or call the last bidder a liar.
//!
//! Only [`entry`] is promised. The other items serve tests, and may change.

mod ai;
mod odds;
mod rules;
mod view;
mod words;

use parlour_game_host::prelude::*;
pub use rules::{Bid, LiarsDice, Move};

/// Liar's Dice with its table and computer players, for a registry.
pub fn entry() -> Entry {
    Entry::new::<view::DiceView>(ai::ais())
}

#[cfg(test)]
parlour_game_testkit::conformance!(view::DiceView);
