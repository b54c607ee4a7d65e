//! The computer players: a rule of thumb, and a search that a network guides.

mod classic;
mod earnings;
mod geography;
mod ideas;
mod inputs;
mod levels;
mod outlook;
mod policy;
mod training;

use std::sync::LazyLock;

use parlour_game_host::prelude::*;

use crate::ChicagoExpress;
use classic::Classic;
pub(crate) use earnings::share_earnings;

/// Made once, so that the table shares the players' network.
pub(crate) static AIS: LazyLock<Ais<ChicagoExpress>> = LazyLock::new(|| {
    Ais::default()
        .classic(|| Classic { error: classic::TIE_BREAK })
        .trained_with(Training::graph::<ChicagoExpress>(), include_bytes!("../../weights.bin"))
        .calibrated(|_| 1.45)
        .levels_with(levels::level)
        .rated([0, 170, 360, 540, 720, 910, 1080, 1170])
        .ideas(&ideas::IDEAS)
});
