//! Turning a file or pasted text into a game at the table.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use parlour_game_core::saved::SavedGame;
use parlour_game_core::{BetterNotation, ListError, Rng};
use parlour_game_erased::{Crash, Entry, OpenError, OpenedList, Registry, Unit, open_list};
use parlour_game_runner::library::{Backup, KeptReview, import};
use parlour_game_runner::{Autosave, Runner, sequel};
use parlour_game_store::{Claim, Library, files};

use crate::disk::bookmark;

/// What the player asks to open.
#[derive(Clone)]
pub(crate) enum Source {
    File(PathBuf),
    Pasted(String),
    /// The text that a link carries.
    Linked(String),
    /// The name and contents of a file that a page was given.
    Uploaded(String, Vec<u8>),
    /// Where the author of this game left its table.
    Bookmark(PathBuf, Entry),
    /// The guided game, for the person with this name.
    Guide(Entry, String),
}

/// A game that is ready for the table.
pub(crate) struct Opened {
    pub(crate) runner: Runner,
    /// Its file, if it goes on in one that exists.
    pub(crate) file: Option<Claim>,
    /// What the player should know, such as the lines that were skipped.
    pub(crate) notes: Vec<String>,
    /// The same, to stay up until it is dismissed.
    pub(crate) warnings: Vec<String>,
    pub(crate) is_for_review: bool,
    /// Whether it is an analysis of the table that is left, to which it leads back.
    pub(crate) leads_back: bool,
}

impl From<Runner> for Opened {
    fn from(runner: Runner) -> Self {
        Self {
            runner,
            file: None,
            notes: Vec::new(),
            warnings: Vec::new(),
            is_for_review: false,
            leads_back: false,
        }
    }
}

impl Source {
    /// A list of moves is read in `notation`, if one is given.
    pub(crate) fn open(
        &self,
        registry: &Registry,
        library: &Library,
        notation: Option<&str>,
    ) -> Result<Opened> {
        let mut opened = self.open_game(registry, library, notation)?;
        let runner = &mut opened.runner;
        if runner.is_over() && !runner.is_analysis() {
            let find = || KeptReview::find(library, &runner.saved(), runner.game());
            Crash::catch(runner.game().entry().about().name, "rules", find)?
                .into_iter()
                .for_each(|it| runner.restore_review(it));
        }
        Ok(opened)
    }

    fn open_game(
        &self,
        registry: &Registry,
        library: &Library,
        notation: Option<&str>,
    ) -> Result<Opened> {
        match self {
            Self::File(path) => open_file(registry, library, path, notation),
            Self::Bookmark(path, entry) => {
                let (runner, notes) = bookmark::open(path, entry)?;
                Ok(Opened { notes, ..runner.into() })
            }
            Self::Guide(entry, name) => {
                let runner = sequel::guided(entry, name).map_err(anyhow::Error::from_boxed);
                Ok(runner.context("cannot begin the guided game")?.into())
            }
            Self::Linked(text) => {
                open_link(registry, text, notation).context("cannot open the link")
            }
            Self::Uploaded(name, bytes) => open_upload(registry, library, bytes, notation)
                .with_context(|| format!("cannot open {name}")),
            Self::Pasted(text) => {
                open_text(registry, text, notation, None).context("cannot open the pasted text")
            }
        }
    }
}

/// The notation to offer after `error`, if there is one.
pub(crate) fn better_notation(error: &anyhow::Error) -> Option<BetterNotation> {
    match error.downcast_ref()? {
        OpenError::Refused { error, .. } if let ListError::Move { better, .. } = **error => better,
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
    let file = library.holds(path).then(|| Claim::new(path.into(), text.clone()));
    open_text(registry, &text, notation, file)
        .with_context(|| format!("cannot open {}", path.display()))
}

/// If it is played on from, it has fresh luck.
fn open_link(registry: &Registry, text: &str, notation: Option<&str>) -> Result<Opened> {
    if !SavedGame::is_meant_by(text) {
        return open_text(registry, text, notation, None);
    }
    let mut saved = SavedGame::from_json(text)?;
    saved.seed = Rng::fresh_seed().to_string();
    let opened = open_text(registry, &saved.to_json(), None, None)?;
    Ok(Opened { is_for_review: opened.runner.is_over(), ..opened })
}

/// A saved game joins the library, since a page cannot come back to its file.
fn open_upload(
    registry: &Registry,
    library: &Library,
    bytes: &[u8],
    notation: Option<&str>,
) -> Result<Opened> {
    let text = files::read_stream(bytes)?;
    let opened = open_text(registry, &text, notation, None)?;
    if !SavedGame::is_meant_by(&text) {
        return Ok(opened);
    }
    match import(library, opened.runner.game().entry(), SavedGame::from_json(&text)?) {
        Ok(file) => open_file(registry, library, &file, None),
        Err(error) => Ok(Opened { notes: vec![error.to_string()], ..opened }),
    }
}

/// A saved game is resumed. Anything else seats no computer, so it is opened for analysis.
fn open_text(
    registry: &Registry,
    text: &str,
    notation: Option<&str>,
    file: Option<Claim>,
) -> Result<Opened> {
    ensure!(!Backup::is_meant_by(text), "it is a backup; restore it in Settings");
    files::check_size(text.as_bytes(), files::MAX_FILE_BYTES)?;
    if SavedGame::is_meant_by(text) {
        let mut saved = SavedGame::from_json(text)?;
        saved.imported |= file.is_none();
        let name = registry.find(&saved.game).map_or("The game", |entry| entry.about().name);
        let game = Crash::catch(name, "rules", || registry.open(&saved))??;
        let file = file.filter(|_| game.outcome().is_none());
        let autosave = if file.is_some() { Autosave::Always } else { Autosave::OnceBegun };
        return Ok(Opened { file, ..Runner::new(game, saved.details(), autosave).into() });
    }
    let OpenedList { game, details, notes } = open_list(registry, text, notation)?;
    let is_played = !game.turns().choices(Unit::Turn).is_empty();
    let opened: Opened = sequel::analysis(game, details.as_ref()).into();
    // People bring another program's games to have them reviewed, and must not overlook that one is cut short.
    Ok(match details {
        Some(_) => Opened { warnings: notes, is_for_review: is_played, ..opened },
        None => Opened { notes, ..opened },
    })
}
