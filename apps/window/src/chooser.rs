//! The desktop's file chooser. It runs on another thread, so the window goes on while it is open.

use std::path::PathBuf;

use egui::{Button, Ui};
use rfd::FileDialog;

use crate::job::Job;

#[derive(Default)]
pub(crate) struct Chooser(Option<Job<Option<PathBuf>>>);

impl Chooser {
    /// A button that runs `choose`. Returns the path once one is chosen.
    pub(crate) fn button(
        &mut self,
        ui: &mut Ui,
        choose: impl FnOnce(FileDialog) -> Option<PathBuf> + Send + 'static,
    ) -> Option<PathBuf> {
        let chosen = Job::finish(&mut self.0);
        if ui.add_enabled(self.0.is_none(), Button::new("Browse…")).clicked() {
            self.0 = Some(Job::spawn(ui.ctx(), |_| Ok(choose(FileDialog::new()))));
        }
        chosen?.ok()?
    }
}
