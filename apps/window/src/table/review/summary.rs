//! The review's summary: accuracy and luck, the costliest decisions, and the turning points.

use egui::{Button, Grid, Label, RichText, Ui, vec2};
use parlour_game_core::PlayerId;
use parlour_game_core::text::capitalized;
use parlour_game_runner::{Command, Runner, accounts, accuracy, turning_points};

use super::super::action::{Action, Actions};
use super::super::shown::Shown;
use super::super::{advice, players};
use super::{Review, cost, matters};
use crate::widgets::{self, theme};

const TURNING_POINTS: usize = 4;

/// The widest that a name is shown.
const NAME_WIDTH: f32 = 90.0;

fn heading(ui: &mut Ui, words: &str) {
    ui.add_space(4.0);
    ui.label(widgets::bold(words, theme::BODY_SIZE));
}

fn signed_percent(share: f32) -> String {
    format!("{}{:.0}%", if share < 0.0 { "–" } else { "+" }, 100.0 * share.abs())
}

impl Review {
    pub(in super::super) fn show_summary(
        &self,
        ui: &mut Ui,
        runner: &Runner,
        shown: &Shown,
        actions: &mut Actions,
    ) {
        let Some(findings) = &runner.advice().review else { return };
        if let Some(failure) = &findings.failure {
            widgets::problem(ui, capitalized(failure));
        } else if findings.is_working() {
            let words =
                format!("Reviewing move {} of {}", findings.found.len() + 1, findings.expected);
            advice::progress(ui, findings, words);
        }
        self.show_accuracy(ui, runner);
        let costliest = self.costliest(runner);
        heading(
            ui,
            if runner.only_person().is_some() {
                "Your costliest decisions"
            } else {
                "The costliest decisions"
            },
        );
        match costliest.first() {
            _ if findings.is_working() => {}
            None => drop(ui.label("No turn gave anything away that the computer can measure.")),
            Some(first) if runner.people().next().is_some() => {
                actions.primary_button(
                    ui,
                    "Learn from your mistakes",
                    Action::Quiz(first.plies.start),
                );
            }
            Some(_) => {}
        }
        for turn in &costliest {
            let words = shown.log.words_at(turn.plies.start);
            row(ui, runner, shown, turn.plies.start, [words, &format!("–{}", cost(turn))], actions);
        }
        let mut points =
            turning_points(runner.game(), &self.turns, TURNING_POINTS + costliest.len());
        points.retain(|point| point.is_luck || !matters(runner, point.player));
        if !points.is_empty() {
            heading(
                ui,
                if costliest.is_empty() { "Turning points" } else { "Other turning points" },
            );
        }
        for point in points {
            let (ply, words) = match point.is_luck {
                true => {
                    let lucky = &runner.names()[point.player];
                    (
                        point.plies.end,
                        format!("Luck for {lucky}: {}", shown.log.words_at(point.plies.end - 1)),
                    )
                }
                false => (point.plies.start, shown.log.words_at(point.plies.start).into()),
            };
            row(ui, runner, shown, ply, [&words, &signed_percent(point.swing)], actions);
        }
    }

    fn show_accuracy(&self, ui: &mut Ui, runner: &Runner) {
        let finished = runner.advice().review.as_ref().filter(|it| it.found.len() == it.expected);
        let accounts = finished.and_then(|review| accounts(runner.game(), &review.found));
        let names = runner.names();
        Grid::new("accuracy").spacing([10.0, 2.0]).min_row_height(theme::LINE_HEIGHT).show(
            ui,
            |ui| {
                ui.spacing_mut().interact_size.y = theme::LINE_HEIGHT;
                ui.label("");
                widgets::weak(ui, "Accuracy").on_hover_text(
                    "How near to the computer's best the turns were while the game was open",
                );
                if accounts.is_some() {
                    widgets::weak(ui, "Play")
                        .on_hover_text("The chance of winning that their turns gave away, in all");
                    widgets::weak(ui, "Luck")
                        .on_hover_text("What the draws added to their chance of winning");
                }
                ui.end_row();
                for player in PlayerId::all(runner.game().players()) {
                    ui.horizontal(|ui| {
                        ui.set_width(NAME_WIDTH + theme::LINE_HEIGHT);
                        players::emblem(ui, runner, player, 20.0);
                        ui.add(Label::new(&names[player]).truncate());
                    });
                    let accuracy = accuracy(&self.turns, player)
                        .map_or("–".into(), |it| format!("{:.0}%", 100.0 * it));
                    let name = format!("Accuracy of {}: {accuracy}", names[player]);
                    let id = ui.label(widgets::bold(accuracy, theme::BODY_SIZE)).id;
                    ui.ctx().accesskit_node_builder(id, |node| node.set_value(name));
                    if let Some(account) = accounts.map(|all| all[player]) {
                        ui.label(format!("–{:.0}%", 100.0 * account.given_away));
                        ui.label(signed_percent(account.luck));
                    }
                    ui.end_row();
                }
            },
        );
    }
}

/// A button that shows the position after `ply` moves.
fn row(
    ui: &mut Ui,
    runner: &Runner,
    shown: &Shown,
    ply: usize,
    [words, change]: [&str; 2],
    actions: &mut Actions,
) {
    let label = format!("{}. {words}", shown.log.moves_by(ply) + 1);
    let button = Button::new(RichText::new(label).size(theme::BODY_SIZE - 1.0))
        .right_text(widgets::bold(change, theme::BODY_SIZE))
        .selected(ply == runner.shown_ply())
        .min_size(vec2(ui.available_width(), 0.0))
        .wrap();
    actions.on_click(ui.add(button), Command::Browse(ply));
}
