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

/// Two levels misjudge the rule of thumb, the third follows it, and the others search
/// with more and more playouts.
fn level(level: usize) -> Level<IrishGauge> {
    let searching = |playouts| Level::new(TreeSearch::new(RuleOfThumb), playouts);
    match level {
        1 => Level::new(Classic { error: 25.0 }, 1),
        2 => Level::new(Classic { error: 9.0 }, 1),
        3 => Level::new(Classic::CAREFUL, 1),
        4 => searching(5),
        5 => searching(18),
        6 => searching(90),
        _ => searching(550),
    }
}
