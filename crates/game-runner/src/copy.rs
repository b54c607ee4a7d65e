//! A copy of a game in a file, whose extension chooses its form.

use std::error::Error;
use std::path::{Path, PathBuf};

use parlour_game_core::Refusal;
use parlour_game_core::saved::{Details, SavedGame};
use parlour_game_erased::{AnyGame, Entry, Registry, holds_game};
use parlour_game_store::{files, saves};

/// The form of a copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileForm {
    /// A saved game, which alone holds everything. It is the form of any name that calls for no other.
    Saved,
    /// A list of moves, for `.txt`.
    List,
    /// One of the game's own, by its extension.
    Export(&'static str),
}

impl FileForm {
    /// That of a game of `entry` in a file with this `name`.
    pub fn of(entry: &Entry, name: &Path) -> Self {
        let has = |extension: &str| {
            name.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
        };
        match entry.exports().iter().find(|extension| has(extension)) {
            Some(extension) => Self::Export(extension),
            None if has("txt") => Self::List,
            None => Self::Saved,
        }
    }

    /// The extension that calls for it.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Saved => "json",
            Self::List => "txt",
            Self::Export(extension) => extension,
        }
    }

    /// The text of the file, or why this form cannot hold `game`.
    pub fn text(self, game: &dyn AnyGame, details: &Details) -> Result<String, Refusal> {
        match self {
            Self::Saved => Ok(saves::to_json_now(&game.saved(details))),
            Self::List => Ok(game.whole_move_list()),
            Self::Export(extension) => {
                game.export(&details.names(), extension).map_err(|refusal| {
                    Refusal::new(format!("cannot write the game as .{extension}: {refusal}"))
                })
            }
        }
    }
}

/// How saving a copy ended.
pub enum Copied {
    /// The file exists, and may not be replaced.
    WouldReplace,
    /// It is saved.
    Saved {
        /// In what form.
        form: FileForm,
        /// Where the game that was in the file is now, if there was one.
        earlier: Option<PathBuf>,
    },
}

/// Writes `saved` to `path`. Another game that is there is kept beside it.
pub fn save(
    registry: &Registry,
    saved: &SavedGame,
    path: &Path,
    may_replace: bool,
) -> Result<Copied, Box<dyn Error + Send + Sync>> {
    let form = FileForm::of(registry.find(&saved.game)?, path);
    // A game whose rules have crashed can still be saved whole.
    let text = match form {
        FileForm::Saved => saves::to_json_now(saved),
        _ => form.text(&*registry.open(saved)?, &saved.details())?,
    };
    if files::create(path, &text)? {
        return Ok(Copied::Saved { form, earlier: None });
    }
    if !may_replace {
        return Ok(Copied::WouldReplace);
    }
    // What is not a text file is no game.
    let held = path.is_file().then(|| files::read(path).ok()).flatten().unwrap_or_default();
    let earlier = match form {
        FileForm::Saved if SavedGame::is_meant_by(&held) => saves::keep_aside(path, &held, saved)?,
        _ if !text.starts_with(held.trim_end()) && holds_game(registry, &held) => {
            Some(saves::copy_beside(path, &held)?)
        }
        _ => None,
    };
    files::write(path, text)?;
    Ok(Copied::Saved { form, earlier })
}
