//! The review's summary: accuracy and luck, the costliest decisions, and the turning points.

use egui::{Button, Grid, Label, RichText, Ui, vec2};
use parlour_game_core::PlayerId;
use parlour_game_core::text::{capitalized, count, list};
use parlour_game_erased::Worth;
use parlour_game_runner::{
    Command, Findings, Judgement, Mistake, Performance, Runner, accounts, accuracy, turning_points,
};

use super::super::action::{Action, Actions};
use super::super::shown::Shown;
use super::super::{advice, players};
use super::{costliest, matters};
use crate::widgets::{self, theme};

const TURNING_POINTS: usize = 4;

/// The widest that a name is shown, and the same beside more figures.
const NAME_WIDTH: f32 = 74.0;
const SHORT_NAME_WIDTH: f32 = 48.0;

/// Luck that has added less than the first of these shares of a win is even, and more than the second great.
const LUCK: (f32, f32) = (0.1, 0.4);

fn heading(ui: &mut Ui, words: &str) {
    ui.add_space(4.0);
    ui.label(widgets::bold(words, theme::BODY_SIZE));
}

pub(in super::super) fn show_summary(
    ui: &mut Ui,
    runner: &Runner,
    shown: &Shown,
    actions: &mut Actions,
) {
    let Some(findings) = &runner.advice().review else { return };
    if let Some(failure) = &findings.failure {
        widgets::problem(ui, capitalized(failure));
    } else if findings.is_working() {
        let words = format!("Reviewing turn {} of {}", findings.found.len() + 1, findings.expected);
        advice::progress(ui, findings, words);
    }
    let players = PlayerId::all(runner.game().players());
    let performances: Option<Vec<_>> =
        players.map(|it| Performance::of(&findings.found, it)).collect();
    show_accuracy(ui, runner, findings, performances.is_none());
    performances.inspect(|all| show_performances(ui, runner, all));
    let (costliest, is_alone) = (costliest(runner), runner.only_person().is_some());
    match costliest.first() {
        None if !findings.is_whole() => {}
        None if is_alone => heading(ui, "You made no mistakes."),
        None => heading(ui, "There were no mistakes."),
        Some(first) => {
            heading(
                ui,
                if is_alone { "Your costliest decisions" } else { "The costliest decisions" },
            );
            if findings.is_whole() && runner.people().next().is_some() {
                actions.primary_button(ui, "Learn from your mistakes", Action::Quiz(first.ply));
            }
        }
    }
    let mut row = |ui: &mut Ui, ply: usize, words: &str, change: String| {
        let label = format!("{}. {words}", shown.log.moves_by(ply) + 1);
        let button = Button::new(RichText::new(label).size(theme::BODY_SIZE - 1.0))
            .right_text(widgets::bold(change, theme::BODY_SIZE))
            .selected(ply == runner.shown_ply())
            .min_size(vec2(ui.available_width(), 0.0))
            .wrap();
        actions.on_click(ui.add(button), Command::Browse(ply));
    };
    for turn in &costliest {
        row(ui, turn.ply, shown.log.words_at(turn.ply), format!("–{}", turn.cost()));
    }
    let points =
        turning_points(runner.game(), &findings.found, TURNING_POINTS, |it| !matters(runner, it));
    if !points.is_empty() {
        heading(ui, if costliest.is_empty() { "Turning points" } else { "Other turning points" });
    }
    for point in points {
        match point.mistake {
            Some(turn) => {
                row(ui, turn.ply, shown.log.words_at(turn.ply), format!("–{}", turn.cost()))
            }
            None => {
                let (name, words) =
                    (&runner.names()[point.player], shown.log.words_at(point.plies.end - 1));
                let words = if words.starts_with(name) {
                    format!("Luck: {words}")
                } else {
                    format!("Luck for {name}: {words}")
                };
                let sign = if matches!(point.swing, Worth::Chance(_)) { "+" } else { "" };
                row(
                    ui,
                    point.plies.end,
                    &words,
                    format!("{sign}{}", point.swing).replace('-', "–"),
                );
            }
        }
    }
}

