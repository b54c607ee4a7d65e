//! The bar above the table.

use egui::{Align, Button, Label, Layout, RichText, Ui};
use parlour_game_runner::copy::FileForm;
use parlour_game_runner::{Command, Runner};

use super::action::{Action, Actions};
use super::shown::Shown;
use crate::widgets::{self, Device, levels};

/// In a narrower bar, the rules and the settings move into the menu.
const ROOMY_WIDTH: f32 = 720.0;

/// In one narrower than this, so does Figures, and the title is left out.
const NARROW_WIDTH: f32 = 460.0;

/// With less room than this, the title is left out.
const LEAST_TITLE_WIDTH: f32 = 70.0;

/// What the bar needs to know of the table.
pub(super) struct Bar {
    pub(super) is_reviewing: bool,
    pub(super) has_links: bool,
    /// What leaving leads back to.
    pub(super) way_back: &'static str,
}

pub(super) fn show(
    ui: &mut Ui,
    runner: &Runner,
    shown: &Shown,
    Bar { is_reviewing, has_links, way_back }: Bar,
    actions: &mut Actions,
) {
    let is_roomy = ui.available_width() >= ROOMY_WIDTH;
    let is_narrow = ui.available_width() < NARROW_WIDTH;
    let has_help = !is_reviewing && !runner.is_exercise();
    ui.horizontal(|ui| {
        let key = if Device::of(ui.ctx()).is_in_page { "" } else { " (Ctrl+W)" };
        actions
            .button(ui, way_back, Action::Leave)
            .on_hover_text(widgets::keys(ui, &format!("Leave the table{key}")));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if is_roomy {
                dialog_buttons(ui, actions);
            }
            ui.menu_button("Game", |ui| {
                if is_narrow && has_help {
                    figures_button(ui, runner, shown, actions);
                }
                game_menu(ui, runner, has_links, actions);
                if !is_roomy {
                    dialog_buttons(ui, actions);
                }
            });
            ui.add_space(12.0);
            if is_reviewing {
                actions.button(ui, "Close the review", Action::CloseReview);
            } else if has_help {
                help_buttons(ui, runner, shown, is_narrow, actions);
            }
            if !is_narrow {
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| title(ui, runner));
            }
        });
    });
}

fn dialog_buttons(ui: &mut Ui, actions: &mut Actions) {
    actions.button(ui, "Settings", Action::Settings);
    actions.button(ui, "Rules", Action::Rules).on_hover_text("How to play, and the keys (F1)");
}

fn help_buttons(
    ui: &mut Ui,
    runner: &Runner,
    shown: &Shown,
    is_narrow: bool,
    actions: &mut Actions,
) {
    if !is_narrow {
        figures_button(ui, runner, shown, actions);
    }
    if !runner.is_analysis() {
        actions
            .button_if(runner.can_hint(), ui, "Hint", Action::Hint)
            .on_hover_text("Suggest a move (H)");
    }
    actions
        .button_if(runner.can_redo(), ui, "Redo", Command::Redo)
        .on_hover_text(widgets::keys(ui, "Ctrl+Y"));
    actions
        .button_if(runner.can_undo(), ui, "Undo", Command::Undo)
        .on_hover_text(widgets::keys(ui, "Back to your last decision (Ctrl+Z)"));
}

fn figures_button(ui: &mut Ui, runner: &Runner, shown: &Shown, actions: &mut Actions) {
    if shown.view.has_figures() {
        let button = ui.add(Button::new("Figures").selected(runner.wants_figures()));
        actions
            .on_click(button, Action::ToggleFigures)
            .on_hover_text("What the computer makes of the position. It counts as a hint (F)");
    }
}

fn title(ui: &mut Ui, runner: &Runner) {
    let company = match () {
        () if runner.is_analysis() => "analysis".into(),
        () if runner.is_puzzling() => "puzzles".into(),
        () if runner.guide().is_some() => "guided game".into(),
        () => levels::company(&runner.details().seats),
    };
    ui.add_space(6.0);
    for words in
        [widgets::bold(runner.game().entry().about().name, 17.0), RichText::new(company).weak()]
    {
        if ui.available_width() >= LEAST_TITLE_WIDTH {
            ui.add(Label::new(words).truncate());
        }
    }
}

fn game_menu(ui: &mut Ui, runner: &Runner, has_links: bool, actions: &mut Actions) {
    actions.button(ui, "Save a copy…", Action::SaveCopy(FileForm::Saved));
    for &extension in runner.game().entry().exports() {
        actions.button(
            ui,
            &format!("Export as .{extension}…"),
            Action::SaveCopy(FileForm::Export(extension)),
        );
    }
    actions.button(ui, "Copy the moves", Action::CopyMoves);
    if !runner.game().has_secrets()
        && runner.game().position_at(runner.shown_ply()).written().is_some()
    {
        actions.button(ui, "Copy the position", Action::CopyPosition);
    }
    if has_links && !runner.game().has_secrets() {
        actions.button(ui, "Copy a link to this position", Action::CopyLinkToPosition);
    }
    if has_links && runner.is_over() {
        actions.button(ui, "Copy a link to the whole game", Action::CopyLinkToGame);
    }
    if runner.game().entry().can_be_mirrored() {
        actions.button(ui, "Mirror the board", Action::Mirror);
    }
    actions.button(ui, &Device::of(ui.ctx()).with_key("Inspector", "I"), Action::ToggleInspector);
    if !runner.is_analysis() && runner.guide().is_none() {
        let is_all_known = !runner.game().has_secrets() || runner.is_over();
        actions
            .button_if(is_all_known, ui, "Analyse this position", Action::Analyse)
            .on_disabled_hover_text("That would show the other players' secrets.");
        let resign =
            if runner.game().is_endless() { "Resign, or end the session…" } else { "Resign…" };
        actions.button_if(runner.resigner().is_some(), ui, resign, Action::AskToResign);
    }
}
