//! Liar's Dice: bid on dice that you cannot see, or call the last bidder a liar.
//!
//! Only [`entry`] is promised. The other items serve tests, and may change.

mod odds;
mod rules;
mod strong;
mod view;
mod words;

use parlour_game_host::prelude::*;
pub use rules::{Bid, LiarsDice, Move};
use strong::Strong;

/// Liar's Dice with its table and computer players, for a registry.
pub fn entry() -> Entry {
    let ais = Ais::default().strong(|| Strong::BEST).levels(Strong::level);
    Entry::new::<view::DiceView>(ais.rated([0, 55, 110, 165, 220, 275, 330, 385]))
}

#[cfg(test)]
parlour_game_testkit::conformance!(view::DiceView);
