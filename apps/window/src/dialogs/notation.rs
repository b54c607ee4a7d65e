//! The offer to read a list of moves that was refused in another notation.

use egui::Ui;
use parlour_game_core::BetterNotation;

use crate::app::intent::Intent;
use crate::disk::opening::Source;
use crate::widgets;

pub(crate) struct NotationQuestion {
    pub(crate) source: Source,
    pub(crate) problem: String,
    pub(crate) better: BetterNotation,
}

impl NotationQuestion {
    pub(crate) fn show(&self, ui: &mut Ui) -> Option<Intent> {
        widgets::problem(ui, &self.problem);
        let BetterNotation { name, meaning, rival, .. } = self.better;
        ui.label(format!("The list reads further if {meaning}."));
        let mut chosen = widgets::primary(ui, "Read it that way").clicked().then_some(name);
        if let Some(name) = rival {
            ui.label(format!("In the notation {name} it reads as far, but as other moves."));
            chosen = chosen.or(ui.button(format!("Read it as {name}")).clicked().then_some(name));
        }
        chosen.map(|name| Intent::Open(self.source.clone(), Some(name)))
    }
}
