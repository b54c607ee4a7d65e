//! Whether to accept a resignation, or to play on for more.

use parlour_game_ai::expectimax::{Expectimax, Tree};
use parlour_game_host::prelude::*;

use super::AIS;
use super::cube::{CubeAction, before_cube};
use super::match_equity::Equities;
use crate::rules::Phase;
use crate::{Backgammon, Move};

/// Playing on must gain this share of a game, since the network sees a trace of a gammon everywhere.
const MARGIN: f32 = 0.005;

/// The positions that judge a roll which is still to be played.
const NODES: u64 = 2000;

/// Whether `concession` gives its taker as good a chance in the match as playing on.
pub(super) fn is_acceptable(game: &Backgammon, concession: Move) -> bool {
    let Move::Concede(loser, points) = concession else { return false };
    let winner = loser.next(2);
    let equities = Equities::at(game.score);
    let offered = equities.after_win(winner, points / game.score.cube);
    rollers_chance(game, &equities).is_none_or(|chance| {
        let playing_on = if winner == game.roller { chance } else { 1.0 - chance };
        playing_on <= offered + MARGIN * equities.of_a_game()
    })
}

/// `None` between games, where any win is better than none, and without a network to judge by.
fn rollers_chance(game: &Backgammon, equities: &Equities) -> Option<f32> {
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
            let chance = |end: &Backgammon, tree: &Tree| {
                1.0 - before_cube(tree, game.roller.next(2), equities, end.cube_efficiency())
            };
            let best = Expectimax::new(AIS.checked_networks().main()?).choose_by(
                &game.without_cube(),
                &game.moves(),
                &Budget::nodes(NODES),
                &equities.stakes(),
                chance,
            );
            best.payoffs?[game.roller]
        }
    })
}
