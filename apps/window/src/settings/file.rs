//! The file that holds the settings, which several windows share.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use parlour_game_core::saved::json;
use parlour_game_store::{Draft, files};

use super::{FORMAT, Settings};

pub(crate) struct SettingsFile {
    path: PathBuf,
    /// This window's settings when they last reached the file.
    stored: Settings,
    /// And when it last tried.
    applied: Settings,
    /// Whether the player has been told that the file cannot be used.
    has_complained: bool,
}

impl SettingsFile {
    /// The file, what it holds, and what was wrong with it if the defaults must serve.
    pub(crate) fn open(home: &Path) -> (Self, Settings, Result<()>) {
        let path = home.join("settings.json");
        let (stored, opened) = match read(&path) {
            Ok(settings) => (settings, Ok(())),
            Err(error) => (Settings::default(), Err(complaint(&error))),
        };
        let file = Self {
            path,
            stored: stored.clone(),
            applied: stored.clone(),
            has_complained: opened.is_err(),
        };
        (file, stored, opened)
    }

    /// Applies and stores `settings`, if they have changed. What another window has changed stays.
    pub(crate) fn keep(&mut self, settings: &Settings, ctx: &egui::Context) -> Result<()> {
        if *settings == self.applied {
            return Ok(());
        }
        self.applied = settings.clone();
        settings.apply(ctx);
        let stored = self.store();
        let has_complained = std::mem::replace(&mut self.has_complained, stored.is_err());
        stored.or_else(|error| if has_complained { Ok(()) } else { Err(complaint(&error)) })
    }

    fn store(&mut self) -> Result<()> {
        files::make_folder_for(&self.path)?;
        let draft = Draft::lock(&self.path)?;
        let mut merged = read(&self.path)?;
        merged.take_changes(&self.stored, &self.applied);
        draft.commit((serde_json::to_string_pretty(&merged)? + "\n").as_bytes())?;
        self.stored = self.applied.clone();
        Ok(())
    }
}

fn complaint(error: &anyhow::Error) -> anyhow::Error {
    anyhow!(
        "{error:#}. The file is left as it is, so changes to the settings last only until you quit."
    )
}

fn read(path: &Path) -> Result<Settings> {
    let text = match files::read(path) {
        Err(error) if error.is_missing() => return Ok(Settings::default()),
        text => text?,
    };
    json::read(&text, FORMAT).with_context(|| format!("cannot read {}", path.display()))
}
