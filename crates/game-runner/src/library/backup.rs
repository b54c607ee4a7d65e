//! Everything that a player has, in one file.

use std::path::PathBuf;

use parlour_game_core::saved::Timestamp;
use parlour_game_core::saved::json::{self, JsonError};
use parlour_game_store::{Folder, Library, StorageError, files};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

const FORMAT: u32 = 1;

/// The text of each file. Their names are left out, since no file decides where Parlour writes.
#[derive(Debug, Serialize, Deserialize)]
pub struct Backup {
    format: u32,
    /// When it was made.
    backup_made: Timestamp,
    /// The settings.
    pub settings: String,
    pub(super) games: Vec<String>,
    pub(super) removed: Vec<String>,
    pub(super) record: Vec<String>,
    #[serde(default)]
    pub(super) reviews: Vec<String>,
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
}