fn grid(id: &str) -> Grid {
    Grid::new(id).spacing([8.0, 2.0]).min_col_width(0.0).min_row_height(theme::LINE_HEIGHT)
}

fn name_cell(ui: &mut Ui, runner: &Runner, player: PlayerId, width: f32) {
    ui.horizontal(|ui| {
        ui.set_width(width + theme::LINE_HEIGHT);
        players::emblem(ui, runner, player, 20.0);
        ui.add(Label::new(&runner.names()[player]).truncate());
    });
}

fn show_performances(ui: &mut Ui, runner: &Runner, performances: &[Performance]) {
    grid("performance").show(ui, |ui| {
        ui.spacing_mut().interact_size.y = theme::LINE_HEIGHT;
        ui.label("");
        widgets::weak(ui, "PR").on_hover_text(
            "The performance rating: 500 times the equity given away in a decision. 0 is perfect",
        );
        performances[0]
            .kinds
            .iter()
            .for_each(|(kind, _)| drop(widgets::weak(ui, capitalized(kind))));
        widgets::weak(ui, "Luck").on_hover_text("The equity that their own draws added, in all");
        ui.end_row();
        for (player, performance) in PlayerId::all(performances.len()).zip(performances) {
            name_cell(ui, runner, player, SHORT_NAME_WIDTH);
            let id = ui.label(widgets::bold(performance.total.written(), theme::BODY_SIZE)).id;
            let name = format!("{}: {}", runner.names()[player], performance.in_words());
            ui.ctx().accesskit_node_builder(id, |node| node.set_value(name));
            for (_, tally) in &performance.kinds {
                ui.label(tally.written()).on_hover_text(format!(
                    "{:.3} given away in {}",
                    tally.lost,
                    count(tally.decisions, "decision")
                ));
            }
            ui.label(format!("{:+.2}", performance.luck));
            ui.end_row();
        }
    });
}

fn show_accuracy(ui: &mut Ui, runner: &Runner, findings: &Findings<Judgement>, has_luck: bool) {
    let turns = &findings.found;
    let accounts =
        (has_luck && findings.is_whole()).then(|| accounts(runner.game(), turns)).flatten();
    let names = runner.names();
    grid("accuracy").show(ui, |ui| {
        ui.spacing_mut().interact_size.y = theme::LINE_HEIGHT;
        ui.label("");
        widgets::weak(ui, "Accuracy").on_hover_text(
            "How near to the computer's best the turns were while the game was open",
        );
        widgets::weak(ui, "Errors").on_hover_text("Slips, mistakes and blunders");
        if accounts.is_some() {
            widgets::weak(ui, "Luck")
                .on_hover_text("What the draws added to their chance of winning");
        }
        ui.end_row();
        for player in PlayerId::all(runner.game().players()) {
            name_cell(ui, runner, player, NAME_WIDTH);
            let accuracy =
                accuracy(turns, player).map_or("–".into(), |it| format!("{:.0}%", 100.0 * it));
            let name = format!("Accuracy of {}: {accuracy}", names[player]);
            let id = ui.label(widgets::bold(accuracy, theme::BODY_SIZE)).id;
            ui.ctx().accesskit_node_builder(id, |node| node.set_value(name));
            let made = |grade| {
                turns.iter().filter(|it| it.player == player && it.mistake() == Some(grade)).count()
            };
            let errors = list(Mistake::ALL.map(|grade| count(made(grade), grade.name())), "and");
            ui.label(Mistake::ALL.map(made).iter().sum::<usize>().to_string())
                .on_hover_text(errors);
            if let Some(luck) = accounts.map(|all| all[player].luck) {
                let degree = usize::from(luck.abs() >= LUCK.0) + usize::from(luck.abs() >= LUCK.1);
                let words =
                    if luck > 0.0 { ["even", "good", "great"] } else { ["even", "bad", "awful"] };
                ui.label(words[degree]).on_hover_text(format!("{luck:+.2} of a win"));
            }
            ui.end_row();
        }
    });
}
