//! The computer players: a rule of thumb, and a search that a network guides.

mod classic;
mod earnings;
mod geography;
mod ideas;
mod inputs;
mod outlook;
mod policy;
mod training;

use std::sync::LazyLock;

use parlour_game_ai::network::Networks;
use parlour_game_ai::search::GraphSearch;
use parlour_game_ai::training::GraphTraining;
use parlour_game_host::prelude::*;

use crate::ChicagoExpress;
use classic::Classic;
pub(crate) use earnings::share_earnings;

/// The most by which levels 1 to 3 misjudge the rule of thumb, in dollars.
const ERRORS: [f32; 3] = [14.0, 5.0, classic::TIE_BREAK];

/// The simulations of levels 4 to 7.
const SIMULATIONS: [u64; 4] = [1, 16, 128, 1200];

/// Made once, so that the table shares the players' network.
pub(crate) static AIS: LazyLock<Ais<ChicagoExpress>> = LazyLock::new(ais);

fn ais() -> Ais<ChicagoExpress> {
    let level = |level: usize, networks: &Networks| {
        Some(match ERRORS.get(level - 1) {
            Some(&error) => Level::new(Classic { error }, 1),
            None => Level::new(
                GraphSearch::new(ChicagoExpress::evaluator(networks.main()?)),
                SIMULATIONS[level - 1 - ERRORS.len()],
            ),
        })
    };
    Ais::default()
        .classic(|| Classic { error: classic::TIE_BREAK })
        .trained_with(Training::graph::<ChicagoExpress>(), include_bytes!("../../weights.bin"))
        .calibrated(|_| 1.45)
        .levels_with(level)
        .rated([0, 220, 370, 770, 890, 1020, 1150, 1250])
        .ideas(&ideas::IDEAS)
}
