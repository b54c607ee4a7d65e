//! Asking for a file or for pasted moves. A path can always be typed, since not every
//! desktop has a file chooser.

use std::path::PathBuf;

use egui::{Event, Key, TextEdit, Ui};
use parlour_game_core::BetterNotation;

use crate::app::Request;
use crate::opening::Source;
use crate::widgets;

/// The most characters of a path that can be typed.
pub(crate) const MAX_PATH: usize = 4096;

/// A longer paste is opened at once, since a text field would be slow to lay it out.
const MAX_EDITED_BYTES: usize = 1 << 15;

/// A question for a path.
pub(crate) struct PathQuestion {
    path: String,
    is_for_saving: bool,
    /// A file that exists, which the player has been warned about.
    warned_of: Option<PathBuf>,
    pub(crate) problem: Option<String>,
}

impl PathQuestion {
    pub(crate) fn to_open() -> Self {
        Self { path: String::new(), is_for_saving: false, warned_of: None, problem: None }
    }

    pub(crate) fn to_save(file_name: &str) -> Self {
        let folders = directories::UserDirs::new();
        let folder =
            folders.as_ref().map(|folders| folders.document_dir().unwrap_or(folders.home_dir()));
        let path = folder
            .map_or(file_name.into(), |folder| folder.join(file_name).to_string_lossy().into());
        Self { path, is_for_saving: true, ..Self::to_open() }
    }

    /// Returns the path once it is given.
    pub(crate) fn show(&mut self, ui: &mut Ui) -> Option<PathBuf> {
        let field = ui.add(
            TextEdit::singleline(&mut self.path)
                .hint_text("The path of a file")
                .char_limit(MAX_PATH)
                .desired_width(f32::INFINITY)
                .margin(6),
        );
        let field = field.accessible_name("Path");
        let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        focus_first(ui, &field);
        let path = PathBuf::from(self.path.trim());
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
        let (is_pressed, is_browsing) = ui
            .horizontal(|ui| (widgets::primary(ui, verb).clicked(), ui.button("Browse…").clicked()))
            .inner;
        if is_browsing {
            return self.browse(&path);
        }
        if !(is_pressed || is_entered) || self.path.trim().is_empty() {
            return None;
        }
        if self.is_for_saving && !is_warned && path.exists() {
            self.warned_of = Some(path);
            return None;
        }
        Some(path)
    }

    fn browse(&self, typed: &std::path::Path) -> Option<PathBuf> {
        let chooser = rfd::FileDialog::new();
        match typed.file_name().filter(|_| self.is_for_saving) {
            Some(name) => chooser.set_file_name(name.to_string_lossy()).save_file(),
            None if self.is_for_saving => chooser.save_file(),
            None => chooser.pick_file(),
        }
    }
}

/// A question for a list of moves.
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
        widgets::weak(ui, "Paste or type a list of moves, or a whole saved game.");
        let field = TextEdit::multiline(&mut self.text)
            .hint_text("e2 e8 e3h")
            .desired_rows(8)
            .desired_width(f32::INFINITY)
            .margin(6);
        let field = ui.add(field).accessible_name("Moves to open");
        focus_first(ui, &field);
        if let Some(problem) = &self.problem {
            widgets::problem(ui, problem);
        }
        widgets::primary(ui, "Open").clicked().then(|| self.text.clone())
    }
}

/// The offer to read a list of moves that was refused in another notation.
pub(crate) struct NotationQuestion {
    pub(crate) source: Source,
    pub(crate) problem: String,
    pub(crate) better: BetterNotation,
}

impl NotationQuestion {
    pub(crate) fn show(&self, ui: &mut Ui) -> Option<Request> {
        widgets::problem(ui, &self.problem);
        ui.label(format!("The list reads further if {}.", self.better.meaning));
        let is_accepted = widgets::primary(ui, "Read it that way").clicked();
        is_accepted.then(|| Request::Open(self.source.clone(), Some(self.better.name)))
    }
}

fn focus_first(ui: &Ui, field: &egui::Response) {
    let is_leaving = ui.input(|input| input.key_pressed(Key::Escape) || input.pointer.any_down());
    if !is_leaving && ui.memory(|memory| memory.focused().is_none()) {
        field.request_focus();
    }
}
