//! A match cut into its games and turns, as the files have them.

use parlour_game_host::prelude::*;

use crate::rules::legs::Leg;
use crate::rules::{Phase, Score};
use crate::{Backgammon, Move};

pub(super) struct PlayedGame {
    /// The score at its start.
    pub(super) score: Score,
    pub(super) turns: Vec<(PlayerId, PlayedTurn)>,
    pub(super) result: Option<GameResult>,
}

pub(super) enum PlayedTurn {
    /// The dice, and each step with whether it hits. There are no steps if the turn was not played out.
    Roll {
        dice: (u8, u8),
        steps: Option<Vec<(Leg, bool)>>,
    },
    /// To this value.
    Double(u16),
    Take,
    Drop,
}

pub(super) struct GameResult {
    pub(super) winner: PlayerId,
    pub(super) points: u32,
    pub(super) is_resigned: bool,
    pub(super) ends_the_match: bool,
}

/// There is at least one.
pub(super) fn of(timeline: &Timeline<Backgammon>) -> Result<Vec<PlayedGame>, Refusal> {
    let start = timeline.position_at(0);
    if start.phase != Phase::Opening {
        return Err(Refusal::new(
            "such a file holds whole games, and this one begins at a position",
        ));
    }
    let new_game = |score| PlayedGame { score, turns: Vec::new(), result: None };
    let (mut games, mut game, mut stepped) = (Vec::new(), new_game(start.score), Vec::new());
    for (ply, &mv) in timeline.moves().iter().enumerate() {
        let (before, after) = (timeline.position_at(ply), timeline.position_at(ply + 1));
        let (roller, other) = (before.roller, before.roller.next(2));
        match mv {
            Move::Dice(one, two) => {
                game.turns.push((
                    after.roller,
                    PlayedTurn::Roll { dice: (one.max(two), one.min(two)), steps: None },
                ));
                stepped.clear();
            }
            Move::Step(from, to) => stepped.push(((from, to), before.board.hits_on(to))),
            Move::Double => game.turns.push((roller, PlayedTurn::Double(2 * before.score.cube))),
            Move::Take => game.turns.push((other, PlayedTurn::Take)),
            Move::Drop => game.turns.push((other, PlayedTurn::Drop)),
            Move::Pass | Move::Roll | Move::Concede(..) | Move::End(_) => {}
        }
        if let (Move::Step(..) | Move::Pass, None, Some((_, PlayedTurn::Roll { steps, .. }))) =
            (mv, after.dice(), game.turns.last_mut())
        {
            *steps = Some(std::mem::take(&mut stepped));
        }
        if let Some((winner, points)) = before.score.gain_to(after.score) {
            let (is_resigned, ends_the_match) =
                (matches!(mv, Move::Concede(..)), after.phase == Phase::Over);
            game.result = Some(GameResult { winner, points, is_resigned, ends_the_match });
            games.push(std::mem::replace(&mut game, new_game(after.score)));
        }
    }
    let score = timeline.position().score;
    // Money play has no winner to give the rest to.
    game.result = timeline.resigned().filter(|_| !score.is_money()).map(|loser| {
        let winner = loser.next(2);
        let points = score.away(winner).next_multiple_of(score.cube.into());
        GameResult { winner, points, is_resigned: true, ends_the_match: true }
    });
    if games.is_empty() || !game.turns.is_empty() || game.result.is_some() {
        games.push(game);
    }
    Ok(games)
}
