//! Chicago Express, designed by Harry Wu: buy shares in the railroads of the east coast, and drive
//! them over the mountains to Chicago.
//!
//! Only [`entry`] is promised. The other items serve tests, and may change.

mod ai;
mod rules;
mod view;
mod words;

pub use rules::{Action, ChicagoExpress, Move};

/// Chicago Express with its table and computer players, for a registry.
pub fn entry() -> parlour_game_host::Entry {
    parlour_game_host::Entry::new::<view::ChicagoExpressView>(ai::AIS.clone())
}

#[cfg(test)]
parlour_game_testkit::conformance!(view::ChicagoExpressView);
