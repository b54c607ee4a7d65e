//! Turning a file or pasted text into a game at the table.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use parlour_game_core::saved::SavedGame;
use parlour_game_core::{BetterNotation, ListError, ListFile};
use parlour_game_erased::{OpenError, Registry, RegistryExt, open_list};
use parlour_game_store::{Claim, files};

use crate::library::Library;
use crate::table::Sitting;

/// What the player asks to open.
#[derive(Clone)]
pub(crate) enum Source {
    File(PathBuf),
    Pasted(String),
}

/// The game, and a note for each line that was skipped.
type Opened = (Sitting, Vec<String>);

impl Source {
    /// A list of moves is read in `notation`, if one is given.
    pub(crate) fn open(
        &self,
        registry: &Registry,
        library: &Library,
        notation: Option<&str>,
    ) -> Result<Opened> {
        match self {
            Self::File(path) => open_file(registry, library, path, notation),
            Self::Pasted(text) => {
                open_text(registry, text, notation).context("cannot open the pasted text")
            }
        }
    }
}

/// The notation to offer after `error`, if there is one.
pub(crate) fn better_notation(error: &anyhow::Error) -> Option<BetterNotation> {
    match error.downcast_ref()? {
        OpenError::Refused { error: ListError::Move { better, .. }, .. } => *better,
        _ => None,
    }
}

/// An unfinished game of the library goes on in its own file. Any other file is never written to:
/// once something changes, the game is saved in the library as a new one.
fn open_file(
    registry: &Registry,
    library: &Library,
    path: &Path,
    notation: Option<&str>,
) -> Result<Opened> {
    let text = files::read(path)?;
    let (mut sitting, notes) = open_text(registry, &text, notation)
        .with_context(|| format!("cannot open {}", path.display()))?;
    if !sitting.is_analysis && !sitting.is_over() && library.holds(path) {
        sitting.file = Some(Claim::new(path.into(), text));
    }
    Ok((sitting, notes))
}

/// A saved game is resumed. A list of moves names no players, so it is opened for analysis.
fn open_text(registry: &Registry, text: &str, notation: Option<&str>) -> Result<Opened> {
    files::check_size(text.as_bytes())?;
    if SavedGame::is_meant_by(text) {
        let saved = SavedGame::from_json(text)?;
        return Ok((Sitting::game(registry.open(&saved)?, saved.details()), Vec::new()));
    }
    let mut list = ListFile::new(text)?;
    list.notation = notation.map(Into::into).or(list.notation);
    let (game, notes) = open_list(registry, &list)?;
    Ok((Sitting::analysis(game, None), notes))
}
