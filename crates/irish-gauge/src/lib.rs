//! Irish Gauge, designed by Amabel Holland: buy railway shares at auction, lay track across
//! Ireland, and call dividends when they favour you.

mod ai;
mod rules;
mod view;

use rules::{Cube, IrishGauge, Move, Pounds, Railway, Tile};

/// The rules and the evaluator, for Parlour's own tests and trainer. Any release may change them.
#[doc(hidden)]
pub mod internal {
    pub use crate::ai::{Learned, sparring_partners};
    pub use crate::rules::{Cube, IrishGauge, Move, Pounds, Railway, Tile};
}

/// Irish Gauge with its table and computer players, for a registry.
pub fn entry() -> parlour_game_host::Entry {
    parlour_game_host::Entry::new::<view::IrishGaugeView>(ai::ais())
}

#[cfg(test)]
parlour_game_testkit::conformance!(view::IrishGaugeView);
