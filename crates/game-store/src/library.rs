//! The launcher's folders of saved games and results.

use std::path::{Path, PathBuf};

use parlour_game_core::Rng;
use parlour_game_core::saved::{SavedGame, Timestamp};

use crate::saves::to_json_now;
use crate::{Claim, StorageError, files, fingerprint, medium};

/// A part of the library.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Folder {
    /// The games that are listed.
    Games,
    /// Those that were taken off the list.
    Removed,
    /// The result of each game that counts.
    Record,
    /// The review of each game that has had one.
    Reviews,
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

    fn path(&self, folder: Folder) -> PathBuf {
        self.home.join(["games", "removed", "record", "reviews"][folder as usize])
    }

    /// The files in `folder`.
    pub fn files(&self, folder: Folder) -> Result<Vec<PathBuf>, StorageError> {
        files::list(&self.path(folder), "json")
    }

    /// Whether `file` is one of the library's own, which may be saved over.
    pub fn holds(&self, file: &Path) -> bool {
        medium::is_in(file, &self.path(Folder::Games))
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
            let claim = file.get_or_insert_with(|| {
                Claim::new(self.new_path(Folder::Games, game_id), String::new())
            });
            files::make_folder_for(claim.path())?;
            if claim.write(&json)? {
                return Ok(was_changed);
            }
            *file = None;
            was_changed = true;
        }
    }

    /// Nothing that a player typed or a file said is part of the name.
    fn new_path(&self, folder: Folder, game_id: &'static str) -> PathBuf {
        let day = &Timestamp::now().to_string()[..10];
        self.path(folder).join(format!("{day}-{game_id}-{:016x}.json", Rng::fresh_seed()))
    }

    /// Adds the `text` of a saved game to `folder`, and returns its file.
    pub fn add(
        &self,
        folder: Folder,
        game_id: &'static str,
        text: &str,
    ) -> Result<PathBuf, StorageError> {
        let file = self.new_path(folder, game_id);
        files::make_folder_for(&file)?;
        files::write(&file, text).map(|()| file)
    }

    /// Where `folder` keeps what it has of the game with this `id`.
    pub fn file_of(&self, folder: Folder, id: &str) -> PathBuf {
        self.path(folder).join(format!("{}.json", fingerprint(id)))
    }

    /// Keeps the `text` of a result, unless the record has one with this `id`.
    pub fn add_result(&self, id: &str, text: &str) -> Result<(), StorageError> {
        let file = self.file_of(Folder::Record, id);
        files::make_folder_for(&file)?;
        files::create(&file, text).map(drop)
    }

    /// Moves a game off the list, to where it can still be found. Returns that place.
    pub fn remove(&self, file: &Path) -> Result<PathBuf, StorageError> {
        move_into(&self.path(Folder::Removed), file)
    }

    /// Moves a game back that was removed, and is now `kept` elsewhere.
    pub fn restore(&self, kept: &Path) -> Result<(), StorageError> {
        move_into(&self.path(Folder::Games), kept).map(drop)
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
