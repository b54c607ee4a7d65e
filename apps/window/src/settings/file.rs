//! The file that holds the settings, which several windows share.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use parlour_game_store::{Draft, files};

use crate::disk::job::Job;
use crate::settings::Settings;

const NAME: &str = "settings.json";

pub(crate) struct SettingsFile {
    path: PathBuf,
    /// This window's settings when they last reached the file.
    stored: Settings,
    /// Its settings now.
    applied: Settings,
    /// Whether they have changed since the last write began.
    is_changed: bool,
    writing: Option<Job<Settings>>,
}

impl SettingsFile {
    /// The file, what it holds, and what was wrong with it if the defaults must serve.
    pub(crate) fn open(home: &Path) -> (Self, Settings, Result<()>) {
        let path = home.join(NAME);
        let (stored, opened) = match read(&path) {
            Ok(settings) => (settings, Ok(())),
            Err(error) => (Settings::default(), Err(complaint(error))),
        };
        let applied = stored.clone();
        let file = Self { path, stored: stored.clone(), applied, is_changed: false, writing: None };
        (file, stored, opened)
    }

    /// Applies `settings` and begins to store them, if they have changed.
    pub(crate) fn keep(&mut self, settings: &Settings, ctx: &egui::Context) {
        if *settings != self.applied {
            settings.apply(ctx);
            self.applied = settings.clone();
            self.is_changed = true;
            self.write_if_due(ctx);
        }
    }

    /// Takes in the result of a write. Each one that fails is an error.
    pub(crate) fn poll(&mut self, ctx: &egui::Context) -> Result<()> {
        let Some(written) = Job::finish(&mut self.writing) else { return Ok(()) };
        let result = written.map(|stored| self.stored = stored).map_err(complaint);
        self.write_if_due(ctx);
        result
    }

    pub(crate) fn is_writing(&self) -> bool {
        self.writing.is_some()
    }

    pub(crate) fn is_busy(&self) -> bool {
        Job::is_running(&self.writing)
    }

    fn write_if_due(&mut self, ctx: &egui::Context) {
        if self.writing.is_none() && std::mem::take(&mut self.is_changed) {
            let path = self.path.clone();
            let [before, after] = [&self.stored, &self.applied].map(Settings::clone);
            self.writing =
                Some(Job::spawn(ctx, move || write(&path, &before, &after).map(|()| after)));
        }
    }
}

/// Writes only what has changed between `before` and `after`, so another window's changes stay.
fn write(path: &Path, before: &Settings, after: &Settings) -> Result<()> {
    files::make_folder_for(path)?;
    let draft = Draft::lock(path)?;
    let mut merged = read(path)?;
    merged.take_changes(before, after);
    Ok(draft.commit(merged.to_json()?.as_bytes())?)
}

fn complaint(error: anyhow::Error) -> anyhow::Error {
    anyhow!(
        "{error:#}. The file is left as it is, so changes to the settings last only until you quit."
    )
}

fn read(path: &Path) -> Result<Settings> {
    let text = match files::read(path) {
        Err(error) if error.is_missing() => return Ok(Settings::default()),
        text => text?,
    };
    Settings::from_json(&text).with_context(|| format!("cannot read {}", path.display()))
}
