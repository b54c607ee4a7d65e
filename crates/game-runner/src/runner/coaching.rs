//! Asking for advice, and dropping it when it no longer applies.

use std::time::Duration;

use parlour_game_core::PlayerId;
use parlour_game_erased::Suggestion;

use super::Runner;
use crate::advice::discard;
use crate::{Advice, Findings, Task};

/// How many moves an analysis shows.
const ANALYSED_MOVES: usize = 3;

/// An analysis thinks about each move for this long, then again for twice as long, and so on.
const FIRST_ANALYSIS: Duration = Duration::from_millis(30);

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
        discard(&mut self.advice.review, &mut self.outbox);
        let verdicts = self.game.turns().choices().len();
        let id = self.outbox.request(self.saved(), 0, Task::Review { ai: coach(time) });
        self.advice.review = Some(Findings::awaiting(id, verdicts));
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
            let task = Task::Analysis { ai, moves: ANALYSED_MOVES, rounds: ANALYSIS_ROUNDS };
            self.advice.analysis = Some(self.ask(task, ANALYSIS_ROUNDS as usize));
        }
        if let Some(time) = self.figures_time.filter(|_| self.advice.figures.is_none()) {
            self.note_help();
            let hint = viewpoint.takes_moves.then(|| self.hint_for_figures(time));
            if hint.is_some_and(Findings::is_working) {
                return;
            }
            let hint = hint.and_then(|hint| hint.found.first().cloned());
            let (turn, sequel) = hint.map(|it| (it.line, it.sequel)).unwrap_or_default();
            let task = Task::Figures {
                viewer: viewpoint.viewer.map(PlayerId::index),
                nearest: viewpoint.nearest.index(),
                takes_moves: viewpoint.takes_moves,
                turn,
                sequel,
            };
            self.advice.figures = Some(self.ask(task, 1));
        }
    }

    /// The hint that is shown, or else a hidden one.
    fn hint_for_figures(&mut self, time: Duration) -> &Findings<Suggestion> {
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
