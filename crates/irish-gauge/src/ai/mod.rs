//! The computer players. All of them rank moves by one rule of thumb; `strong` searches with it.

mod classic;
mod outlook;
mod ranking;
mod routes;
mod strong;

use parlour_game_ai::{Ais, Level, TreeSearch};

pub(crate) use outlook::Outlook;

use crate::IrishGauge;
use classic::Classic;
use strong::RuleOfThumb;

pub(crate) fn ais() -> Ais<IrishGauge> {
    Ais::default()
        .classic(|| Classic::CAREFUL)
        .strong(|| TreeSearch::new(RuleOfThumb))
        .levels(level)
}

/// The first levels misjudge the rule of thumb, and the others search with more and more playouts.
fn level(level: usize) -> Level<IrishGauge> {
    let searching = |playouts| Level::new(TreeSearch::new(RuleOfThumb), playouts);
    match level {
        1 => Level::new(Classic { error: 12.0 }, 1),
        2 => Level::new(Classic { error: 5.0 }, 1),
        3 => Level::new(Classic::CAREFUL, 1),
        4 => searching(30),
        5 => searching(100),
        6 => searching(400),
        _ => searching(2000),
    }
}
