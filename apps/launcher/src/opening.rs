//! Turning a file or pasted text into a game at the table.

use std::path::Path;

use anyhow::{Context, Result};
use parlour_game_core::internal::{SavedGame, storage};
use parlour_game_host::Registry;

use crate::library::Library;
use crate::table::Sitting;

/// A game of the library goes on in its own file. Any other file is never written to: once a
/// move is made, the game is saved in the library.
pub(crate) fn open_file(registry: &Registry, library: &Library, path: &Path) -> Result<Sitting> {
    let text = storage::read(path)?;
    let mut sitting =
        open_text(registry, &text).with_context(|| format!("cannot open {}", path.display()))?;
    if !sitting.is_analysis && library.holds(path) {
        sitting.file = Some(path.into());
    }
    Ok(sitting)
}

/// A saved game is resumed. A list of moves names no players, so it is opened for analysis.
pub(crate) fn open_text(registry: &Registry, text: &str) -> Result<Sitting> {
    if SavedGame::is_meant_by(text) {
        let saved = SavedGame::from_json(text)?;
        Ok(Sitting::game(registry.open(&saved)?, saved.details()))
    } else {
        Ok(Sitting::analysis(registry.open_list(text)?, None))
    }
}
