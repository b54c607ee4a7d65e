//! Asking a computer player for a whole turn.

use parlour_game_ai::{Budget, Cancel, Failure};
use parlour_game_erased::{AnyGame, Computer, Suggestion};

/// What any computer player can tell.
pub trait Coach {
    /// The best move for whoever acts, with the rest of their turn as its line.
    fn suggest_turn(&mut self, game: &dyn AnyGame, cancel: &Cancel) -> Result<Suggestion, Failure>;
}

impl Coach for dyn Computer + '_ {
    fn suggest_turn(&mut self, game: &dyn AnyGame, cancel: &Cancel) -> Result<Suggestion, Failure> {
        let first = self.choose(game, cancel)?;
        let (mut line, mut budget) = (vec![first.mv.clone()], self.budget().clone());
        budget.cancel = cancel.clone();
        finish_turn(self, &mut *game.duplicate(), &mut line, &budget)?;
        Ok(Suggestion { line, ..first })
    }
}

/// Makes the first moves of a `turn` a whole one. `game` is played on, and then cut back.
pub(crate) fn finish_turn(
    computer: &mut dyn Computer,
    game: &mut dyn AnyGame,
    turn: &mut Vec<String>,
    budget: &Budget,
) -> Result<(), Failure> {
    let (mover, ply) = (game.actor(), game.ply());
    // With secrets, playing on might show the mover what the move uncovers.
    while game.play(&turn[game.ply() - ply]).is_ok()
        && game.actor() == mover
        && game.position().is_mid_turn()
        && game.searches().was_foreseen(game.ply() - 1)
    {
        if turn.len() == game.ply() - ply {
            let mut moves = game.position().legal_moves();
            let only = moves.pop().filter(|_| moves.is_empty());
            turn.push(
                only.map_or_else(|| computer.choose_among(game, &[], budget).map(|it| it.mv), Ok)?,
            );
        }
    }
    turn.truncate((game.ply() - ply).max(1));
    game.cut_at(ply);
    Ok(())
}

pub(crate) fn play_all(game: &mut dyn AnyGame, moves: &[String]) -> Result<(), Failure> {
    moves.iter().try_for_each(|mv| game.play(mv).map_err(|_| Failure::IllegalMove(mv.clone())))
}

/// This multiple of `budget`.
pub(crate) fn share_of(budget: &Budget, share: f64) -> Budget {
    let mut part = budget.clone();
    part.time = part.time.map(|time| time.mul_f64(share));
    part.nodes = part.nodes.map(|nodes| (nodes as f64 * share).ceil() as u64);
    part
}
