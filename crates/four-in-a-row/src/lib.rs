//! Four in a Row: drop discs into seven columns, and be the first to line up four.
//!
//! Only [`entry`] is promised. The other items serve tests and training, and may change.

mod rules;
mod view;

use parlour_game_host::Entry;
pub use rules::FourInARow;

/// Four in a Row with its table, for a registry.
pub fn entry() -> Entry {
    Entry::from_view::<view::Rack>()
}

#[cfg(test)]
parlour_game_testkit::conformance!(view::Rack);
