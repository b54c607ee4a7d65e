//! Irish Gauge, designed by Amabel Holland: buy railway shares at auction, lay track across
//! Ireland, and call dividends when they favour you.
//!
//! ```
//! use parlour_game_core::{Game, Setup, Timeline};
//! use parlour_irish_gauge::IrishGauge;
//!
//! let mut game = Timeline::<IrishGauge>::new(Setup::standard::<IrishGauge>(), 7);
//! while game.draw_chance().is_some() {}
//! game.play_list("bid 7; pass; pass; pass")?;
//! assert_eq!(game.position().to_json()["money"][0], 13);
//! # Ok::<(), parlour_game_core::MoveError>(())
//! ```

mod ai;
mod rules;
mod view;

#[doc(hidden)]
pub use ai::{Learned, sparring_partners};
pub use rules::{Cube, IrishGauge, Move, Pounds, Railway, Tile};

/// Irish Gauge with its table and computer players, for a registry.
pub fn entry() -> parlour_game_host::Entry {
    parlour_game_host::Entry::new::<view::IrishGaugeView>(ai::ais())
}

#[cfg(test)]
parlour_game_testkit::conformance!(view::IrishGaugeView);
