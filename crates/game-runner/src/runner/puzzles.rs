//! One puzzle after another: new ones that suit the solver, and in between their own mistakes.

use std::collections::VecDeque;
use std::time::Duration;

use parlour_game_core::saved::Details;
use parlour_game_erased::AnyGame;

use super::coaching::coach;
use super::{Mode, Progress, Quiz, Runner};
use crate::coach::play_all;
use crate::seating::one_person;
use crate::{Autosave, Change, Difficulty, Effect, Findings, Puzzle, Task};

/// Another turn than the answer is right too if it gives away less than this share of a mistake.
const TOLERANCE: f32 = 0.5;

/// The others are named as players of this level are.
const NAMED_LEVEL: usize = 3;

/// What a run of puzzles begins with.
#[derive(Clone, Debug, Default)]
pub struct Puzzles {
    /// What the solver is called. It may be empty.
    pub name: String,
    /// The puzzle to set first, if the rules allow it.
    pub first: Option<Puzzle>,
    /// The solver's mistakes that they have yet to mend.
    pub mistakes: Vec<Puzzle>,
    /// How hard the new ones are.
    pub difficulty: Difficulty,
    /// The time of one judgement.
    pub time: Duration,
}

pub(super) struct Run {
    name: String,
    mistakes: VecDeque<Puzzle>,
    difficulty: Difficulty,
    time: Duration,
    /// The usual game before its first move. Its seed decides the next puzzle.
    start: Box<dyn AnyGame>,
    /// The latest puzzle.
    puzzle: Option<Puzzle>,
}

impl Runner {
    /// Puzzles from games that begin like `start`.
    pub fn puzzles(
        start: Box<dyn AnyGame>,
        Puzzles { name, first, mut mistakes, difficulty, time }: Puzzles,
    ) -> Self {
        let mut runner = Self::new(
            start.duplicate(),
            one_person(&name, start.players(), NAMED_LEVEL),
            Autosave::Never,
        );
        mistakes.retain(|it| first.as_ref().is_none_or(|first| first.moves != it.moves));
        let run = Run { name, mistakes: mistakes.into(), difficulty, time, start, puzzle: None };
        runner.mode = Mode::Puzzles(Box::new(run));
        first.into_iter().for_each(|puzzle| runner.lay_out(puzzle));
        runner.look_for_puzzle();
        runner.set_puzzle();
        runner
    }

    /// Whether this is a run of [puzzles](Self::puzzles).
    pub fn is_puzzling(&self) -> bool {
        matches!(self.mode, Mode::Puzzles(_))
    }

    /// The puzzle on the table, as it stands.
    pub fn puzzle(&self) -> Option<Puzzle> {
        let (Mode::Puzzles(run), Some(quiz)) = (&self.mode, &self.quiz) else { return None };
        Some(Puzzle {
            is_tried: quiz.has_been_tried,
            is_over: quiz.solution().is_some(),
            ..run.puzzle.clone()?
        })
    }

    fn look_for_puzzle(&mut self) {
        let Mode::Puzzles(run) = &mut self.mode else { return };
        run.start.reseed(run.start.seed().wrapping_add(1));
        let start = run.start.saved(&Details::unnamed(run.start.players()));
        let task = Task::Puzzle { ai: coach(run.time), level: run.difficulty.level() };
        self.advice.puzzle = Some(Findings::awaiting(self.outbox.request(start, 0, task), 1));
    }

    /// Puts the next puzzle on the table if one is wanted and ready, and looks for another meanwhile.
    pub(super) fn set_puzzle(&mut self) {
        while let (Mode::Puzzles(run), None) = (&mut self.mode, &self.quiz) {
            let was_own = run.puzzle.as_ref().is_some_and(|it| it.own_game.is_some());
            if !was_own && let Some(mistake) = run.mistakes.pop_front() {
                self.lay_out(mistake);
                continue;
            }
            let Some(found) = self.advice.puzzle.as_mut().and_then(|next| next.found.pop()) else {
                return;
            };
            self.lay_out(found);
            self.look_for_puzzle();
        }
    }

    /// Does nothing if the rules do not allow it.
    fn lay_out(&mut self, puzzle: Puzzle) {
        let Mode::Puzzles(run) = &mut self.mode else { return };
        let Some(game) = puzzle.position(&*run.start) else { return };
        self.details = one_person(&run.name, game.players(), NAMED_LEVEL);
        self.details.seats.swap(0, game.actor().player().unwrap_or_default().index());
        self.game = game;
        let mut quiz = Quiz::new(self.game.ply(), puzzle.answer.clone(), TOLERANCE, run.time);
        quiz.has_been_tried = puzzle.is_tried;
        if puzzle.is_over {
            quiz.progress = Progress::Revealed;
            play_all(&mut *self.game, &quiz.answer).ok();
        }
        (self.quiz, run.puzzle, self.browsing) = (Some(quiz), Some(puzzle), None);
        self.revision += 1;
        self.outbox.push(Effect::Changed(Change::Puzzle));
    }

    /// Plays the answer that has just been found and the reply to it, and asks for the next turn, if the puzzle has one.
    pub(super) fn follow_up(&mut self) -> bool {
        let (Mode::Puzzles(run), Some(quiz)) = (&self.mode, &mut self.quiz) else { return false };
        let Some(next) = run.puzzle.as_ref().and_then(|it| it.follow_ups.get(quiz.turns_found))
        else {
            return false;
        };
        play_all(&mut *self.game, &[&quiz.answer[..], &next.reply].concat()).ok();
        (quiz.ply, quiz.answer) = (self.game.ply(), next.answer.clone());
        (quiz.progress, quiz.turns_found) = (Progress::Asking, quiz.turns_found + 1);
        self.revision += 1;
        self.outbox.push(Effect::Changed(Change::FollowUp));
        true
    }

    /// Plays a puzzle's solution, and lets a first try count toward the difficulty.
    pub(super) fn settle_puzzle(&mut self, first_try: Option<bool>) {
        let (Mode::Puzzles(run), Some(quiz)) = (&mut self.mode, &self.quiz) else { return };
        let is_own = run.puzzle.as_ref().is_some_and(|it| it.own_game.is_some());
        if let Some(is_solved) = first_try.filter(|_| !is_own) {
            run.difficulty = run.difficulty.after(is_solved);
        }
        if let Some(turn) = quiz.solution() {
            play_all(&mut *self.game, turn).ok();
            self.revision += 1;
        }
    }
}
