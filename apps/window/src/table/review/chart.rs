//! The review's chart: each side's chance of winning, or the expected score of a graded game.

use egui::Ui;
use parlour_game_core::PlayerId;
use parlour_game_erased::Worth;
use parlour_game_runner::{Command, Judgement, Runner};

use super::super::action::Actions;
use super::super::players;
use super::costliest;
use crate::widgets::chart::Chart;
use crate::widgets::{self, theme};

/// The height of the legend, with its gaps.
const LEGEND_HEIGHT: f32 = 34.0;

/// It runs along the players' choices, so draws of chance take no room, and ends in the result.
pub(in super::super) fn show_chart(ui: &mut Ui, runner: &Runner, actions: &mut Actions) {
    let (game, Some(findings)) = (runner.game(), &runner.advice().review) else { return };
    let turns = &findings.found;
    let place = |turn: &Judgement| turns.partition_point(|it| it.ply <= turn.ply) as f64;
    let grade = game.grade_at(game.ply());
    let is_graded =
        grade.is_some() && turns.iter().all(|turn| matches!(turn.worths()[1], Worth::Score(_)));
    let end = findings.expected as f64 + 1.0;
    let point = |turn: &Judgement, player: PlayerId| {
        let height = if is_graded {
            turn.worths()[1].number()
        } else {
            turn.chances(game.players())[1][player]
        };
        [place(turn), height.into()]
    };
    let result = |player: PlayerId| {
        let share = game.sides().totals(&game.outcome()?.payoffs())[player];
        findings.is_whole().then(|| [end, grade.filter(|_| is_graded).unwrap_or(share).into()])
    };
    let points =
        |player| turns.iter().map(|turn| point(turn, player)).chain(result(player)).collect();
    let lines = game.sides().iter().map(|side| players::line(ui, runner, side, points)).collect();
    let (title, mut chart) = match is_graded {
        true => ("Expected score", Chart::of_numbers("Plot of the expected score".into(), lines)),
        false => (
            "Chance of winning",
            Chart::of_chances("Plot of each player's chance of winning".into(), lines),
        ),
    };
    let next_turn = turns.iter().find(|turn| turn.plies().end > runner.shown_ply());
    chart.length = end;
    chart.marks = costliest(runner).into_iter().map(|turn| point(turn, turn.player)).collect();
    chart.cursor = Some(next_turn.map_or(end, place));
    ui.label(widgets::bold(title, theme::BODY_SIZE));
    if let Some(pressed) = chart.show(ui, (ui.available_height() - LEGEND_HEIGHT).max(20.0)) {
        let turn = turns.iter().find(|turn| place(turn) >= pressed.round());
        actions.push(Command::Browse(turn.map_or(usize::MAX, |turn| turn.ply)));
    }
}
