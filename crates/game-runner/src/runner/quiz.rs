//! Asking the person to find a turn: the better one after a mistake, or the answer to a puzzle.

use std::time::Duration;

use parlour_game_core::Refusal;
use parlour_game_core::saved::Details;
use parlour_game_erased::AnyGame;

use super::coaching::coach;
use super::{Mode, Runner};
use crate::advice::discard;
use crate::{Autosave, Change, Effect, Findings, Puzzle, ReviewedTurn, Task};

/// Another turn than the answer is right too if it gives away less than this share of a mistake, and of
/// what was given away in the game.
const TOLERANCE: f32 = 0.5;

/// How a quiz stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Progress {
    /// No turn has been offered.
    Asking,
    /// The computer is judging this turn.
    Judging(Vec<String>),
    /// The last turn offered was not good enough.
    Wrong,
    /// This turn was offered, and is right.
    Solved(Vec<String>),
    /// The answer has been asked for.
    Revealed,
}

/// A position in which the person is to find a turn.
#[derive(Debug)]
pub struct Quiz {
    /// The number of moves before it.
    pub ply: usize,
    /// The computer's turn.
    pub answer: Vec<String>,
    /// How it stands.
    pub progress: Progress,
    /// The most that a right turn may give away, as a severity.
    tolerance: f32,
    /// The time for each search that judges a turn.
    time: Duration,
    pub(super) has_been_tried: bool,
}

impl Quiz {
    fn new(ply: usize, answer: Vec<String>, tolerance: f32, time: Duration) -> Self {
        Self { ply, answer, progress: Progress::Asking, tolerance, time, has_been_tried: false }
    }

    /// Whether it waits for a turn.
    pub fn is_open(&self) -> bool {
        matches!(self.progress, Progress::Asking | Progress::Wrong)
    }

    /// The turn to show, once it is over.
    pub fn solution(&self) -> Option<&[String]> {
        match &self.progress {
            Progress::Solved(turn) => Some(turn),
            Progress::Revealed => Some(&self.answer),
            _ => None,
        }
    }
}

impl Runner {
    /// One puzzle after another, from games that begin like `start`, and before them `first` if the rules
    /// allow it. The first of the seats is the solver's. `time` is that of one search.
    pub fn puzzles(
        start: Box<dyn AnyGame>,
        details: Details,
        first: Option<Puzzle>,
        time: Duration,
    ) -> Self {
        let mut runner =
            Self { mode: Mode::Puzzles(time), ..Self::new(start, details, Autosave::Never) };
        if let Some(puzzle) = first.filter(|puzzle| puzzle.fits(&*runner.game)) {
            runner.lay_out(puzzle, time);
        }
        runner.look_for_puzzle(time);
        runner
    }

    /// Whether this is a run of [puzzles](Self::puzzles).
    pub fn is_puzzling(&self) -> bool {
        matches!(self.mode, Mode::Puzzles(_))
    }

    /// The puzzle on the table, as it stands.
    pub fn puzzle(&self) -> Option<Puzzle> {
        self.quiz.as_ref().filter(|_| self.is_puzzling()).map(|quiz| Puzzle {
            moves: self.game.moves_in(0..quiz.ply),
            answer: quiz.answer.clone(),
            is_tried: quiz.has_been_tried,
            is_over: quiz.solution().is_some(),
        })
    }

    /// The turn that the person is asked to find, if any.
    pub fn quiz(&self) -> Option<&Quiz> {
        self.quiz.as_ref()
    }

    fn look_for_puzzle(&mut self, time: Duration) {
        self.game.reseed(self.game.seed().wrapping_add(1));
        let start = self.game.duplicate_at(0).saved(&self.details);
        let id = self.outbox.request(start, 0, Task::Puzzle { ai: coach(time) });
        self.advice.puzzle = Some(Findings::awaiting(id, 1));
    }

    /// Puts the next puzzle on the table if it is wanted and found, and looks for another meanwhile.
    pub(super) fn set_puzzle(&mut self) {
        if let (Mode::Puzzles(time), None) = (&self.mode, &self.quiz)
            && let Some(puzzle) = self.advice.puzzle.as_mut().and_then(|next| next.found.pop())
        {
            let time = *time;
            self.lay_out(puzzle, time);
            self.look_for_puzzle(time);
        }
    }

