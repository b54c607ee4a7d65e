//! Asking for advice, and dropping it when it no longer applies.

use std::time::Duration;

use parlour_game_core::PlayerId;
use parlour_game_erased::Unit;

use super::Runner;
use crate::advice::discard;
use crate::library::KeptReview;
use crate::{Advice, Effect, Findings, Judgement, Mistake, Puzzle, Task, costliest};

/// The most mistakes of one game that become puzzles.
const MISTAKES_KEPT: usize = 5;

/// An analysis thinks for this long, then again for twice as long, and so on.
const FIRST_ANALYSIS: Duration = Duration::from_millis(60);

/// After this many rounds it rests, so that a window left open goes idle.
const ANALYSIS_ROUNDS: u32 = 8;

pub(super) fn coach(time: Duration) -> String {
    format!("strong:ms={}", time.as_millis().max(1))
}

impl Runner {
    /// The advice that has been asked for.
    pub fn advice(&self) -> &Advice {
        &self.advice
    }

    /// Whether a hint can be asked for.
    pub fn can_hint(&self) -> bool {
        self.acting().is_some() && !self.is_analysis() && !self.is_exercise()
    }

    /// Whether the computer's figures are asked for.
    pub fn wants_figures(&self) -> bool {
        self.figures_time.is_some()
    }

    pub(super) fn ask_for_hint(&mut self, time: Duration) {
        let has_hint = self.advice.hint.as_ref().is_some_and(|hint| hint.failure.is_none());
        if self.can_hint() && !has_hint {
            let hidden = self.advice.hidden_hint.take().filter(|hint| hint.failure.is_none());
            self.advice.hint = hidden.or_else(|| Some(self.ask(Task::Hint { ai: coach(time) }, 1)));
            self.note_help();
        }
    }

    /// Figures that go by the hint must agree with it when it is shown again.
    pub(super) fn drop_hint(&mut self) {
        if self.wants_figures() && self.can_hint() && self.advice.hint.is_some() {
            self.advice.hidden_hint = self.advice.hint.take();
        }
        discard(&mut self.advice.hint, &mut self.outbox);
    }

    pub(super) fn ask_for_review(&mut self, time: Duration) {
        // A quiz on the review would show each mover's secrets.
        if self.game.has_secrets() && !self.is_over() && !self.is_analysis() {
            return;
        }
        if self.advice.review.as_ref().is_some_and(|it| it.failure.is_none())
            && time <= self.review_time
        {
            return;
        }
        discard(&mut self.advice.review, &mut self.outbox);
        let verdicts = self.game.turns().choices(Unit::Turn).len();
        let id = self.outbox.request(self.saved(), 0, Task::Review { ai: coach(time) });
        (self.advice.review, self.review_time) = (Some(Findings::awaiting(id, verdicts)), time);
    }

    /// Takes in the review that this game has had before.
    pub fn restore_review(&mut self, review: KeptReview) {
        self.review_time = Duration::from_millis(review.ms);
        self.advice.review = Some(Findings::kept(review.turns));
    }

    /// Hands over the review if it is whole, and that of a finished game that was really played.
    pub(super) fn keep_review(&mut self) {
        let is_kept =
            |review: &&Findings<_>| review.is_whole() && self.is_over() && !self.is_analysis();
        let Some(Findings { found: turns, .. }) = self.advice.review.as_ref().filter(is_kept)
        else {
            return;
        };
        let person = self.only_person();
        let mut mistakes = costliest(turns, MISTAKES_KEPT, |player| Some(player) == person);
        mistakes.retain(|it| it.mistake() >= Some(Mistake::Mistake) && !self.game.has_secrets());
        let puzzles = mistakes.into_iter().map(|it| Puzzle::of_mistake(&*self.game, it)).collect();
        let review = KeptReview::of(
            &self.saved(),
            person,
            self.review_time.as_millis() as u64,
            turns.clone(),
        );
        self.outbox.push(Effect::Keep(review, puzzles));
    }

    pub(super) fn want_figures(&mut self, time: Option<Duration>) {
        self.figures_time = time.filter(|_| !self.is_exercise());
        self.discard_figures();
    }

    fn discard_figures(&mut self) {
        discard(&mut self.advice.figures, &mut self.outbox);
        discard(&mut self.advice.hidden_hint, &mut self.outbox);
    }

    /// Help with a game that is over changes nothing in the record.
    pub(super) fn note_help(&mut self) {
        self.quiz.iter_mut().for_each(|quiz| quiz.has_been_tried = true);
        if !self.is_analysis() && !self.is_over() && !self.details.hints_used {
            self.details.hints_used = true;
            self.save();
        }
    }

    pub(super) fn discard_hint_and_review(&mut self) {
        discard(&mut self.advice.hint, &mut self.outbox);
        discard(&mut self.advice.review, &mut self.outbox);
    }

    /// Keeps the analysis and the figures on the position that is shown.
    pub(super) fn follow_viewpoint(&mut self) {
        if self.withheld.is_some() || !self.is_analysis() && !self.wants_figures() {
            return;
        }
        let viewpoint = self.viewpoint();
        let current = Some((self.revision, viewpoint.clone()));
        if self.advised_on != current {
            self.advised_on = current;
            discard(&mut self.advice.analysis, &mut self.outbox);
            self.discard_figures();
        }
        if self.is_analysis() && viewpoint.takes_moves && self.advice.analysis.is_none() {
            let ai = coach(FIRST_ANALYSIS);
            let task = Task::Analysis { ai, rounds: ANALYSIS_ROUNDS };
            self.advice.analysis = Some(self.ask(task, ANALYSIS_ROUNDS as usize));
        }
        if let Some(time) = self.figures_time.filter(|_| self.advice.figures.is_none()) {
            self.note_help();
            let hint = viewpoint.takes_moves.then(|| self.hint_for_figures(time));
            if hint.is_some_and(Findings::is_working) {
                return;
            }
            let hint = hint.and_then(|hint| Some(hint.found.first()?.best().clone()));
            let (turn, sequel) = hint.map(|it| (it.turn, it.sequel)).unwrap_or_default();
            let task = Task::Figures {
                viewer: viewpoint.viewer.map(PlayerId::index),
                nearest: viewpoint.nearest.index(),
                is_mirrored: viewpoint.is_mirrored,
                is_upright: viewpoint.is_upright,
                takes_moves: viewpoint.takes_moves,
                turn,
                sequel,
            };
            self.advice.figures = Some(self.ask(task, 1));
        }
    }

    /// The hint that is shown, or else a hidden one.
    fn hint_for_figures(&mut self, time: Duration) -> &Findings<Judgement> {
        let hidden = self.advice.hidden_hint.take();
        match self.advice.hint {
            Some(ref shown) => shown,
            None => {
                let hint = hidden.unwrap_or_else(|| self.ask(Task::Hint { ai: coach(time) }, 1));
                self.advice.hidden_hint.insert(hint)
            }
        }
    }

    fn ask<T>(&mut self, task: Task, replies: usize) -> Findings<T> {
        Findings::awaiting(self.outbox.request(self.saved(), self.shown_ply(), task), replies)
    }
}
