//! Judging the moves of a game, one after another.

use parlour_game_ai::{Budget, Cancel, Failure};
use parlour_game_core::PerPlayer;
use parlour_game_erased::{AnyGame, Computer, Suggestion};

use crate::ReviewedMove;
use crate::coach::finish_turn;

/// In a graded game, a mistake gives away this multiple of the score's standard deviation.
const MISTAKE_IN_SPREADS: f32 = 0.5;

/// How much must be given away for a move to be a mistake.
#[derive(Clone, Copy)]
pub(crate) struct MistakeSize {
    /// In points, if the game is graded.
    points: Option<f32>,
}

impl MistakeSize {
    pub(crate) fn of(game: &dyn AnyGame) -> Self {
        // Scores are whole numbers, so a spread below 1 would make too much of a trifle.
        Self {
            points: game
                .grade_at(0)
                .map(|_| MISTAKE_IN_SPREADS * game.searches().score_spread().max(1.0)),
        }
    }

    /// How many mistakes it is to play `worse` in place of `best` in the position of `game`.
    pub(crate) fn severity(
        self,
        game: &dyn AnyGame,
        best: &Suggestion,
        worse: &Suggestion,
    ) -> Result<f32, Failure> {
        if let (Some(points), Some(best), Some(worse)) = (self.points, best.score, worse.score) {
            return Ok(((best - worse) / points).max(0.0));
        }
        // With more sides each has less to lose: a mistake is 10% with two, and 7% with four.
        let usual = 0.04 + 0.12 / game.sides().count().max(2) as f32;
        let mover = game.actor().player().ok_or(Failure::NobodyToMove)?;
        let loss = chances_of(best)?[mover] - chances_of(worse)?[mover];
        Ok((loss / game.searches().mistake_of_a_turn(game.ply()).unwrap_or(usual)).max(0.0))
    }
}

fn chances_of(choice: &Suggestion) -> Result<PerPlayer<f32>, Failure> {
    choice.chances.ok_or(Failure::NoOpinion)
}

/// A review of one game.
pub struct Reviewer<'a> {
    computer: &'a mut dyn Computer,
    game: &'a dyn AnyGame,
    /// A copy to try moves in. It grows with the review, so that no move costs a copy of the history.
    scratch: Box<dyn AnyGame>,
    budget: Budget,
    mistake_size: MistakeSize,
}

impl<'a> Reviewer<'a> {
    /// `computer` judges, and its budget is that of each search.
    pub fn new(computer: &'a mut dyn Computer, game: &'a dyn AnyGame, cancel: &Cancel) -> Self {
        let mut budget = computer.budget().clone();
        budget.cancel = cancel.clone();
        Self {
            computer,
            game,
            scratch: game.duplicate_at(0),
            budget,
            mistake_size: MistakeSize::of(game),
        }
    }

    /// Judges the move that a player made after `ply` others, or their turn in a game that is judged by turn.
    pub fn review(&mut self, ply: usize) -> Result<ReviewedMove, Failure> {
        let mover = self.game.actor_at(ply).player().filter(|_| ply < self.game.ply());
        let player = mover.ok_or(Failure::NobodyToMove)?;
        self.scratch.cut_at(ply.min(self.scratch.ply()));
        self.play(&self.game.moves_in(self.scratch.ply()..ply))?;
        let line = self.game.moves_in(self.game.turns().judged_from(ply));
        let is_by_turn = self.game.turns().are_judged_whole();
        let played = if is_by_turn {
            self.game.presentation().turn_text(ply, &line)
        } else {
            line[0].clone()
        };
        let mut best = self.computer.choose(&*self.scratch, &self.budget.cancel)?;
        chances_of(&best)?;
        if is_by_turn {
            best = self.finish_turn(best)?;
            best.mv = self.game.presentation().turn_text(ply, &best.line);
        } else {
            best.line.truncate(1);
        }
        let mut own = best.clone();
        if best.mv != played {
            // The best move of a search is overestimated, so both get a search of their own.
            own = self.search_alone(&line)?;
            best = Suggestion {
                mv: best.mv,
                line: best.line.clone(),
                ..self.search_alone(&best.line)?
            };
        }
        let chances = chances_of(&own)?;
        let loss = (chances_of(&best)?[player] - chances[player]).max(0.0);
        let score = own.score.zip(best.score).map(|(own, best)| (own, (best - own).max(0.0)));
        let severity = self.mistake_size.severity(&*self.scratch, &best, &own)?;
        let whole = || if is_by_turn { Ok(best) } else { self.finish_turn(best) };
        let better = (severity > 0.0).then(whole).transpose()?;
        Ok(ReviewedMove { ply, player, played, chances, score, better, loss, severity })
    }

    fn play(&mut self, moves: &[String]) -> Result<(), Failure> {
        moves.iter().try_for_each(|mv| {
            self.scratch.replay(mv).map_err(|_| Failure::IllegalMove(mv.clone()))
        })
    }

    fn finish_turn(&mut self, first: Suggestion) -> Result<Suggestion, Failure> {
        finish_turn(self.computer, &mut *self.scratch, first, &self.budget.cancel)
    }

    /// A line is worth what its last move is, once the others are made.
    fn search_alone(&mut self, line: &[String]) -> Result<Suggestion, Failure> {
        let (ply, (first, last)) = (self.scratch.ply(), line.split_at(line.len() - 1));
        self.play(first)?;
        let worth = self.computer.choose_among(&*self.scratch, last, &self.budget);
        self.scratch.cut_at(ply);
        worth
    }
}
