//! Asking for a file. A path can always be typed, since not every desktop has a file chooser.

use std::path::PathBuf;

use egui::{Key, TextEdit, Ui};

use crate::chooser::Chooser;
use crate::intent::Intent;
use crate::widgets;

#[derive(Default)]
pub(crate) struct PathQuestion {
    path: String,
    is_for_saving: bool,
    chooser: Chooser,
    /// A file that exists, which the player has been warned about.
    pub(crate) warned_of: Option<PathBuf>,
    pub(crate) problem: Option<String>,
}

impl PathQuestion {
    pub(crate) fn to_open() -> Self {
        Self::default()
    }

    pub(crate) fn to_save(suggestion: PathBuf) -> Self {
        Self { path: suggestion.to_string_lossy().into(), is_for_saving: true, ..Self::default() }
    }

    /// Returns what to do once the path is given.
    pub(crate) fn show(&mut self, ui: &mut Ui) -> Option<Intent> {
        let field = TextEdit::singleline(&mut self.path)
            .hint_text("The path of a file")
            .char_limit(widgets::MAX_PATH)
            .desired_width(f32::INFINITY)
            .margin(6);
        let field = ui.add(field).accessible_name("Path");
        let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        widgets::focus_first(ui, &field);
        let path = widgets::path(&self.path);
        let is_warned = self.warned_of.as_ref() == Some(&path);
        if is_warned {
            widgets::problem(ui, "That file exists already.");
        }
        if let Some(problem) = &self.problem {
            widgets::problem(ui, problem);
        }
        let verb = match (self.is_for_saving, is_warned) {
            (false, _) => "Open",
            (true, false) => "Save",
            (true, true) => "Replace",
        };
        let buttons = |ui: &mut Ui| {
            let is_pressed = widgets::primary(ui, verb).clicked();
            // A chooser asks by itself before it names a file that exists.
            let chosen = self.browse_button(ui, path.clone()).map(|path| (path, true));
            let is_given = (is_pressed || is_entered) && !self.path.trim().is_empty();
            chosen.or(is_given.then_some((path, is_warned)))
        };
        let (path, may_replace) = ui.horizontal(buttons).inner?;
        Some(if self.is_for_saving {
            Intent::SaveCopy { path, may_replace }
        } else {
            Intent::open_file(path)
        })
    }

    fn browse_button(&mut self, ui: &mut Ui, typed: PathBuf) -> Option<PathBuf> {
        let name = typed.file_name().unwrap_or_default().to_string_lossy();
        self.chooser.button(ui, self.is_for_saving.then(|| name.into()), &mut self.problem)
    }
}
