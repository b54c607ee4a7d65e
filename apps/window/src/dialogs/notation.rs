//! The offer to read a list of moves that was refused in another notation.

use egui::Ui;
use parlour_game_core::BetterNotation;

use crate::intent::Intent;
use crate::opening::Source;
use crate::widgets;

pub(crate) struct NotationQuestion {
    pub(crate) source: Source,
    pub(crate) problem: String,
    pub(crate) better: BetterNotation,
}

impl NotationQuestion {
    pub(crate) fn show(&self, ui: &mut Ui) -> Option<Intent> {
        widgets::problem(ui, &self.problem);
        ui.label(format!("The list reads further if {}.", self.better.meaning));
        let is_accepted = widgets::primary(ui, "Read it that way").clicked();
        is_accepted.then(|| Intent::Open(self.source.clone(), Some(self.better.name)))
    }
}
