//! The end of a game: the result over the board, and the question before resigning.

use egui::{Align2, Area, Grid, Id, Key, Modifiers, Rect, RichText, Ui};
use parlour_game_core::text::list;
use parlour_game_core::{Names, Outcome, PlayerId};
use parlour_game_erased::Perspective;
use parlour_game_runner::{Command, Runner};
use parlour_game_store::Listing;

use super::action::{Action, Actions};
use crate::{record, theme, widgets};

/// The result as the person at the screen would put it, if the game was over after `ply` moves.
pub(super) fn verdict(runner: &Runner, ply: usize) -> Option<String> {
    let game = runner.game();
    let winners = game.outcome_at(ply)?.winners();
    let has_won =
        runner.only_person().is_some_and(|person| game.sides().members(person) == winners);
    match winners.len() {
        1 if has_won => Some("You win!".into()),
        _ if has_won => Some("Your side wins!".into()),
        _ => game.headline(ply, &runner.names()),
    }
}

/// `listing` is the library, unless it is being read.
pub(super) fn show(
    ui: &Ui,
    table: Id,
    board: Rect,
    runner: &Runner,
    listing: Option<&Listing>,
    actions: &mut Actions,
) {
    let Some(outcome) = runner.game().outcome() else { return };
    let next_level = listing
        .filter(|_| !runner.is_saving())
        .and_then(|listing| record::next_level(listing, &runner.saved()));
    let area =
        Area::new(table.with("result")).pivot(Align2::CENTER_CENTER).fixed_pos(board.center());
    area.show(ui.ctx(), |ui| {
        let card = widgets::card(ui).inner_margin(22).shadow(ui.visuals().window_shadow);
        card.show(ui, |ui| contents(ui, runner, &outcome, next_level, actions));
    });
    if widgets::shortcut(ui.ctx(), Modifiers::NONE, Key::Escape) {
        actions.push(Action::DismissResult);
    }
}

fn contents(
    ui: &mut Ui,
    runner: &Runner,
    outcome: &Outcome,
    next_level: Option<usize>,
    actions: &mut Actions,
) {
    let game = runner.game();
    let names = runner.names();
    ui.set_width(400.0);
    ui.label(widgets::bold(verdict(runner, game.ply()).unwrap_or_default(), 26.0));
    game.unusual_ending(&names).map(|cause| ui.label(format!("{cause}.")));
    if let Some(scores) = game.report(game.ply(), Perspective::All).scores {
        score_table(ui, &names, &scores, outcome);
    }
    ui.add_space(8.0);
    if let Some(level) = next_level {
        ui.label(format!(
            "That makes {} or more wins in a row at this level.",
            record::WINS_TO_MOVE_UP
        ));
        actions.primary_button(ui, &format!("Try level {level}"), Action::Rematch(Some(level)));
        ui.add_space(8.0);
    }
    ui.horizontal_wrapped(|ui| {
        actions.primary_button(ui, "Rematch", Action::Rematch(None));
        actions.button(ui, "Review the game", Action::Review);
        actions.button(ui, "See the board", Action::DismissResult);
    });
}

fn score_table(ui: &mut Ui, names: &Names, scores: &[i32], outcome: &Outcome) {
    let mut ranked: Vec<_> = PlayerId::all(scores.len()).zip(scores).collect();
    ranked.sort_by_key(|&(_, score)| std::cmp::Reverse(score));
    let grid = Grid::new("scores")
        .min_col_width(60.0)
        .spacing([30.0, 0.0])
        .min_row_height(theme::LINE_HEIGHT);
    grid.show(ui, |ui| {
        for (player, score) in ranked {
            let font = theme::font(theme::BODY_SIZE + 1.0, outcome.winners().contains(player));
            for cell in [names[player].clone(), score.to_string()] {
                ui.label(RichText::new(cell).font(font.clone()));
            }
            ui.end_row();
        }
    });
}

/// Returns whether the question is closed.
pub(super) fn ask_to_resign(ui: &Ui, runner: &Runner, actions: &mut Actions) -> bool {
    runner.resigner().is_none_or(|player| {
        widgets::dialog(ui, "Resign?", 360.0, |ui| {
            let names = runner.names();
            let side =
                list(runner.game().sides().members(player).iter().map(|it| &names[it]), "and");
            ui.label(format!("The game ends here as a loss for {side}."));
            actions.primary_button(ui, "Resign", Command::Resign);
        })
    })
}
