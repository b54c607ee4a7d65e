//! Whether to accept a resignation, or to play on for more.

use parlour_game_ai::expectimax::{Expectimax, Tree};
use parlour_game_host::prelude::*;

use super::AIS;
use super::cube::{CubeAction, after_turn};
use super::equities::Equities;
use super::match_equity::Standing;
use crate::rules::Phase;
use crate::{Backgammon, Move};

/// Playing on must gain this much equity, since the network sees a trace of a gammon everywhere.
const MARGIN: f32 = 0.01;

/// The positions that judge a roll which is still to be played.
const NODES: u64 = 2000;

/// Whether `concession` gives its taker as much as playing on. Anyone may leave money play.
pub(super) fn is_acceptable(game: &Backgammon, concession: Move) -> bool {
    let Move::Concede(loser, points) = concession else { return true };
    let winner = loser.next(2);
    let equities = Standing::at(game.score).equities;
    let offered = equities.after_win[winner.index()][usize::from(points / game.score.cube) - 1];
    rollers_equity(game, &equities).is_none_or(|equity| {
        let playing_on = if winner == game.roller { equity } else { -equity };
        playing_on <= offered + MARGIN
    })
}

/// `None` between games, where any win is better than none, and without a network to judge by.
fn rollers_equity(game: &Backgammon, equities: &Equities) -> Option<f32> {
    let cube = || CubeAction::at_a_glance(game);
    Some(match game.phase {
        Phase::Opening | Phase::Over => return None,
        Phase::Roll => cube()?.no_double,
        Phase::Doubled => cube()?.double(),
        Phase::Cube => {
            let cube = cube()?;
            cube.no_double.max(cube.double())
        }
        Phase::Move(_) => {
            let worth =
                |end: &Backgammon, tree: &Tree| after_turn(game.roller, end, tree, equities);
            let mut search = Expectimax::new(AIS.checked_networks().main()?);
            let best = search.analyse_by(
                &game.without_cube(),
                &[],
                &Budget::nodes(NODES),
                &equities.after_win,
                worth,
            )?;
            best.turns[0].1.worth
        }
    })
}
