//! The computer players.

mod alpha_beta;
mod classic;
mod codes;
mod endings;
mod evaluation;
mod learned;
mod levels;
mod ordering;
mod outlook;
mod strong;
mod style;
mod training;

use parlour_game_ai::{Ais, Training};

use crate::Quoridor;
pub use learned::Learned;
use learned::Networks;

/// The computer players without the table, for benchmarks and tests.
pub fn ais() -> Ais<Quoridor> {
    Ais::default()
        .classic(|| classic::Classic)
        .strong(|| strong::Strong::new(Networks::default()))
        .trained_with(Training::graph::<2>(), learned::STANDARD)
        .also_trained("variants", Training::graph::<4>(), learned::VARIANTS)
        .calibrated(|game| if game.fences_left.count() == 2 { 1.55 } else { 1.0 })
        .levels(levels::level)
        .rated([0, 380, 550, 890, 1190, 1470, 1740, 2060])
}
