//! Writing a saved game without destroying another.

use std::path::{Path, PathBuf};

use parlour_game_core::saved::{SavedGame, Timestamp};

use crate::{StorageError, files};

/// The text of `game`, marked as saved at this moment.
pub fn to_json_now(game: &SavedGame) -> String {
    let mut game = game.clone();
    game.updated = Timestamp::now();
    game.to_json()
}

/// Before `next` is written to `path`, which holds `text`: if that is a game which `next` does
/// not continue, copies it to a free name beside it, such as `game.1.json`, and returns that.
pub fn keep_aside(
    path: &Path,
    text: &str,
    next: &SavedGame,
) -> Result<Option<PathBuf>, StorageError> {
    let is_unplayed = |game: &SavedGame| game.moves.is_empty() && game.result.is_none();
    let loses_nothing = |earlier: SavedGame| is_unplayed(&earlier) || next.continues(&earlier);
    if !SavedGame::is_meant_by(text) || SavedGame::from_json(text).is_ok_and(loses_nothing) {
        return Ok(None);
    }
    copy_beside(path, text).map(Some)
}

/// Writes `text` to a free name beside `path`, and returns that.
pub fn copy_beside(path: &Path, text: &str) -> Result<PathBuf, StorageError> {
    let mut number = 1;
    loop {
        let mut kept = path.with_extension(number.to_string());
        kept.add_extension(path.extension().unwrap_or_default());
        if files::create(&kept, text)? {
            return Ok(kept);
        }
        number += 1;
    }
}
