//! The computer players: a rule of thumb, and a search that a network guides.

mod classic;
mod codes;
mod geography;
mod ideas;
mod inputs;
pub(crate) mod outlook;
mod policy;
mod strong;

use parlour_game_ai::network::Networks;
use parlour_game_host::prelude::*;

use crate::ChicagoExpress;
use classic::Classic;
use strong::{MAX_SEATS, Strong, WEIGHTS};

/// The most by which levels 1 to 3 misjudge the rule of thumb, in dollars.
const ERRORS: [f32; 3] = [14.0, 5.0, classic::TIE_BREAK];

/// The simulations of levels 4 to 7.
const SIMULATIONS: [u64; 4] = [1, 16, 128, 1200];

pub(crate) fn ais() -> Ais<ChicagoExpress> {
    let level = |level: usize, networks: &Networks| {
        Some(match ERRORS.get(level - 1) {
            Some(&error) => Level::new(Classic { error }, 1),
            None => {
                Level::new(Strong::new(networks.main()?), SIMULATIONS[level - 1 - ERRORS.len()])
            }
        })
    };
    Ais::default()
        .classic(|| Classic { error: classic::TIE_BREAK })
        .trained_with(Training::graph::<MAX_SEATS>(), WEIGHTS)
        .calibrated(|_| 1.45)
        .levels_with(level)
        .rated([0, 220, 370, 770, 890, 1020, 1150, 1250])
        .ideas(&ideas::IDEAS)
}
