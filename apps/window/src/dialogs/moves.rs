//! Asking for a list of moves, or a pasted game.

use egui::{Event, TextEdit, Ui};

use crate::widgets;

/// A longer paste is opened at once, since a text field would be slow to lay it out.
const MAX_EDITED_BYTES: usize = 1 << 15;

#[derive(Default)]
pub(crate) struct MovesQuestion {
    text: String,
    pub(crate) problem: Option<String>,
}

impl MovesQuestion {
    /// Returns the text once it is given.
    pub(crate) fn show(&mut self, ui: &mut Ui) -> Option<String> {
        let is_long = |event: &mut Event| matches!(event, Event::Paste(text) if text.len() > MAX_EDITED_BYTES);
        if let Some(Event::Paste(text)) =
            ui.input_mut(|input| input.events.extract_if(.., is_long).next())
        {
            return Some(self.text.clone() + &text);
        }
        widgets::weak(ui, "Paste or type a list of moves, a position, or a whole saved game.");
        let field = TextEdit::multiline(&mut self.text)
            .hint_text("e2 e8 e3h")
            .desired_rows(8)
            .desired_width(f32::INFINITY)
            .margin(6);
        let field = ui.add(field).accessible_name("Moves to open");
        widgets::focus_first(ui, &field);
        if let Some(problem) = &self.problem {
            widgets::problem(ui, problem);
        }
        widgets::primary(ui, "Open").clicked().then(|| self.text.clone())
    }
}
