//! The computer players: expectimax with a trained network, and the cube by match equities.

mod bear_off;
mod concession;
mod cube;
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
use strong::Strong;

/// Made once, so that the table shares the players' network.
pub(crate) static AIS: LazyLock<Ais<Backgammon>> = LazyLock::new(ais);

/// For each level below the last: the most by which it misjudges a turn, as a share of a game, and how
/// many positions it judges.
const LEVELS: [(f32, u64); 7] =
    [(0.3, 1), (0.16, 1), (0.1, 1), (0.06, 1), (0.035, 1), (0.015, 1), (0.0, 4000)];

/// Giving away this share of a game is a mistake. Players write it as an equity of 0.06.
const MISTAKE: f32 = 0.03;

fn ais() -> Ais<Backgammon> {
    let level = |level: usize, networks: &Networks| {
        let (error, nodes) = LEVELS[level - 1];
        Some(Level::new(Strong::new(networks.main()?, error), nodes))
    };
    Ais::default()
        .trained_with(Training::expectimax(), include_bytes!("../../weights.bin"))
        .levels_with(level)
        .rated([0, 210, 330, 410, 450, 470, 500, 520])
        .accepting(concession::is_acceptable)
        .reviewed_by_turn(|game: &Backgammon| {
            MISTAKE * match_equity::Equities::at(game.score).of_a_game()
        })
}
