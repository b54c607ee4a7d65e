//! The bar above the table.

use egui::{Align, Button, Label, Layout, RichText, Ui};
use parlour_game_runner::{Command, Runner};

use super::action::{Action, Actions};
use super::shown::Shown;
use crate::{levels, widgets};

pub(super) fn show(ui: &mut Ui, runner: &Runner, shown: &Shown, actions: &mut Actions) {
    ui.horizontal(|ui| {
        actions.button(ui, "‹ Games", Action::Leave).on_hover_text("Leave the table (Ctrl+W)");
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            actions.button(ui, "Settings", Action::Settings);
            actions
                .button(ui, "Rules", Action::Rules)
                .on_hover_text("How to play, and the keys (F1)");
            ui.menu_button("Game", |ui| game_menu(ui, runner, actions));
            ui.add_space(12.0);
            help_buttons(ui, runner, shown, actions);
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| title(ui, runner));
        });
    });
}

fn help_buttons(ui: &mut Ui, runner: &Runner, shown: &Shown, actions: &mut Actions) {
    if shown.view.has_figures() {
        let button = ui.add(Button::new("Figures").selected(runner.wants_figures()));
        actions
            .on_click(button, Action::ToggleFigures)
            .on_hover_text("What the computer makes of the position. It counts as a hint (F)");
    }
    if !runner.is_analysis() {
        actions
            .button_if(runner.can_hint(), ui, "Hint", Action::Hint)
            .on_hover_text("Suggest a move (H)");
    }
    actions.button_if(runner.can_redo(), ui, "Redo", Command::Redo).on_hover_text("Ctrl+Y");
    actions
        .button_if(runner.can_undo(), ui, "Undo", Command::Undo)
        .on_hover_text("Back to your last decision (Ctrl+Z)");
}

fn title(ui: &mut Ui, runner: &Runner) {
    let company = if runner.is_analysis() {
        "analysis".into()
    } else {
        levels::company(&runner.details().seats)
    };
    ui.add_space(6.0);
    ui.add(Label::new(widgets::bold(runner.game().entry().about().name, 17.0)).truncate());
    ui.add(Label::new(RichText::new(company).weak()).truncate());
}

fn game_menu(ui: &mut Ui, runner: &Runner, actions: &mut Actions) {
    actions.button(ui, "Save a copy…", Action::SaveCopy);
    actions.button(ui, "Copy the moves", Action::CopyMoves);
    actions.button(ui, "Inspector (F12)", Action::ToggleInspector);
    if !runner.is_analysis() {
        let is_all_known = !runner.game().has_secrets() || runner.is_over();
        actions
            .button_if(is_all_known, ui, "Analyse this position", Action::Analyse)
            .on_disabled_hover_text("That would show the other players' secrets.");
        actions.button_if(runner.resigner().is_some(), ui, "Resign…", Action::AskToResign);
    }
}
