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

use std::sync::LazyLock;

use parlour_game_host::prelude::*;

use crate::Quoridor;
pub use learned::Learned;
use training::{Four, Variants};

/// The computer players without the table, for benchmarks and tests.
pub fn ais() -> Ais<Quoridor> {
    // Made once, so that all share the networks.
    static AIS: LazyLock<Ais<Quoridor>> = LazyLock::new(|| {
        Ais::default()
            .classic(|| classic::Classic)
            .untrained(strong::Strong::default)
            .trained_with(Training::graph::<Quoridor>(), include_bytes!("../../weights.bin"))
            .also_trained(
                "variants",
                Training::graph::<Variants>(),
                include_bytes!("../../variants.bin"),
            )
            .also_trained("four", Training::graph::<Four>(), include_bytes!("../../four.bin"))
            .calibrated(|game| if game.fences_left.count() == 2 { 1.55 } else { 1.0 })
            .levels_with(|level, networks| Some(levels::level(level, networks)))
            .rated([0, 290, 600, 880, 1190, 1500, 1730, 1930])
    });
    AIS.clone()
}
