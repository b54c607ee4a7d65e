//! The cards of the guided game, of a puzzle, and of learning from a mistake.

use egui::{RichText, Ui};
use parlour_game_core::text::capitalized;
use parlour_game_runner::{Command, Difficulty, Progress, Quiz, Runner};
use parlour_game_view::Colour;

use super::action::{Action, Actions};
use super::advice::explanation;
use super::review;
use super::shown::Shown;
use super::study::{differences, line_button};
use crate::settings::Streak;
use crate::widgets::{self, Device, theme};

const WORDS_SIZE: f32 = theme::BODY_SIZE + 1.0;

/// It is away while the script makes its moves, so that they are watched.
pub(super) fn guide_card(ui: &mut Ui, runner: &Runner, shown: &Shown, actions: &mut Actions) {
    let (Some(guide), Some(step)) = (runner.guide(), runner.guide_step()) else { return };
    widgets::advice_card(ui, |ui| {
        ui.label(
            RichText::new(format!("Step {} of {}", guide.index + 1, guide.steps.len()))
                .weak()
                .small(),
        );
        for ply in runner.decided_by_guide() {
            widgets::weak(ui, format!("The guide moved for you: {}", shown.log.words_at(ply)));
        }
        ui.label(RichText::new(Device::of(ui.ctx()).words(&step.words)).size(WORDS_SIZE));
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
        let kind = runner.puzzle().and_then(|puzzle| match puzzle.own_game {
            Some(_) => Some(" · from a game of yours".into()),
            None => Some(format!(" · difficulty {} of {}", puzzle.level?, Difficulty::HARDEST)),
        });
        ui.label(
            RichText::new(format!(
                "Streak {} · best {}{}",
                streak.current,
                streak.best,
                kind.unwrap_or_default()
            ))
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
        let question = match runner.puzzle().and_then(|puzzle| puzzle.own_game) {
            _ if quiz.turns_found > 0 => "Right so far. Find the next turn.",
            Some(_) => "You went wrong here. Find a better turn.",
            None => "One turn is clearly best here. Find it.",
        };
        progress(ui, quiz, shown, question, actions);
        if quiz.solution().is_some() {
            actions.next_button(ui, "Next puzzle", Command::EndQuiz);
        }
    });
}

pub(super) fn mistake_card(ui: &mut Ui, runner: &Runner, shown: &Shown, actions: &mut Actions) {
    let Some(quiz) = runner.quiz() else { return };
    let lessons = review::costliest(runner);
    let Some(index) = lessons.iter().position(|turn| turn.ply == quiz.ply) else { return };
    widgets::advice_card(ui, |ui| {
        ui.label(
            RichText::new(format!("Decision {} of {}", index + 1, lessons.len())).weak().small(),
        );
        ui.label(format!(
            "In the game: {} That cost {}.",
            shown.log.words_at(quiz.ply),
            lessons[index].cost()
        ));
        progress(ui, quiz, shown, "Find a better turn.", actions);
        let is_answer = quiz.solution() == Some(&lessons[index].best().turn);
        if is_answer {
            differences(ui, runner, lessons[index], 0);
        }
        ui.horizontal_wrapped(|ui| {
            if is_answer {
                line_button(ui, "Line", lessons[index], 0, actions);
            }
            if let Some(next) = lessons.get(index + 1).filter(|_| quiz.solution().is_some()) {
                actions.next_button(ui, "Next decision", Action::Quiz(next.ply));
            }
            actions.button(ui, "Back to the review", Command::EndQuiz);
        });
    });
}

/// The `question`, or else how the latest try has fared.
fn progress(ui: &mut Ui, quiz: &Quiz, shown: &Shown, question: &str, actions: &mut Actions) {
    let (words, colour) = match quiz.progress {
        Progress::Asking => (question.into(), Colour::TEXT),
        Progress::Judging(_) => ("Weighing that turn…".into(), Colour::WEAK_TEXT),
        Progress::Wrong(_) => ("There is a better one. Try again.".into(), Colour::BAD),
        Progress::Solved(_) => (format!("Well found: {}", shown.deed()), Colour::GOOD),
        Progress::Revealed => (format!("The answer: {}", shown.deed()), Colour::TEXT),
    };
    ui.label(widgets::bold(words, WORDS_SIZE).color(theme::colour(ui, colour)));
    let tried = if let Progress::Wrong(tried) = &quiz.progress { tried.as_ref() } else { None };
    if let Some(tried) = tried {
        ui.label(format!("If you {}, {}.", shown.deed(), review::fall(tried)));
        shown.explanation().and_then(|it| it.drawback.as_ref()).map(|words| ui.label(words));
    }
    if quiz.is_open() {
        ui.horizontal_wrapped(|ui| {
            tried.inspect(|it| {
                line_button(ui, "What goes wrong", it, it.played.unwrap_or(0), actions)
            });
            actions.button(ui, "Show the answer", Command::Reveal);
        });
    } else {
        explanation(ui, shown);
    }
}
