//! What the launcher's library holds, and how games from elsewhere join it.

mod backup;
mod listing;
mod restoring;
mod review;

use std::path::{Path, PathBuf};

use parlour_game_core::saved::SavedGame;
use parlour_game_erased::Entry;
use parlour_game_store::{Folder, Library, StorageError, files};

pub use backup::Backup;
pub use listing::{ListedGame, Lister, Listing};
pub use restoring::{Restored, Restorer};
pub use review::{KeptReview, ReviewHeading};

use crate::record::game_id;

/// Adds a game of `entry` from elsewhere, unless the library holds it already. Returns its file.
pub fn import(
    library: &Library,
    entry: &Entry,
    mut saved: SavedGame,
) -> Result<PathBuf, StorageError> {
    let id = game_id(&saved);
    let is_same =
        |file: &PathBuf| read_game(file).and_then(Result::ok).is_some_and(|it| game_id(&it) == id);
    if let Some(file) = library.files(Folder::Games)?.into_iter().find(is_same) {
        return Ok(file);
    }
    saved.imported = true;
    library.add(Folder::Games, entry.about().id, &saved.to_json())
}

/// Deletes the game in `file` for good, and its review, which has its moves too.
pub fn delete(library: &Library, file: &Path) -> Result<(), StorageError> {
    let saved = read_game(file).and_then(Result::ok);
    let review = saved.map(|saved| library.file_of(Folder::Reviews, &game_id(&saved)));
    files::remove(file)?;
    review
        .filter(|review| files::read(review).is_ok())
        .map_or(Ok(()), |review| files::remove(&review))
}

/// The game in `file`, or its text if it holds none, unless it cannot be read.
fn read_game(file: &Path) -> Option<Result<SavedGame, String>> {
    let text = files::read(file).ok()?;
    Some(SavedGame::from_json(&text).map_err(|_| text))
}
