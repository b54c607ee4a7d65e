//! The desktop's file chooser. It runs on another thread, so the window goes on while it is open.

use std::path::PathBuf;

use egui::{Button, Ui};

use crate::app::notice;
use crate::disk::job::Job;
use crate::platform;

#[derive(Default)]
pub(crate) struct Chooser(Option<Job<Option<PathBuf>>>);

impl Chooser {
    /// A button that asks for a file to open, or else for where to save one of this name.
    /// Returns the path once one is chosen, or says in `problem` why none can be.
    pub(crate) fn button(
        &mut self,
        ui: &mut Ui,
        name_to_save: Option<String>,
        problem: &mut Option<String>,
    ) -> Option<PathBuf> {
        let chosen = Job::finish(&mut self.0);
        if ui.add_enabled(self.0.is_none(), Button::new("Browse…")).clicked() {
            self.0 = Some(Job::spawn(ui.ctx(), || platform::choose_file(name_to_save)));
        }
        chosen?.unwrap_or_else(|error| {
            *problem = Some(notice::in_words(&error));
            ui.ctx().request_repaint();
            None
        })
    }
}
