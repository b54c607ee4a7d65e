//! What a screen or a dialog asks of the launcher.

use std::path::PathBuf;

use parlour_game_core::saved::SavedGame;
use parlour_game_erased::{AnyGame, Entry};
use parlour_game_runner::copy::FileForm;
use parlour_game_runner::library::KeptReview;
use parlour_game_runner::{Link, Puzzle, Runner};
use parlour_game_view::Sound;

use crate::disk::opening::{Opened, Source};
use crate::setup::form::Form;

/// Something that is done once the frame is drawn.
pub(crate) enum Intent {
    Home,
    /// Leaves an analysis for the table that it came from.
    Back,
    SetUp(Entry),
    /// Seats players to go on from a position.
    SetUpFrom(Box<dyn AnyGame>),
    /// Keeps a form for the game with this id, and the person's name for every game.
    Remember(&'static str, Form, String),
    /// Makes this level the usual opponent in the game with this id.
    MoveUp(&'static str, usize),
    Play(Box<Opened>),
    Guide(Entry),
    /// Goes on with the latest puzzle if that is open, and else with a new one.
    Puzzles(Entry),
    /// Goes back to the latest puzzle, even if that is over.
    BackToPuzzle(Entry),
    /// Keeps the latest puzzle of the game with this id.
    KeepPuzzle(&'static str, Box<Puzzle>),
    /// Keeps a review, and the person's mistakes in it as puzzles.
    KeepReview(KeptReview, Vec<Puzzle>),
    /// In the game with this id, a good turn was found at the first try after these moves.
    MendMistake(&'static str, Vec<String>),
    /// A puzzle of the game with this id has been solved at the first try, or has not.
    CountPuzzle(&'static str, bool),
    Sound(Sound),
    /// Opens a game, or a list of moves in the notation with this name.
    Open(Source, Option<&'static str>),
    /// Goes where a link leads, given what follows its `#`.
    Follow(String),
    CopyLink(Link),
    /// Puts the text on the clipboard, and then tells the news.
    Copy(String, &'static str),
    Remove(PathBuf),
    /// Brings back a game that was removed to this file.
    Restore(PathBuf),
    ShowRemoved,
    /// Deletes these removed games.
    Delete(Vec<PathBuf>),
    AskForFile,
    AskForMoves,
    /// Asks where to save a copy of the game at the table.
    AskWhereToSave(FileForm),
    /// Exchanges left and right in the game with this id, from now on.
    Mirror(&'static str),
    SaveCopy {
        path: PathBuf,
        may_replace: bool,
    },
    /// Adds a game that has just ended to the record.
    Count(SavedGame),
    Rules(Entry),
    Record,
    Settings,
    /// Downloads a backup, or asks where to save it.
    BackUp,
    SaveBackup {
        path: PathBuf,
        may_replace: bool,
    },
    AskForBackup,
    RestoreBackup(PathBuf),
    Tell(String),
    Warn(anyhow::Error),
}

impl Intent {
    pub(crate) fn play(runner: Runner) -> Self {
        Self::Play(Box::new(runner.into()))
    }

    pub(crate) fn play_or_warn(runner: Result<Runner, impl Into<anyhow::Error>>) -> Self {
        runner.map_or_else(|error| Self::Warn(error.into()), Self::play)
    }

    pub(crate) fn open_file(path: PathBuf) -> Self {
        Self::Open(Source::File(path), None)
    }

    pub(crate) fn open_text(text: String) -> Self {
        match Link::fragment_of(&text) {
            Some(fragment) => Self::Follow(fragment.into()),
            None => Self::Open(Source::Pasted(text), None),
        }
    }
}
