//! Four in a Row: drop discs into seven columns, and be the first to line up four.
//!
//! Only [`entry`] is promised. The other items serve tests, and may change.

mod ai;
mod lines;
mod rules;
mod shorthand;
mod teaching;
mod view;

use parlour_game_host::Entry;
pub use rules::FourInARow;

/// Four in a Row with its table, for a registry.
pub fn entry() -> Entry {
    Entry::new::<view::Rack>(ai::ais())
}

#[cfg(test)]
parlour_game_testkit::conformance!(view::Rack);
