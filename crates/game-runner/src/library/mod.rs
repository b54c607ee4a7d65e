//! What the launcher's library holds, and how games from elsewhere join it.

mod backup;
mod listing;
mod review;

use std::path::{Path, PathBuf};

use parlour_game_core::saved::SavedGame;
use parlour_game_erased::Entry;
use parlour_game_store::{Folder, Library, StorageError, files};

pub use backup::Backup;
pub use listing::{ListedGame, Lister, Listing};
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
        |(_, held): &(_, Result<SavedGame, _>)| held.as_ref().is_ok_and(|it| game_id(it) == id);
    if let Some((file, _)) = games_in(library, Folder::Games)?.find(is_same) {
        return Ok(file);
    }
    saved.imported = true;
    library.add(Folder::Games, entry.about().id, &saved.to_json())
}

/// Deletes the game in `file` for good, and its review, which has its moves too.
pub fn delete(library: &Library, file: &Path) -> Result<(), StorageError> {
    let saved = files::read(file).ok().and_then(|text| SavedGame::from_json(&text).ok());
    let review = saved.map(|saved| library.file_of(Folder::Reviews, &game_id(&saved)));
    files::remove(file)?;
    review
        .filter(|review| files::read(review).is_ok())
        .map_or(Ok(()), |review| files::remove(&review))
}

/// Each file in `folder` that can be read, with its game, or its text if it holds none.
fn games_in(
    library: &Library,
    folder: Folder,
) -> Result<impl Iterator<Item = (PathBuf, Result<SavedGame, String>)>, StorageError> {
    Ok(library.files(folder)?.into_iter().filter_map(|path| {
        let text = files::read(&path).ok()?;
        Some((path, SavedGame::from_json(&text).map_err(|_| text)))
    }))
}
