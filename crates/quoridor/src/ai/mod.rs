//! The computer players.

mod alpha_beta;
mod classic;
mod codes;
mod crowd;
mod endings;
mod evaluation;
mod learned;
mod ordering;
mod outlook;
mod strong;
mod style;

use parlour_game_ai::Ais;

use crate::Quoridor;
pub use learned::Learned;

/// The computer players without the table, for benchmarks and tests.
pub fn ais() -> Ais<Quoridor> {
    // The weights are unpacked here, and not on the clock of the first move.
    let strong = || {
        learned::prepare();
        strong::Strong::default()
    };
    Ais::default().classic(|| classic::Classic).strong(strong).levels(style::level)
}
