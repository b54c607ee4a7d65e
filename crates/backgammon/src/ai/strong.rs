//! `strong`, and the levels that are `strong` with errors of judgement.

use std::sync::Arc;

use parlour_game_ai::analysis::Analysis;
use parlour_game_ai::expectimax::{Expectimax, Prospects, Ranked, Tree};
use parlour_game_ai::network::Network;
use parlour_game_host::prelude::*;

use super::analysis;
use super::cube::{CubeAction, after_turn};
use super::equities::Equities;
use super::match_equity::Standing;
use crate::rules::Phase;
use crate::rules::board::{Board, HOME, each};
use crate::{Backgammon, Move};

/// The equity of a crossing of a quarter of the board, in a race that is as good as decided, where the
/// network sees no difference between turns.
const TIE_BREAK: f32 = 1e-4;

pub(super) struct Strong {
    search: Expectimax<Backgammon>,
    /// The most equity by which it misjudges.
    error: f32,
}

impl Strong {
    pub(super) fn new(network: Arc<Network>, error: f32) -> Self {
        Self { search: Expectimax::new(network), error }
    }
}

impl Agent<Backgammon> for Strong {
    fn choose(&mut self, turn: &Turn<'_, Backgammon>, rng: &mut Rng) -> Choice<Move> {
        let game = turn.seen.position();
        let standing = Standing::at(game.score);
        let mut error = || self.error * (rng.fraction() - rng.fraction());
        if game.dice().is_none() {
            let lookahead = self.search.lookahead();
            let action = CubeAction::of(game, lookahead, turn.budget);
            // Doubles are few and each matters, so even a beginner thinks twice.
            let [wanted, other] = cube_moves(game, action, error() / 2.0);
            let (mv, equity) = if turn.moves.contains(&wanted.0) { wanted } else { other };
            let payoffs = payoffs(&standing, turn.player, equity, &action.prospects);
            return Choice::new(mv).worth(payoffs).after_nodes(lookahead.take_evaluations());
        }
        let worth = |end: &Backgammon, tree: &Tree| {
            // The winning turn is never misjudged.
            let misjudged = if matches!(tree, Tree::Over(_)) { 0.0 } else { error() };
            turn_equity(game, end, tree, &standing.equities) + misjudged
        };
        let chance = |best: &Ranked<_>| {
            payoffs(&standing, turn.player, best.worth, &best.prospects)[turn.player]
        };
        let stakes = &standing.equities.after_win;
        self.search.choose_by(&game.without_cube(), turn.moves, turn.budget, stakes, worth, chance)
    }

    fn analyse(&mut self, turn: &Turn<'_, Backgammon>, played: &[Move]) -> Option<Analysis<Move>> {
        (self.error == 0.0).then(|| analysis::analyse(&mut self.search, turn, played))?
    }

    fn luck(&mut self, position: &Backgammon, roll: Move) -> Option<(PlayerId, f32)> {
        (self.error == 0.0).then(|| analysis::luck(&mut self.search, position, roll))
    }
}

/// The two moves about the cube, the better first, each with the mover's equity. An `error` favours the doubler.
pub(super) fn cube_moves(game: &Backgammon, action: CubeAction, error: f32) -> [(Move, f32); 2] {
    let (is_first, [first, second]) = match game.phase {
        Phase::Cube => (
            action.gain() + error > 0.0,
            [(Move::Double, action.double()), (Move::Roll, action.no_double)],
        ),
        _ => (
            action.taken + error < action.dropped,
            [(Move::Take, -action.taken), (Move::Drop, -action.dropped)],
        ),
    };
    if is_first { [first, second] } else { [second, first] }
}

/// The chances in the match, or in money play those of winning this game, where `player` has this `equity`.
pub(super) fn payoffs(
    standing: &Standing,
    player: PlayerId,
    equity: f32,
    prospects: &Prospects,
) -> PerPlayer<f32> {
    let chance = standing.chance(player, equity).unwrap_or(prospects.win(player));
    PerPlayer::from_fn(2, |it| if it == player { chance } else { 1.0 - chance })
}

/// The roller's equity after the turn from `game` to `end`.
pub(super) fn turn_equity(
    game: &Backgammon,
    end: &Backgammon,
    tree: &Tree,
    equities: &Equities,
) -> f32 {
    let progress = match game.board.is_race() {
        true => crossings(&game.board) - crossings(&end.board_of(game.roller)),
        false => 0.0,
    };
    after_turn(game.roller, end, tree, equities) + TIE_BREAK * progress
}

/// How often the own checkers must still enter a new quarter of the board, or leave the last.
fn crossings(board: &Board) -> f32 {
    each(board.own.held).map(|place| board.own.on(place) * place.div_ceil(HOME)).sum::<u8>().into()
}
