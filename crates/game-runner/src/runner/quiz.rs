//! Asking the person to find a turn: the better one after a mistake, or the answer to a puzzle.

use std::time::Duration;

use parlour_game_core::Refusal;
use parlour_game_erased::{AnyGame, Unit};

use super::Runner;
use super::coaching::coach;
use crate::advice::discard;
use crate::coach::play_all;
use crate::judgement::SLIP;
use crate::{Change, Effect, Findings, Judgement, Task};

/// Another turn than the answer is right too if it wins back this share of what was given away in the game.
const WON_BACK: f32 = 0.6;

/// How a quiz stands.
#[derive(Clone, Debug, PartialEq)]
pub enum Progress {
    /// No turn has been offered.
    Asking,
    /// The computer is judging this turn.
    Judging(Vec<String>),
    /// The last turn offered was not good enough, for this reason unless the judge has failed.
    Wrong(Option<Judgement>),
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
    /// How many turns of a longer puzzle came before it.
    pub turns_found: usize,
    /// The most that a right turn may give away, as a severity.
    tolerance: f32,
    /// The time for each search that judges a turn.
    time: Duration,
    pub(super) has_been_tried: bool,
}

impl Quiz {
    pub(super) fn new(ply: usize, answer: Vec<String>, tolerance: f32, time: Duration) -> Self {
        Self {
            ply,
            answer,
            progress: Progress::Asking,
            turns_found: 0,
            tolerance,
            time,
            has_been_tried: false,
        }
    }

    /// Whether it waits for a turn.
    pub fn is_open(&self) -> bool {
        matches!(self.progress, Progress::Asking | Progress::Wrong(_))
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
    /// The turn that the person is asked to find, if any.
    pub fn quiz(&self) -> Option<&Quiz> {
        self.quiz.as_ref()
    }

    fn reviewed(&self, ply: usize) -> Option<&Judgement> {
        self.advice.review.as_ref()?.found.iter().find(|turn| turn.ply == ply)
    }

    /// Asks for a better turn than the reviewed one after `ply` moves.
    pub(super) fn start_quiz(&mut self, ply: usize, time: Duration) {
        let Some(turn) = self.reviewed(ply).filter(|turn| turn.mistake().is_some()) else { return };
        let quiz = Quiz::new(
            ply,
            turn.best().turn.clone(),
            SLIP.max((1.0 - WON_BACK) * turn.severity),
            time,
        );
        self.end_quiz();
        self.want_figures(None);
        self.quiz = Some(quiz);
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
        play_all(&mut *answered, &quiz.answer).map_err(Refusal::new)?;
        let is_as_played = ply < self.game.ply()
            && self.game.position_at(self.game.turns().around(ply).end).is(tried.position());
        if answered.position().is(tried.position()) {
            if !self.follow_up() {
                self.conclude(Progress::Solved(turn));
            }
        } else if is_as_played {
            self.conclude(Progress::Wrong(self.reviewed(ply).cloned()));
        } else {
            let task = Task::Review { ai: coach(quiz.time) };
            let verdicts = tried
                .turns()
                .choices(Unit::Turn)
                .into_iter()
                .filter(|&choice| choice >= ply)
                .count();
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
        let severity: f32 = verdicts.found.iter().map(|turn| turn.severity).sum();
        self.conclude(match verdicts.failure.is_none() && severity < *tolerance {
            true => Progress::Solved(turn.clone()),
            false => Progress::Wrong(verdicts.found.into_iter().next()),
        });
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
        self.settle_puzzle(is_first.then_some(is_right));
        self.outbox.push(Effect::Changed(Change::Answered { is_right, is_first }));
    }
}
