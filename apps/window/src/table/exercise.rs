//! The cards of the guided game, of a puzzle, and of learning from a mistake.

use egui::{RichText, Ui};
use parlour_game_core::text::capitalized;
use parlour_game_runner::{Command, Progress, Quiz, Runner};
use parlour_game_view::Colour;

use super::action::{Action, Actions};
use super::advice::explanation;
use super::review::{Review, cost};
use super::shown::Shown;
use crate::settings::Streak;
use crate::widgets::{self, theme};

const WORDS_SIZE: f32 = theme::BODY_SIZE + 1.0;

/// It is away while the script makes its moves, so that they are watched.
pub(super) fn guide_card(ui: &mut Ui, runner: &Runner, actions: &mut Actions) {
    let (Some(guide), Some(step)) = (runner.guide(), runner.guide_step()) else { return };
    widgets::advice_card(ui, |ui| {
        ui.label(
            RichText::new(format!("Step {} of {}", guide.index + 1, guide.steps.len()))
                .weak()
                .small(),
        );
        ui.label(RichText::new(&step.words).size(WORDS_SIZE));
        ui.horizontal_wrapped(|ui| {
            if guide.is_at_last_step() {
                actions.next_button(ui, "Set up a game", Action::SetUp);
                if !runner.is_over() {
                    actions.button(ui, "Play this one on", Command::NextStep);
                }
                return;
            }
            if step.plies.is_empty() {
                actions.next_button(ui, "Next", Command::NextStep);
            } else {
                actions.button(ui, "Do it for me", Command::NextStep);
            }
            actions.button(ui, "Skip the guide", Action::SetUp);
        });
    });
}

pub(super) fn puzzle_card(
    ui: &mut Ui,
    runner: &Runner,
    shown: &Shown,
    streak: &Streak,
    actions: &mut Actions,
) {
    widgets::advice_card(ui, |ui| {
        ui.label(
            RichText::new(format!("Streak {} · best {}", streak.current, streak.best))
                .weak()
                .small(),
        );
        let Some(quiz) = runner.quiz() else {
            match runner.advice().puzzle.as_ref().and_then(|search| search.failure.as_ref()) {
                Some(failure) => widgets::problem(ui, capitalized(failure)),
                None => ui.label("Looking for a puzzle…"),
            };
            return;
        };
        progress(ui, quiz, shown, "One turn is clearly best here. Find it.", actions);
        if quiz.solution().is_some() {
            actions.next_button(ui, "Next puzzle", Command::EndQuiz);
        }
    });
}

pub(super) fn mistake_card(
    ui: &mut Ui,
    runner: &Runner,
    shown: &Shown,
    review: &Review,
    actions: &mut Actions,
) {
    let Some(quiz) = runner.quiz() else { return };
    let lessons = review.costliest(runner);
    let Some(index) = lessons.iter().position(|turn| turn.plies.start == quiz.ply) else { return };
    widgets::advice_card(ui, |ui| {
        ui.label(
            RichText::new(format!("Decision {} of {}", index + 1, lessons.len())).weak().small(),
        );
        ui.label(format!(
            "In the game: {} That cost {}.",
            shown.log.words_at(quiz.ply),
            cost(lessons[index])
        ));
        progress(ui, quiz, shown, "Find a better turn.", actions);
        ui.horizontal_wrapped(|ui| {
            if let Some(next) = lessons.get(index + 1).filter(|_| quiz.solution().is_some()) {
                actions.next_button(ui, "Next decision", Action::Quiz(next.plies.start));
            }
            actions.button(ui, "Back to the review", Command::EndQuiz);
        });
    });
}

/// The `question`, or else how the latest try has fared.
fn progress(ui: &mut Ui, quiz: &Quiz, shown: &Shown, question: &str, actions: &mut Actions) {
    let deed = || shown.deed(quiz.solution().unwrap_or_default());
    let (words, colour) = match quiz.progress {
        Progress::Asking => (question.into(), Colour::TEXT),
        Progress::Judging(_) => ("Weighing that turn…".into(), Colour::WEAK_TEXT),
        Progress::Wrong => ("There is a better one. Try again.".into(), Colour::BAD),
        Progress::Solved(_) => (format!("Well found: {}", deed()), Colour::GOOD),
        Progress::Revealed => (format!("The answer: {}", deed()), Colour::TEXT),
    };
    ui.label(widgets::bold(words, WORDS_SIZE).color(theme::colour(ui, colour)));
    if quiz.is_open() {
        actions.button(ui, "Show the answer", Command::Reveal);
    }
    explanation(ui, shown);
}
