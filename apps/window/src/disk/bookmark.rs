//! Where an author is in the game that they are writing, kept across restarts for `cargo dev`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use parlour_game_core::saved::{SaveError, SavedGame};
use parlour_game_erased::{AnyGame, Crash, Entry};
use parlour_game_runner::{Autosave, Command, Runner};
use parlour_game_store::files;
use serde::{Deserialize, Serialize};

use crate::disk::job::Job;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Place {
    game: SavedGame,
    shown_ply: usize,
    is_analysis: bool,
}

/// Keeps a file up to date with the table of one game.
pub(crate) struct Bookmark {
    game_id: &'static str,
    path: PathBuf,
    /// The table, revision and ply that were last written.
    written_for: Option<(u64, u64, usize)>,
    writing: Option<Job<()>>,
}

impl Bookmark {
    pub(crate) fn new(home: &Path, entry: &Entry) -> Self {
        let game_id = entry.about().id;
        let path = home.join("bookmarks").join(format!("{game_id}.json"));
        Self { game_id, path, written_for: None, writing: None }
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// Begins to write where `runner` is, if that has changed. `table` tells one runner from another.
    pub(crate) fn follow(&mut self, table: u64, runner: &Runner, ctx: &egui::Context) {
        let current = Some((table, runner.revision(), runner.shown_ply()));
        let is_ours = runner.game().entry().about().id == self.game_id;
        if !is_ours || self.writing.is_some() || self.written_for == current {
            return;
        }
        self.written_for = current;
        let path = self.path.clone();
        let place = Place {
            game: runner.saved(),
            shown_ply: runner.shown_ply(),
            is_analysis: runner.is_analysis(),
        };
        self.writing = Some(Job::spawn(ctx, move || {
            files::make_folder_for(&path)?;
            Ok(files::write(&path, serde_json::to_string_pretty(&place)?)?)
        }));
    }

    /// Takes in the result of a write.
    pub(crate) fn poll(&mut self) -> Result<()> {
        Job::finish(&mut self.writing).unwrap_or(Ok(()))
    }

    pub(crate) fn is_writing(&self) -> bool {
        self.writing.is_some()
    }

    pub(crate) fn is_busy(&self) -> bool {
        Job::is_running(&self.writing)
    }
}

/// The game at the bookmark in `path`, and notes on it. It is not saved in the library, where each
/// restart would add a copy.
pub(crate) fn open(path: &Path, entry: &Entry) -> Result<(Runner, Vec<String>)> {
    let place: Place = serde_json::from_str(&files::read(path)?)
        .with_context(|| format!("cannot read {}", path.display()))?;
    let details = place.game.details();
    let (game, notes) = Crash::catch(entry.about().name, "rules", || replay(entry, place.game))?
        .context("the game that you left does not fit the new rules")?;
    let mut runner = if place.is_analysis {
        Runner::analysis(game, details)
    } else {
        Runner::new(game, details, Autosave::Never)
    };
    runner.command(Command::Browse(place.shown_ply))?;
    Ok((runner, notes))
}

/// As much of `saved` as the edited rules allow, with a note if that is not all.
fn replay(
    entry: &Entry,
    mut saved: SavedGame,
) -> Result<(Box<dyn AnyGame>, Vec<String>), SaveError> {
    let options = entry.options();
    saved.options.retain(|key, _| options.iter().any(|option| option.key == key));
    saved.rules_version = entry.about().rules_version;
    let error = match entry.open(&saved) {
        Ok(game) => return Ok((game, Vec::new())),
        Err(error) => error,
    };
    saved.result = None;
    let mut notes = Vec::new();
    if let SaveError::Move(refused) = error {
        saved.moves.truncate(refused.number - 1);
        notes.push(format!("the new rules stop your game at {refused}"));
    }
    Ok((entry.open(&saved)?, notes))
}
