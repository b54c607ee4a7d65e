//! What the launcher's library holds, and how games from elsewhere join it.

mod backup;
mod listing;

use std::path::PathBuf;

use parlour_game_core::saved::SavedGame;
use parlour_game_erased::Entry;
use parlour_game_store::{Folder, Library, StorageError, files};

pub use backup::Backup;
pub use listing::{ListedGame, Listing};

use crate::record::game_id;

/// Adds a game of `entry` from elsewhere, unless the library holds it already. Returns its file.
pub fn import(
    library: &Library,
    entry: &Entry,
    mut saved: SavedGame,
) -> Result<PathBuf, StorageError> {
    let id = game_id(&saved);
    let is_same = |file: &PathBuf| {
        let held = files::read(file).ok().and_then(|text| SavedGame::from_json(&text).ok());
        held.is_some_and(|held| game_id(&held) == id)
    };
    if let Some(file) = library.files(Folder::Games)?.into_iter().find(is_same) {
        return Ok(file);
    }
    saved.imported = true;
    library.add(Folder::Games, entry.about().id, &saved.to_json())
}
