//! A computer player as a teacher: hints, the best few moves, and verdicts on moves played.

use parlour_game_ai::{Budget, Cancel, Failure};
use parlour_game_erased::{AnyGame, Computer, Suggestion, Worth};

use crate::{ReviewedMove, Reviewer};

/// The most moves by which a hint looks ahead. They share the budget of one.
const SEQUEL_MOVES: u32 = 40;

/// The most further turns of the hint's player among them.
const SEQUEL_TURNS: usize = 3;

/// What any computer player can tell, by being asked to choose among fewer moves.
pub trait Coach {
    /// The best move for whoever acts, with the rest of their turn as its line.
    fn suggest_turn(&mut self, game: &dyn AnyGame, cancel: &Cancel) -> Result<Suggestion, Failure>;

    /// The same, with the play that is expected after the turn as its sequel.
    fn hint(&mut self, game: &dyn AnyGame, cancel: &Cancel) -> Result<Suggestion, Failure>;

    /// Up to `count` moves, best first, each searched within `budget`.
    fn best_moves(
        &mut self,
        game: &dyn AnyGame,
        count: usize,
        budget: &Budget,
    ) -> Result<Vec<Suggestion>, Failure>;

    /// Judges the move that a player made after `ply` others.
    fn review(
        &mut self,
        game: &dyn AnyGame,
        ply: usize,
        cancel: &Cancel,
    ) -> Result<ReviewedMove, Failure>;
}

impl Coach for dyn Computer + '_ {
    fn suggest_turn(&mut self, game: &dyn AnyGame, cancel: &Cancel) -> Result<Suggestion, Failure> {
        let first = self.choose(game, cancel)?;
        finish_turn(self, &mut *game.duplicate(), first, cancel)
    }

    fn hint(&mut self, game: &dyn AnyGame, cancel: &Cancel) -> Result<Suggestion, Failure> {
        let turn = self.suggest_turn(game, cancel)?;
        Ok(Suggestion { sequel: sequel(self, game, &turn.line, cancel), ..turn })
    }

    fn best_moves(
        &mut self,
        game: &dyn AnyGame,
        count: usize,
        budget: &Budget,
    ) -> Result<Vec<Suggestion>, Failure> {
        let player = game.actor().player().ok_or(Failure::NobodyToMove)?;
        let mut moves = game.position().legal_moves();
        let mut best: Vec<Suggestion> = Vec::new();
        let turn = |choice: &Suggestion| game.presentation().turn_text(game.ply(), &choice.line);
        while best.len() < count && !moves.is_empty() {
            let choice = self.choose_among(game, &moves, budget)?;
            moves.retain(|mv| *mv != choice.mv);
            // Steps in another order may be the same turn.
            if !(game.turns().are_judged_whole()
                && best.iter().any(|better| turn(better) == turn(&choice)))
            {
                best.push(choice);
            }
        }
        let value = |choice: &Suggestion| choice.worth(player).map_or(0.0, Worth::number);
        best.sort_by(|a, b| value(b).total_cmp(&value(a)));
        Ok(best)
    }

    fn review(
        &mut self,
        game: &dyn AnyGame,
        ply: usize,
        cancel: &Cancel,
    ) -> Result<ReviewedMove, Failure> {
        Reviewer::new(self, game, cancel).review(ply)
    }
}

/// `first` with the rest of its turn as its line. `game` is played on, and then cut back.
pub(crate) fn finish_turn(
    computer: &mut dyn Computer,
    game: &mut dyn AnyGame,
    first: Suggestion,
    cancel: &Cancel,
) -> Result<Suggestion, Failure> {
    let (mover, ply) = (game.actor(), game.ply());
    let mut line = vec![first.mv.clone()];
    // With secrets, playing on might show the mover what the move uncovers.
    while line.last().is_some_and(|mv| game.play(mv).is_ok())
        && game.actor() == mover
        && game.position().is_mid_turn()
        && game.searches().was_foreseen()
    {
        line.push(computer.choose(game, cancel)?.mv);
    }
    game.cut_at(ply);
    Ok(Suggestion { line, ..first })
}

/// The play that `computer` expects after `turn`.
fn sequel(
    computer: &mut dyn Computer,
    game: &dyn AnyGame,
    turn: &[String],
    cancel: &Cancel,
) -> Vec<String> {
    let (mover, mut game) = (game.actor(), game.duplicate_at(game.ply()));
    if game.has_secrets() || turn.iter().any(|mv| game.play(mv).is_err()) {
        return Vec::new();
    }
    // With the game's own luck it would foretell the draws.
    game.reseed(!game.seed());
    let mut budget = computer.budget().clone();
    budget.cancel = cancel.clone();
    budget.time = budget.time.map(|time| time / SEQUEL_MOVES);
    budget.nodes = budget.nodes.map(|nodes| nodes.div_ceil(SEQUEL_MOVES.into()));
    let (from, mut turns) = (game.ply(), 0);
    for _ in 0..SEQUEL_MOVES {
        while game.draw_chance() {}
        turns += usize::from(game.actor() == mover && game.turns().is_decision_at(game.ply()));
        let mut choose = || Some(computer.choose_among(&*game, &[], &budget).ok()?.mv);
        let mv = (turns <= SEQUEL_TURNS)
            .then(|| game.position().formality().or_else(&mut choose))
            .flatten();
        if mv.is_none_or(|mv| game.play(&mv).is_err()) {
            break;
        }
    }
    game.moves_from(from)
}
