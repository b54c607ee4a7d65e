//! The review: a chart of the game, its summary, and the turn that is shown.

mod chart;
mod summary;

use egui::Ui;
use parlour_game_core::PlayerId;
use parlour_game_runner::{Judgement, Runner, SLIP};

use super::action::{Action, Actions};
use super::shown::Shown;
use super::study::{differences, line_button, walk_card};
use super::{equity, status};
use crate::widgets::{self, theme};
pub(super) use chart::show_chart;
pub(super) use summary::show_summary;

/// How many decisions are listed, marked and asked about.
const COSTLIEST: usize = 5;

/// A review is for the people, or for everyone if none played.
fn matters(runner: &Runner, player: PlayerId) -> bool {
    runner.people().next().is_none() || runner.people().any(|person| person == player)
}

/// The verdicts so far.
fn turns(runner: &Runner) -> &[Judgement] {
    runner.advice().review.as_ref().map_or(&[], |review| &review.found)
}

pub(super) fn costliest(runner: &Runner) -> Vec<&Judgement> {
    parlour_game_runner::costliest(turns(runner), COSTLIEST, |player| matters(runner, player))
}

/// The turn that is about to be made after `ply` moves, or is being made.
pub(super) fn turn_at(runner: &Runner, ply: usize) -> Option<&Judgement> {
    let earlier = &turns(runner)[..turns(runner).partition_point(|turn| turn.ply <= ply)];
    earlier.last().filter(|turn| turn.plies().contains(&ply))
}

/// "The chance of winning falls from 54% to 31%."
pub(super) fn fall(turn: &Judgement) -> String {
    let [from, to] = turn.worths().map(|worth| turn.precision().write(worth));
    format!("the {} falls from {from} to {to}", turn.worths()[0].name())
}

/// What was played from the position shown, what it cost, and a second try.
pub(super) fn turn_card(ui: &mut Ui, runner: &Runner, shown: &Shown, actions: &mut Actions) {
    if let Some(walk) = &shown.study.walk {
        return walk_card(ui, runner, walk, true, actions);
    }
    let Some(turn) = turn_at(runner, runner.shown_ply()) else {
        widgets::weak(
            ui,
            "Choose a turn in the chart or the lists, or step through with the arrow keys.",
        );
        return;
    };
    let (index, played) = (shown.study.chosen(turn), turn.played.unwrap_or(0));
    widgets::advice_card(ui, |ui| {
        ui.label(format!(
            "Move {}: {}",
            shown.log.moves_by(turn.ply) + 1,
            shown.log.words_at(turn.ply)
        ));
        let Some(mistake) = turn.mistake() else {
            let [best, own] = turn.worths();
            let verdict = match turn.shortfall(played) {
                _ if own == best => "As good as any",
                ..SLIP => "Close to the best",
                _ => "Not clearly worse than the best",
            };
            widgets::weak(
                ui,
                format!("{verdict}: the {} is {}.", own.name(), turn.precision().write(own)),
            );
            shown.study.table_button(ui, turn, actions);
            return shown.study.details(ui, runner, turn, actions);
        };
        ui.label(format!("A {}: {}.", mistake.name(), fall(turn)));
        // The reasons are said to the player who moves. What goes wrong is told of the turn that was played.
        let words = shown.explanation().filter(|_| matters(runner, turn.player));
        words
            .and_then(|it| it.rival_drawback.as_ref())
            .filter(|_| index == 0)
            .map(|words| ui.label(words));
        let title = if index == played {
            "Played"
        } else if index < played {
            "Better"
        } else {
            "Or"
        };
        ui.label(widgets::bold(format!("{title}: {}", shown.deed()), theme::BODY_SIZE));
        ui.horizontal_wrapped(|ui| {
            line_button(ui, "What goes wrong", turn, played, actions);
            line_button(ui, "Better line", turn, 0, actions);
            shown.study.table_button(ui, turn, actions);
        });
        if shown.study.has_table() {
            shown.study.table(ui, runner, turn, actions);
        } else {
            equity::verdict(ui, turn);
        }
        if let Some(words) = words {
            for sentence in words
                .sentences
                .iter()
                .filter(|&it| index > 0 || Some(it) != words.drawback.as_ref())
            {
                ui.label(sentence);
            }
            differences(ui, runner, turn, index);
            if status::can_branch(runner) {
                actions.button(ui, "Try again from here", Action::Branch);
            }
        }
    });
}
