//! The launcher's folder of saved games.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use parlour_game_core::saved::{SavedGame, Timestamp};
use parlour_game_core::text::printable;
use parlour_game_core::{PerPlayer, Rng, Sides};

use crate::saves::to_json_now;
use crate::{Claim, StorageError, files, medium};

/// A game in the library.
#[derive(Debug)]
pub struct ListedGame {
    /// Its file.
    pub path: PathBuf,
    /// The game without its moves.
    pub saved: SavedGame,
    /// What its moves tell, if they can be replayed.
    pub digest: Option<Digest>,
}

/// What only the rules can tell of a saved game.
#[derive(Clone, Debug, PartialEq)]
pub struct Digest {
    /// How many moves the players have made. Draws of chance do not count.
    pub moves: usize,
    /// Whether it is worth coming back to.
    pub is_begun: bool,
    /// Who wins and loses together.
    pub sides: Sides,
    /// Each player's place, from 1, once it has ended.
    pub places: Option<PerPlayer<usize>>,
}

/// What the library holds.
#[derive(Debug, Default)]
pub struct Listing {
    /// Unfinished games first, and each kind newest first.
    pub games: Vec<ListedGame>,
    /// What is wrong with each file that is no saved game.
    pub problems: Vec<String>,
}

/// The games in a data folder.
#[derive(Clone, Debug)]
pub struct Library {
    home: PathBuf,
}

impl Library {
    /// The library in the data folder `home`.
    pub fn new(home: PathBuf) -> Self {
        Self { home }
    }

    fn folder(&self) -> PathBuf {
        self.home.join("games")
    }

    /// Reads every game that is begun, or fewer once `is_cancelled`.
    pub fn list(
        &self,
        digest: impl Fn(&SavedGame) -> Option<Digest>,
        is_cancelled: impl Fn() -> bool,
    ) -> Listing {
        medium::tidy(&self.home);
        medium::tidy(&self.folder());
        let mut listing = Listing::default();
        let paths = files::list(&self.folder(), "json").unwrap_or_else(|error| {
            listing.problems.push(error.to_string());
            Vec::new()
        });
        for path in paths.into_iter().take_while(|_| !is_cancelled()) {
            let parse = |text: String| {
                SavedGame::from_json(&text).map_err(|error| format!("{}: {error}", path.display()))
            };
            match files::read(&path).map_err(|error| error.to_string()).and_then(parse) {
                Ok(mut saved) => {
                    let digest = digest(&saved);
                    saved.moves = Vec::new();
                    if digest.as_ref().is_none_or(|digest| digest.is_begun) {
                        listing.games.push(ListedGame { path, saved, digest });
                    }
                }
                Err(problem) => listing.problems.push(printable(&problem)),
            }
        }
        listing.problems.sort();
        listing
            .games
            .sort_by_key(|game| (game.saved.result.is_some(), Reverse(game.saved.updated)));
        listing
    }

    /// Whether `file` is one of the library's own, which may be saved over.
    pub fn holds(&self, file: &Path) -> bool {
        medium::is_in(file, &self.folder())
    }

    /// Saves a game to `file`, which is chosen the first time, and again if another window has
    /// changed it. Returns whether that has happened.
    pub fn save(
        &self,
        file: &mut Option<Claim>,
        game_id: &'static str,
        saved: &SavedGame,
    ) -> Result<bool, StorageError> {
        let json = to_json_now(saved);
        let mut was_changed = false;
        loop {
            let claim =
                file.get_or_insert_with(|| Claim::new(self.new_path(game_id), String::new()));
            files::make_folder_for(claim.path())?;
            if claim.write(&json)? {
                return Ok(was_changed);
            }
            *file = None;
            was_changed = true;
        }
    }

    /// Nothing that a player typed or a file said is part of the name.
    fn new_path(&self, game_id: &'static str) -> PathBuf {
        let day = &Timestamp::now().to_string()[..10];
        self.folder().join(format!("{day}-{game_id}-{:016x}.json", Rng::fresh_seed()))
    }

    /// Adds the `text` of a saved game, unless a file holds just that. Returns the file.
    pub fn add(&self, game_id: &'static str, text: &str) -> Result<PathBuf, StorageError> {
        let is_same = |file: &PathBuf| files::read(file).is_ok_and(|held| held == text);
        if let Some(file) = files::list(&self.folder(), "json")?.into_iter().find(is_same) {
            return Ok(file);
        }
        let file = self.new_path(game_id);
        files::make_folder_for(&file)?;
        files::write(&file, text).map(|()| file)
    }

    /// Moves a game out of the library, to where it can still be found. Returns that place.
    pub fn remove(&self, file: &Path) -> Result<PathBuf, StorageError> {
        move_into(&self.home.join("removed"), file)
    }

    /// Moves a game back that was removed, and is now `kept` elsewhere.
    pub fn restore(&self, kept: &Path) -> Result<(), StorageError> {
        move_into(&self.folder(), kept).map(drop)
    }
}

/// Moves `file` to a free name in `folder`, and returns that.
fn move_into(folder: &Path, file: &Path) -> Result<PathBuf, StorageError> {
    let mut moved = folder.join(file.file_name().unwrap_or_default());
    if medium::exists(&moved) {
        moved.set_extension(format!("{:016x}.json", Rng::fresh_seed()));
    }
    files::make_folder_for(&moved)?;
    files::rename(file, &moved).map(|()| moved)
}
