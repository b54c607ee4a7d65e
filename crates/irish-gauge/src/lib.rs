//! Irish Gauge, designed by Amabel Holland: buy railway shares at auction, lay track across
//! Ireland, and call dividends when they favour you.
//!
//! Only [`entry`] is promised. The other items serve tests, and may change.

mod ai;
mod rules;
mod view;

pub use ai::shipped_evaluator;
pub use rules::{Cube, IrishGauge, Move, Pounds, Railway, Terrain, Tile};

/// Irish Gauge with its table and computer players, for a registry.
pub fn entry() -> parlour_game_host::Entry {
    parlour_game_host::Entry::new::<view::IrishGaugeView>(ai::AIS.clone())
}

#[cfg(test)]
parlour_game_testkit::conformance!(view::IrishGaugeView);
