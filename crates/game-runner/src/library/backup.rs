//! Everything that a player has, in one file.

use std::collections::{BTreeMap, HashSet};
use std::path::PathBuf;

use parlour_game_core::saved::json::{self, JsonError};
use parlour_game_core::saved::{SavedGame, Timestamp};
use parlour_game_erased::Registry;
use parlour_game_store::{Folder, Library, StorageError, files};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::{KeptReview, games_in};
use crate::record::Finished;

const FORMAT: u32 = 1;

/// The text of each file. Their names are left out, since no file decides where Parlour writes.
#[derive(Debug, Serialize, Deserialize)]
pub struct Backup {
    format: u32,
    /// When it was made.
    backup_made: Timestamp,
    /// The settings.
    pub settings: String,
    games: Vec<String>,
    removed: Vec<String>,
    record: Vec<String>,
    #[serde(default)]
    reviews: Vec<String>,
}

impl Backup {
    /// The `library` with these `settings`, and what is wrong with each file that had to be left out.
    pub fn of(
        library: &Library,
        settings: String,
    ) -> Result<(Self, Vec<StorageError>), StorageError> {
        let mut problems = Vec::new();
        let mut texts = |folder| -> Result<Vec<String>, StorageError> {
            let read = |path: &PathBuf| files::read(path).map_err(|it| problems.push(it)).ok();
            Ok(library.files(folder)?.iter().filter_map(read).collect())
        };
        let backup = Self {
            format: FORMAT,
            backup_made: Timestamp::now(),
            settings,
            games: texts(Folder::Games)?,
            removed: texts(Folder::Removed)?,
            record: texts(Folder::Record)?,
            reviews: texts(Folder::Reviews)?,
        };
        Ok((backup, problems))
    }

    /// Whether `text` is meant as a backup.
    pub fn is_meant_by(text: &str) -> bool {
        #[derive(Deserialize)]
        struct Mark {
            backup_made: Option<IgnoredAny>,
        }
        serde_json::from_str::<Mark>(text).is_ok_and(|mark| mark.backup_made.is_some())
    }

    /// Reads the file.
    pub fn from_json(text: &str) -> Result<Self, JsonError> {
        json::read(text, FORMAT)
    }

    /// The text of the file.
    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("strings always serialize") + "\n"
    }

    /// Adds to `library` what it lacks, and brings up to date a game that has gone further here. Returns
    /// how many games that is, and how many results could not be read.
    pub fn restore(
        &self,
        library: &Library,
        registry: &Registry,
    ) -> Result<(usize, usize), StorageError> {
        let results: Vec<_> = self.record.iter().flat_map(|it| Finished::from_json(it)).collect();
        results.iter().try_for_each(|result| result.keep(library))?;
        let mut reviews = self.reviews.iter().flat_map(|it| <KeptReview>::from_json(it));
        reviews.try_for_each(|review| review.add(library))?;
        let mut held = Held::in_library(library)?;
        let mut restored = 0;
        for (folder, texts) in [(Folder::Games, &self.games), (Folder::Removed, &self.removed)] {
            for text in texts {
                restored += usize::from(held.take(library, registry, folder, text)?);
            }
        }
        Ok((restored, self.record.len() - results.len()))
    }
}

/// What a library has of games, listed or removed.
#[derive(Default)]
struct Held {
    /// By when they began.
    games: BTreeMap<Timestamp, Vec<(PathBuf, SavedGame)>>,
    /// The text of each file that is damaged, or from a newer Parlour.
    unreadable: HashSet<String>,
}

impl Held {
    fn in_library(library: &Library) -> Result<Self, StorageError> {
        let mut held = Self::default();
        let listed = games_in(library, Folder::Games)?;
        for (path, game) in listed.chain(games_in(library, Folder::Removed)?) {
            match game {
                Ok(game) => held.games.entry(game.started).or_default().push((path, game)),
                Err(text) => drop(held.unreadable.insert(text)),
            }
        }
        Ok(held)
    }

    /// Returns whether the game in `text` was news.
    fn take(
        &mut self,
        library: &Library,
        registry: &Registry,
        folder: Folder,
        text: &str,
    ) -> Result<bool, StorageError> {
        let add = |id: &str| {
            library.add(folder, registry.find(id).map_or("game", |it| it.about().id), text)
        };
        let Ok(mut game) = SavedGame::from_json(text) else {
            return if self.unreadable.insert(text.into()) {
                add("").map(|_| true)
            } else {
                Ok(false)
            };
        };
        let versions = self.games.entry(game.started).or_default();
        if versions.iter().any(|(_, held)| held.continues(&game)) {
            return Ok(false);
        }
        let is_behind = |(path, held): &&mut (PathBuf, SavedGame)| {
            folder == Folder::Games && library.holds(path) && game.continues(held)
        };
        match versions.iter_mut().find(is_behind) {
            Some((path, held)) => {
                // The game has had whatever help either copy has had.
                game.hints_used |= held.hints_used;
                game.undo_used |= held.undo_used;
                *held = game;
                files::write(path, held.to_json())?;
            }
            None => versions.push((add(&game.game)?, game)),
        }
        Ok(true)
    }
}
