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

/// The first level misjudges the rule of thumb, the second follows it, and the others search
/// with more and more playouts.
fn level(level: usize) -> Level<IrishGauge> {
    let searching = |playouts| Level::new(TreeSearch::new(RuleOfThumb), playouts);
    match level {
        1 => Level::new(Classic { error: 12.0 }, 1),
        2 => Level::new(Classic::CAREFUL, 1),
        3 => searching(5),
        4 => searching(15),
        5 => searching(50),
        6 => searching(160),
        _ => searching(550),
    }
}
