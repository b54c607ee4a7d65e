//! Hearts: take no hearts and dodge the queen of spades, or take them all.
//!
//! Only [`entry`] is promised. The other items serve tests, and may change.

mod ai;
mod rules;
mod tricks;
mod view;
mod words;

use parlour_game_host::prelude::*;
pub use rules::{Hearts, Move};

/// Hearts with its table and computer players, for a registry.
pub fn entry() -> Entry {
    Entry::new::<view::HeartsView>(ai::ais())
}

#[cfg(test)]
parlour_game_testkit::conformance!(view::HeartsView);
