//! Adding a backup to a library.

use std::collections::{BTreeMap, HashSet, VecDeque};
use std::path::PathBuf;

use parlour_game_core::saved::{SavedGame, Timestamp};
use parlour_game_erased::Registry;
use parlour_game_store::{Folder, Library, StorageError, files};

use super::{Backup, KeptReview, read_game};
use crate::record::Finished;

/// What came of a backup.
#[derive(Clone, Copy, Debug, Default)]
pub struct Restored {
    /// The games that were added, or brought up to date.
    pub games: usize,
    /// The results that could not be read.
    pub unread_results: usize,
}

/// Adds to a library what it lacks, and brings up to date a game that has gone further in the backup.
/// It takes one file at a time, so that a large backup holds nothing up.
pub struct Restorer {
    library: Library,
    registry: Registry,
    /// The library's games, listed or removed, that are yet to be read.
    unread: VecDeque<PathBuf>,
    /// Those that have been read or added, by when they began. Play goes on between two steps, so what
    /// a file holds is read again when it matters.
    games: BTreeMap<Timestamp, Vec<PathBuf>>,
    /// The text of each that is damaged, or from a newer Parlour.
    unreadable: HashSet<String>,
    /// The backup's files that are yet to be added.
    incoming: VecDeque<(Folder, String)>,
    restored: Restored,
}

impl Restorer {
    /// It has added nothing yet.
    pub fn new(backup: Backup, library: Library, registry: Registry) -> Result<Self, StorageError> {
        let unread = [library.files(Folder::Games)?, library.files(Folder::Removed)?];
        let unread = unread.concat().into();
        let folders = [
            (Folder::Record, backup.record),
            (Folder::Reviews, backup.reviews),
            (Folder::Games, backup.games),
            (Folder::Removed, backup.removed),
        ];
        let incoming = folders
            .into_iter()
            .flat_map(|(folder, texts)| texts.into_iter().map(move |text| (folder, text)))
            .collect();
        let (games, unreadable, restored) = Default::default();
        Ok(Self { library, registry, unread, games, unreadable, incoming, restored })
    }

    /// Reads or adds one more file, or says what came of it all if none is left.
    pub fn step(&mut self) -> Result<Option<Restored>, StorageError> {
        if let Some(path) = self.unread.pop_front() {
            self.read(path);
        } else if let Some((folder, text)) = self.incoming.pop_front() {
            self.add(folder, &text)?;
        } else {
            return Ok(Some(self.restored));
        }
        Ok(None)
    }

    fn read(&mut self, path: PathBuf) {
        match read_game(&path) {
            Some(Ok(game)) => self.games.entry(game.started).or_default().push(path),
            Some(Err(text)) => drop(self.unreadable.insert(text)),
            None => {}
        }
    }

    fn add(&mut self, folder: Folder, text: &str) -> Result<(), StorageError> {
        match folder {
            Folder::Record => match Finished::from_json(text) {
                Ok(result) => result.keep(&self.library)?,
                Err(_) => self.restored.unread_results += 1,
            },
            Folder::Reviews => {
                <KeptReview>::from_json(text).map_or(Ok(()), |it| it.add(&self.library))?;
            }
            Folder::Games | Folder::Removed => {
                self.restored.games += usize::from(self.add_game(folder, text)?);
            }
        }
        Ok(())
    }

    /// Returns whether the game in `text` was news.
    fn add_game(&mut self, folder: Folder, text: &str) -> Result<bool, StorageError> {
        let Self { library, registry, games, unreadable, .. } = self;
        let add = |id: &str| {
            library.add(folder, registry.find(id).map_or("game", |it| it.about().id), text)
        };
        let Ok(mut game) = SavedGame::from_json(text) else {
            return if unreadable.insert(text.into()) { add("").map(|_| true) } else { Ok(false) };
        };
        let paths = games.entry(game.started).or_default();
        let versions: Vec<_> =
            paths.iter().filter_map(|path| Some((path, read_game(path)?.ok()?))).collect();
        if versions.iter().any(|(_, held)| held.continues(&game)) {
            return Ok(false);
        }
        let is_behind = |(path, held): &(&PathBuf, SavedGame)| {
            folder == Folder::Games && library.holds(path) && game.continues(held)
        };
        match versions.into_iter().find(is_behind) {
            Some((path, held)) => {
                // The game has had whatever help either copy has had.
                game.hints_used |= held.hints_used;
                game.undo_used |= held.undo_used;
                files::write(path, game.to_json())?;
            }
            None => paths.push(add(&game.game)?),
        }
        Ok(true)
    }
}
