//! Reading the whole library.

use std::cmp::Reverse;
use std::collections::{HashMap, VecDeque};
use std::error::Error;
use std::mem::take;
use std::path::PathBuf;

use parlour_game_core::saved::SavedGame;
use parlour_game_core::text::printable;
use parlour_game_erased::{Crash, Registry};
use parlour_game_store::{Folder, Library, files};

use super::ReviewHeading;
use crate::is_begun;
use crate::record::{Finished, Record, game_id};

/// The results in the record, by their games' ids.
type Counted = HashMap<String, Finished>;

/// A game in the library.
#[derive(Debug)]
pub struct ListedGame {
    /// Its file.
    pub path: PathBuf,
    /// The game without its moves.
    pub saved: SavedGame,
    /// How many moves the players have made, if it has been replayed.
    pub moves: Option<usize>,
    /// Its result for the person, if it is in the record.
    pub finished: Option<Finished>,
}

/// What the library holds.
#[derive(Debug, Default)]
pub struct Listing {
    /// Those that are begun: unfinished ones first, and each kind newest first.
    pub games: Vec<ListedGame>,
    /// Those that were removed, newest first. They are not replayed.
    pub removed: Vec<ListedGame>,
    /// The results.
    pub record: Record,
    /// Those of them that are not yet kept in the library, oldest first.
    pub unkept: Vec<Finished>,
    /// The games that have been reviewed, oldest first.
    pub reviews: Vec<ReviewHeading>,
    /// What is wrong with each file that cannot be used.
    pub problems: Vec<String>,
}

impl ListedGame {
    fn new(path: PathBuf, mut saved: SavedGame) -> Self {
        saved.moves = Vec::new();
        Self { path, saved, moves: None, finished: None }
    }

    /// `None` if it is not begun. Most games are in the record, which spares replaying them.
    fn of(path: PathBuf, saved: SavedGame, counted: &Counted, registry: &Registry) -> Option<Self> {
        if let Some(finished) = saved.result.as_ref().and_then(|_| counted.get(&*game_id(&saved))) {
            return Some(Self { finished: Some(finished.clone()), ..Self::new(path, saved) });
        }
        let replay = || {
            let game = registry.open(&saved).ok()?;
            let moves =
                (0..game.ply()).filter(|&ply| game.mover_at(ply).player().is_some()).count();
            Some((is_begun(&*game, &saved.details()), moves, Finished::of(&saved, &*game)))
        };
        let Ok(Some((is_begun, moves, finished))) = Crash::catch("The game", "rules", replay)
        else {
            return Some(Self::new(path, saved));
        };
        is_begun.then(|| Self { moves: Some(moves), finished, ..Self::new(path, saved) })
    }
}

/// Reads a library one file at a time, so that a large one holds nothing up.
pub struct Lister {
    library: Library,
    registry: Registry,
    /// The folders that are still to come, last first.
    folders: Vec<Folder>,
    unread: VecDeque<(Folder, PathBuf)>,
    results: Vec<Finished>,
    counted: Counted,
    listing: Listing,
}

impl Lister {
    /// It has read nothing yet.
    pub fn new(library: Library, registry: Registry) -> Self {
        // The record comes first, since it spares replaying the games.
        let folders = vec![Folder::Reviews, Folder::Removed, Folder::Games, Folder::Record];
        let (unread, results, counted, listing) = Default::default();
        Self { library, registry, folders, unread, results, counted, listing }
    }

    /// Reads one more file or folder, or gives the listing if none is left.
    pub fn step(&mut self) -> Option<Listing> {
        let outcome = match self.unread.pop_front() {
            Some((folder, path)) => self.read(folder, path),
            None => match self.folders.pop() {
                Some(folder) => self.list(folder),
                None => return Some(self.finish()),
            },
        };
        self.listing.problems.extend(outcome.err().map(|it| printable(&it.to_string())));
        None
    }

    fn list(&mut self, folder: Folder) -> Result<(), Box<dyn Error>> {
        self.unread.extend(self.library.files(folder)?.into_iter().map(|path| (folder, path)));
        Ok(())
    }

    fn read(&mut self, folder: Folder, path: PathBuf) -> Result<(), Box<dyn Error>> {
        let text = files::read(&path)?;
        let Listing { games, removed, reviews, .. } = &mut self.listing;
        let named = |error: String| format!("{}: {error}", path.display());
        let saved = || SavedGame::from_json(&text).map_err(|it| named(it.to_string()));
        match folder {
            Folder::Record => {
                let finished = Finished::from_json(&text).map_err(|it| named(it.to_string()))?;
                self.counted.insert(finished.id.clone(), finished.clone());
                self.results.push(finished);
            }
            Folder::Games => {
                games.extend(ListedGame::of(path.clone(), saved()?, &self.counted, &self.registry));
            }
            Folder::Removed => removed.push(ListedGame::new(path.clone(), saved()?)),
            // A review that cannot be read is no problem, since it is made again.
            Folder::Reviews => reviews.extend(ReviewHeading::from_json(&text).ok()),
        }
        Ok(())
    }

    /// A finished game that the record lacks, as those from before version 0.2 do, counts all the same,
    /// unless it was imported.
    fn finish(&mut self) -> Listing {
        let mut listing = take(&mut self.listing);
        let Listing { games, removed, record, unkept, reviews, problems } = &mut listing;
        games.sort_by_key(|game| (game.saved.result.is_some(), Reverse(game.saved.updated)));
        // Oldest first, since the record keeps the first of two copies.
        for game in games.iter_mut().rev() {
            let is_new = |it: &Finished| !self.counted.contains_key(&it.id);
            game.finished.take_if(|it| game.saved.imported && is_new(it));
            unkept.extend(game.finished.as_ref().filter(|it| is_new(it)).cloned());
        }
        self.results.extend_from_slice(unkept);
        *record = Record::of(take(&mut self.results));
        removed.sort_by_key(|game| Reverse(game.saved.updated));
        reviews.sort_by_key(|review| review.started);
        problems.sort();
        listing
    }
}
