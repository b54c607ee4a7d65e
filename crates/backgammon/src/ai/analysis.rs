//! The numbers that players go by: equities, the ways of winning, the verdict on the cube, and luck.

use parlour_game_ai::analysis::{Analysis, Decision, Equity, ValuedTurn, Way};
use parlour_game_ai::expectimax::{BestTurns, Expectimax, Prospects, RollAndMove, Tree};
use parlour_game_host::prelude::*;

use super::MISTAKE;
use super::cube::{CubeAction, TIE, after_turn};
use super::match_equity::Standing;
use super::strong::{cube_moves, payoffs, turn_equity};
use crate::rules::Phase;
use crate::{Backgammon, Move};

const WAYS: [&str; 3] = ["wins", "gammons", "backgammons"];

pub(super) fn analyse(
    search: &mut Expectimax<Backgammon>,
    turn: &Turn<'_, Backgammon>,
    played: &[Move],
) -> Option<Analysis<Move>> {
    let (game, player) = (turn.seen.position(), turn.player);
    let standing = Standing::at(game.score);
    let valued = |moves, value, prospects: &Prospects| {
        let at_least =
            |player: PlayerId, way: usize| prospects.0[player.index()][way..].iter().sum();
        let way = |(way, &name): (usize, &&str)| Way {
            name: name.into(),
            own: at_least(player, way),
            other: at_least(player.next(2), way),
        };
        let ways = WAYS.iter().take(if game.score.is_single_game() { 1 } else { WAYS.len() });
        let equity = Equity { value, ways: ways.enumerate().map(way).collect() };
        ValuedTurn { moves, payoffs: payoffs(&standing, player, value, prospects), equity }
    };
    let (turns, kind, is_trivial, verdict) = if game.dice().is_some() {
        let worth =
            |end: &Backgammon, tree: &Tree| turn_equity(game, end, tree, &standing.equities);
        let stakes = &standing.equities.after_win;
        let BestTurns { turns, spread } =
            search.analyse_by(&game.without_cube(), played, turn.budget, stakes, worth)?;
        let turns = turns.into_iter().map(|(moves, it)| valued(moves, it.worth, &it.prospects));
        (turns.collect(), "checkers", spread < TIE, None)
    } else {
        let action = CubeAction::of(game, search.lookahead(), turn.budget);
        // A tie may have been settled against the higher number.
        let [(best, highest), (other, lower)] = cube_moves(game, action, 0.0);
        let turns = [(best, highest), (other, lower.min(highest))];
        let turns = turns.map(|(mv, equity)| valued(vec![mv], equity, &action.prospects));
        let is_trivial = game.phase == Phase::Cube && action.is_trivial();
        (turns.into(), "cube", is_trivial, Some(action.verdict(game.score.owner.is_some())))
    };
    let decision = Decision { kind: kind.into(), is_trivial, mistake: MISTAKE, verdict };
    Some(Analysis { turns, decision, nodes: search.lookahead().take_evaluations() })
}

/// By how much the best turn with `roll` beats that with the average roll, without looking further.
pub(super) fn luck(
    search: &mut Expectimax<Backgammon>,
    game: &Backgammon,
    roll: Move,
) -> (PlayerId, f32) {
    let equities = Standing::at(game.score).equities;
    let roller = game.after(&[roll]).roller;
    let (mut actual, mut sum, mut weights) = (0.0, 0.0, 0.0);
    for other in game.moves() {
        let (rolled, mut ends) = (game.without_cube().after(&[other]), Vec::new());
        rolled.turns(&mut ends);
        let worth = |end| after_turn(rolled.roller, end, &search.lookahead().leaf(end), &equities);
        let best = ends.iter().map(worth).fold(f32::MIN, f32::max);
        // The opening roll may be the other player's.
        let equity = if rolled.roller == roller { best } else { -best };
        let weight = game.chance_weight(other) as f32;
        (sum, weights) = (sum + weight * equity, weights + weight);
        actual = if other == roll { equity } else { actual };
    }
    search.lookahead().take_evaluations();
    (roller, actual - sum / weights)
}
