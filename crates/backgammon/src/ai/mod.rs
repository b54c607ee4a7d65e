//! The computer players: expectimax with a trained network, and the cube by match equities.

mod analysis;
mod bear_off;
mod concession;
mod cube;
mod equities;
mod inputs;
mod match_equity;
pub(crate) mod shots;
mod starts;
mod strong;

use std::sync::LazyLock;

use parlour_game_ai::network::Networks;
use parlour_game_host::prelude::*;

use crate::Backgammon;
pub(crate) use cube::CubeAction;
pub(crate) use match_equity::Standing;
use strong::Strong;

/// Made once, so that the table shares the players' network.
pub(crate) static AIS: LazyLock<Ais<Backgammon>> = LazyLock::new(ais);

/// The most equity by which each level below the last misjudges a turn. None of them looks ahead.
const ERRORS: [f32; 7] = [0.6, 0.48, 0.385, 0.3, 0.215, 0.14, 0.065];

/// Giving away this much equity is a mistake.
const MISTAKE: f32 = 0.06;

fn ais() -> Ais<Backgammon> {
    let level = |level: usize, networks: &Networks| {
        Some(Level::new(Strong::new(networks.main()?, ERRORS[level - 1]), 1))
    };
    Ais::default()
        .trained_with(Training::expectimax(), include_bytes!("../../weights.bin"))
        .levels_with(level)
        .rated([0, 85, 165, 250, 340, 420, 495, 555])
        .accepting(concession::is_acceptable)
        .reviewed_by_turn(|game: &Backgammon| MISTAKE / 2.0 * Standing::at(game.score).of_a_game())
}
