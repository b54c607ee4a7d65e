//! Asking for a file. A path can always be typed, since not every desktop has a file chooser.

use std::path::PathBuf;

use egui::{Key, TextEdit, Ui};

use crate::app::intent::Intent;
use crate::dialogs::chooser::Chooser;
use crate::widgets;

/// What a path is wanted for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    OpenGame,
    SaveCopy,
    RestoreBackup,
    SaveBackup,
}

impl Purpose {
    pub(crate) fn title(self) -> &'static str {
        ["Open a game", "Save a copy", "Restore a backup", "Save everything"][self as usize]
    }

    fn is_saving(self) -> bool {
        matches!(self, Self::SaveCopy | Self::SaveBackup)
    }
}

pub(crate) struct PathQuestion {
    path: String,
    pub(crate) purpose: Purpose,
    chooser: Chooser,
    /// A file that exists, which the player has been warned about.
    warned_of: Option<PathBuf>,
    pub(crate) problem: Option<String>,
}

impl PathQuestion {
    pub(crate) fn new(purpose: Purpose, suggestion: PathBuf) -> Self {
        let path = suggestion.to_string_lossy().into();
        Self { path, purpose, chooser: Chooser::default(), warned_of: None, problem: None }
    }

    /// Asks again, since `path` exists.
    pub(crate) fn to_replace(purpose: Purpose, path: PathBuf) -> Self {
        Self { warned_of: Some(path.clone()), ..Self::new(purpose, path) }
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
        let verb = match (self.purpose.is_saving(), is_warned) {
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
        Some(match self.purpose {
            Purpose::OpenGame => Intent::open_file(path),
            Purpose::SaveCopy => Intent::SaveCopy { path, may_replace },
            Purpose::RestoreBackup => Intent::RestoreBackup(path),
            Purpose::SaveBackup => Intent::SaveBackup { path, may_replace },
        })
    }

    fn browse_button(&mut self, ui: &mut Ui, typed: PathBuf) -> Option<PathBuf> {
        let name = typed.file_name().unwrap_or_default().to_string_lossy();
        self.chooser.button(ui, self.purpose.is_saving().then(|| name.into()), &mut self.problem)
    }
}
