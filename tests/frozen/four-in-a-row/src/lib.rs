//! Four in a Row: drop discs into seven columns, and be the first to line up four.

mod rules;
mod view;

use parlour_game_host::Entry;

/// The rules, for Parlour's own tests. Any release may change them.
#[doc(hidden)]
pub mod internal {
    pub use crate::rules::FourInARow;
}

/// Four in a Row with its table, for a registry.
pub fn entry() -> Entry {
    Entry::from_view::<view::Rack>()
}

#[cfg(test)]
parlour_game_testkit::conformance!(view::Rack);
