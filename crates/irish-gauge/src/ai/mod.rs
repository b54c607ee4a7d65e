//! The computer players: a rule of thumb, and a search that a network guides.

mod classic;
mod earnings;
mod figures;
mod ideas;
mod learned;
mod levels;
mod outlook;
mod ranking;
mod routes;
mod strong;
mod training;

use std::sync::LazyLock;

use parlour_game_host::prelude::*;

pub(crate) use earnings::share_earnings;
pub(crate) use figures::{best_track, share_worth};
pub use learned::shipped_evaluator;

use crate::IrishGauge;
use classic::Classic;
use ideas::IDEAS;

/// Made once, so that the table shares the players' network.
pub(crate) static AIS: LazyLock<Ais<IrishGauge>> = LazyLock::new(|| {
    Ais::default()
        .classic(|| Classic::CAREFUL)
        .trained_with(training::training(), include_bytes!("../../weights.bin"))
        .calibrated(|_| 1.13)
        .levels_with(levels::level)
        .rated([0, 160, 310, 400, 520, 630, 760, 870])
        .ideas(&IDEAS)
});
