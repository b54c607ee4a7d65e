//! Which rule a move breaks.

use parlour_game_host::prelude::*;

use super::board::{BAR, Board, HOME, OFF, opposite};
use super::{Backgammon, Dice, Move, Phase};

pub(super) fn why_not(game: &Backgammon, mv: Move) -> Option<String> {
    let cube = game.score.cube;
    Some(match (mv, game.phase) {
        _ if game.moves().contains(&mv) => return None,
        (_, Phase::Over) => "the game is over".into(),
        _ if is_concession(game, mv) => "that is done only by offering to resign".into(),
        (Move::End(_), _) => "only money play is ended before anyone has won".into(),
        (Move::Concede(..), _) if game.score.awaits_a_double() => {
            "by the Jacoby rule, a game is worth 1 until the cube is turned".into()
        }
        (Move::Concede(..), _) => {
            format!("a game is worth {cube}, {} or {} here", 2 * cube, 3 * cube)
        }
        (Move::Double, Phase::Roll) => {
            game.score.why_no_double(game.roller).unwrap_or("the dice come next").into()
        }
        (Move::Dice(one, other), Phase::Opening) if one == other => {
            "the opening roll is never a double".into()
        }
        (Move::Dice(..), Phase::Opening | Phase::Roll) => "a die shows 1 to 6".into(),
        (_, Phase::Opening | Phase::Roll) => "the dice are rolled first".into(),
        (_, Phase::Cube) => "the player to roll says \"double\" or \"roll\" first".into(),
        (_, Phase::Doubled) => "a double is answered with \"take\" or \"drop\"".into(),
        (Move::Step(from, to), Phase::Move(dice)) => why_no_step(&game.board, dice, from, to),
        _ if game.formality().is_some() => "no die can be played, so the move is \"pass\"".into(),
        (_, Phase::Move(dice)) => format!("a checker must still be moved, with {}", faces(dice)),
    })
}

pub(super) fn is_concession(game: &Backgammon, mv: Move) -> bool {
    matches!(mv, Move::Concede(player, _) | Move::End(player) if game.concessions(player).iter().any(|it| it.0 == mv))
}

/// "the 6 or the 1".
fn faces(Dice { high, low, .. }: Dice) -> String {
    if high == low { format!("the {high}") } else { format!("the {high} or the {low}") }
}

fn why_no_step(board: &Board, dice: Dice, from: u8, to: u8) -> String {
    let rearmost = board.own.rearmost();
    let plays = |die: u8| from.saturating_sub(die) == to && board.sources(die) >> from & 1 == 1;
    match () {
        _ if from > BAR || to >= from => "checkers move from 24 down to 1".into(),
        _ if from == BAR && rearmost != BAR => "no checker is on the bar".into(),
        _ if board.own.on(from) == 0 => format!("the mover has no checker on {from}"),
        _ if rearmost == BAR && from != BAR => "a checker on the bar must enter first".into(),
        _ if to == OFF && rearmost > HOME => {
            "every checker must be home before one is borne off".into()
        }
        _ if to != OFF && board.other.on(opposite(to)) > 1 => {
            format!("the other player holds point {to}")
        }
        _ if plays(dice.high) => {
            "both dice can be played, and after this step the other could not".into()
        }
        _ if plays(dice.low) => {
            "both dice must be played if they can be, and otherwise the higher".into()
        }
        _ if to == OFF && dice.high > from => {
            "a higher die bears off only from the highest point".into()
        }
        _ => format!("it cannot be played with {}", faces(dice)),
    }
}