    fn lay_out(&mut self, puzzle: Puzzle, time: Duration) {
        self.game.cut_at(0);
        puzzle.moves.iter().for_each(|mv| drop(self.game.play(mv)));
        let solver = self.game.actor().player().unwrap_or_default();
        let person = self.only_person().unwrap_or_default();
        self.details.seats.swap(person.index(), solver.index());
        let mut quiz = Quiz::new(self.game.ply(), puzzle.answer, TOLERANCE, time);
        quiz.has_been_tried = puzzle.is_tried;
        if puzzle.is_over {
            quiz.progress = Progress::Revealed;
            quiz.answer.iter().for_each(|mv| drop(self.game.play(mv)));
        }
        self.quiz = Some(quiz);
        self.browsing = None;
        self.revision += 1;
        self.outbox.push(Effect::Changed(Change::Puzzle));
    }

    /// Asks for a better turn than the reviewed one after `ply` moves.
    pub(super) fn start_quiz(&mut self, ply: usize, time: Duration) {
        let verdicts = self.advice.review.as_ref().map_or(&[][..], |review| &review.found);
        let turn =
            ReviewedTurn::all(&*self.game, verdicts).into_iter().find(|it| it.plies.start == ply);
        let Some(ReviewedTurn { better: Some(answer), severity, .. }) = turn else { return };
        self.end_quiz();
        self.want_figures(None);
        self.quiz = Some(Quiz::new(ply, answer, TOLERANCE * severity.min(1.0), time));
        self.browse(ply);
    }

    pub(super) fn end_quiz(&mut self) {
        discard(&mut self.advice.attempt, &mut self.outbox);
        self.quiz = None;
    }

    /// Takes the turn that has led to `tried`.
    pub(super) fn attempt(&mut self, tried: &dyn AnyGame) -> Result<(), Refusal> {
        let Some(quiz) = &mut self.quiz else { return Ok(()) };
        let (ply, turn) = (quiz.ply, tried.moves_from(quiz.ply));
        if tried.position().is_mid_turn()
            && tried.actor() == tried.actor_at(ply)
            && !tried.has_secrets()
        {
            return Err(Refusal::new("enter the whole turn"));
        }
        let mut answered = self.game.duplicate_at(ply);
        quiz.answer.iter().try_for_each(|mv| answered.play(mv))?;
        let is_as_played = ply < self.game.ply()
            && self.game.position_at(self.game.turns().around(ply).end).is(tried.position());
        if answered.position_at(answered.ply()).is(tried.position()) {
            self.conclude(Progress::Solved(turn));
        } else if is_as_played {
            self.conclude(Progress::Wrong);
        } else {
            let task = Task::Review { ai: coach(quiz.time) };
            let verdicts =
                tried.turns().choices().into_iter().filter(|&choice| choice >= ply).count();
            let id = self.outbox.request(tried.saved(&self.details), ply, task);
            self.advice.attempt = Some(Findings::awaiting(id, verdicts));
            quiz.progress = Progress::Judging(turn);
        }
        Ok(())
    }

    /// Concludes an attempt whose verdicts have all come.
    pub(super) fn take_verdicts(&mut self) {
        let Some(verdicts) = self.advice.attempt.take_if(|it| !it.is_working()) else { return };
        let Some(Quiz { progress: Progress::Judging(turn), tolerance, .. }) = &self.quiz else {
            return;
        };
        let severity: f32 = verdicts.found.iter().map(|mv| mv.severity).sum();
        let is_right = verdicts.failure.is_none() && severity < *tolerance;
        self.conclude(if is_right { Progress::Solved(turn.clone()) } else { Progress::Wrong });
    }

    pub(super) fn reveal(&mut self) {
        if self.quiz.as_ref().is_some_and(Quiz::is_open) {
            self.conclude(Progress::Revealed);
        }
    }

    /// A puzzle's solution is played. A reviewed game stays as it was.
    fn conclude(&mut self, progress: Progress) {
        let Some(quiz) = &mut self.quiz else { return };
        let is_right = matches!(progress, Progress::Solved(_));
        let is_first = !std::mem::replace(&mut quiz.has_been_tried, true);
        quiz.progress = progress;
        if let Some(turn) = quiz.solution().filter(|_| matches!(self.mode, Mode::Puzzles(_))) {
            turn.iter().for_each(|mv| drop(self.game.play(mv)));
            self.revision += 1;
        }
        self.outbox.push(Effect::Changed(Change::Answered { is_right, is_first }));
    }
}
