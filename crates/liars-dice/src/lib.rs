//! Liar's Dice: bid on dice that you cannot see, or call the last bidder a liar.

mod odds;
mod rules;
mod strong;
mod view;
mod words;

use parlour_game_host::prelude::*;
use rules::{Bid, LiarsDice, Move};
use strong::Strong;

/// The rules, for Parlour's own tests. Any release may change them.
#[doc(hidden)]
pub mod internal {
    pub use crate::rules::{Bid, LiarsDice, Move};
}

/// Liar's Dice with its table and computer players, for a registry.
pub fn entry() -> Entry {
    Entry::new::<view::Felt>(Ais::default().strong(|| Strong::BEST).levels(Strong::level))
}

#[cfg(test)]
parlour_game_testkit::conformance!(view::Felt);
