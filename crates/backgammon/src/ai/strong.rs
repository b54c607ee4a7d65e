//! `strong`, and the levels that are `strong` with errors of judgement.

use std::sync::Arc;

use parlour_game_ai::expectimax::{Expectimax, Tree};
use parlour_game_ai::network::Network;
use parlour_game_host::prelude::*;

use super::cube::{CubeAction, before_cube};
use super::match_equity::Equities;
use crate::rules::Phase;
use crate::rules::board::{Board, HOME, each};
use crate::{Backgammon, Move};

/// What a crossing of a quarter of the board is worth in a race that is as good as decided, where the
/// network sees no difference between turns. It is a share of a game.
const TIE_BREAK: f32 = 1e-4;

pub(super) struct Strong {
    search: Expectimax<Backgammon>,
    /// The most by which it misjudges, as a share of a game.
    error: f32,
}

impl Strong {
    pub(super) fn new(network: Arc<Network>, error: f32) -> Self {
        Self { search: Expectimax::new(network), error }
    }

    fn decide_cube(&mut self, turn: &Turn<'_, Backgammon>, error: f32) -> Choice<Move> {
        let game = turn.seen.position();
        let lookahead = self.search.lookahead();
        let action = CubeAction::of(game, lookahead, turn.budget);
        let wanted = match game.phase {
            Phase::Cube => {
                if action.gain() + error > 0.0 {
                    Move::Double
                } else {
                    Move::Roll
                }
            }
            _ => {
                if action.taken + error < action.dropped {
                    Move::Take
                } else {
                    Move::Drop
                }
            }
        };
        let mv = if turn.moves.contains(&wanted) { wanted } else { turn.moves[0] };
        let chance = match mv {
            Move::Roll => action.no_double,
            Move::Double => action.double(),
            Move::Take => action.taken,
            _ => action.dropped,
        };
        let payoffs =
            PerPlayer::from_fn(2, |it| if it == game.roller { chance } else { 1.0 - chance });
        Choice::new(mv).worth(payoffs).after_nodes(lookahead.take_evaluations())
    }
}

impl Agent<Backgammon> for Strong {
    fn choose(&mut self, turn: &Turn<'_, Backgammon>, rng: &mut Rng) -> Choice<Move> {
        let game = turn.seen.position();
        let equities = Equities::at(game.score);
        let most = self.error * equities.of_a_game();
        let mut error = || most * (rng.fraction() - rng.fraction());
        if game.dice().is_none() {
            // Doubles are few and each matters, so even a beginner thinks twice.
            return self.decide_cube(turn, error() / 2.0);
        }
        let chance = |end: &Backgammon, tree: &Tree| {
            let others = before_cube(tree, turn.player.next(2), &equities, end.cube_efficiency());
            let untidiness =
                if game.board.is_race() { crossings(&end.board_of(turn.player)) } else { 0.0 };
            // The winning turn is never misjudged.
            let misjudged = if matches!(tree, Tree::Over(_)) { 0.0 } else { error() };
            1.0 - others - TIE_BREAK * equities.of_a_game() * untidiness + misjudged
        };
        self.search.choose_by(
            &game.without_cube(),
            turn.moves,
            turn.budget,
            &equities.stakes(),
            chance,
        )
    }
}

/// How often the own checkers must still enter a new quarter of the board, or leave the last.
fn crossings(board: &Board) -> f32 {
    each(board.own.held).map(|place| board.own.on(place) * place.div_ceil(HOME)).sum::<u8>().into()
}
