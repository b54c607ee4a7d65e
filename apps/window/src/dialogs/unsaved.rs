//! The question before moves that are not saved are left behind.

use egui::Ui;
use parlour_game_core::text::{capitalized, printable};

use crate::widgets;

#[derive(Clone, Copy)]
pub(crate) enum Choice {
    SaveElsewhere,
    TryAgain,
    GiveUp,
    Stay,
}

/// `verb` is what the player set out to do: "Quit" or "Leave".
pub(crate) fn ask(ui: &Ui, cause: &str, verb: &str) -> Option<Choice> {
    let mut choice = None;
    let is_closed = widgets::dialog(ui, "The latest moves are not saved", 520.0, |ui| {
        widgets::problem(ui, capitalized(printable(cause)));
        ui.add_space(6.0);
        ui.horizontal_wrapped(|ui| {
            let buttons = [
                (widgets::primary(ui, "Save elsewhere…"), Choice::SaveElsewhere),
                (ui.button("Try again"), Choice::TryAgain),
                (ui.button(format!("{verb} without saving")), Choice::GiveUp),
            ];
            choice = buttons.iter().find(|(button, _)| button.clicked()).map(|&(_, choice)| choice);
        });
    });
    choice.or(is_closed.then_some(Choice::Stay))
}
