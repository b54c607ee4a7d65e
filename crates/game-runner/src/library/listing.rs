//! Reading the whole library.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::fmt::Display;
use std::path::PathBuf;

use parlour_game_ai::Cancel;
use parlour_game_core::saved::SavedGame;
use parlour_game_core::text::printable;
use parlour_game_erased::{Crash, Registry};
use parlour_game_store::{Folder, Library, files};

use super::ReviewHeading;
use crate::is_begun;
use crate::record::{Finished, Record, game_id};

/// The results in the record, by their games' ids.
type Counted<'a> = HashMap<&'a str, &'a Finished>;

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

impl Listing {
    /// Reads everything, or less once it is cancelled. A finished game that the record lacks, as those from
    /// before version 0.2 do, counts all the same, unless it was imported.
    pub fn read(library: &Library, registry: &Registry, cancel: &Cancel) -> Self {
        let mut problems = Vec::new();
        let mut reader = Reader { library, cancel, problems: &mut problems };
        let mut results = reader.each(Folder::Record, |_, text| Finished::from_json(text));
        let counted: Counted<'_> = results.iter().map(|it| (&*it.id, it)).collect();
        let listed = |path, text: &str| {
            SavedGame::from_json(text).map(|saved| ListedGame::of(path, saved, &counted, registry))
        };
        let mut games = Vec::from_iter(reader.each(Folder::Games, listed).into_iter().flatten());
        let removed =
            |path, text: &str| SavedGame::from_json(text).map(|it| ListedGame::new(path, it));
        let mut removed = reader.each(Folder::Removed, removed);
        // A review that cannot be read is no problem, since it is made again.
        let reviews = reader
            .each(Folder::Reviews, |_, text| Ok::<_, String>(ReviewHeading::from_json(text).ok()));
        let mut reviews = Vec::from_iter(reviews.into_iter().flatten());
        reviews.sort_by_key(|review| review.started);
        games.sort_by_key(|game| (game.saved.result.is_some(), Reverse(game.saved.updated)));
        // Oldest first, since the record keeps the first of two copies.
        let mut unkept = Vec::new();
        for game in games.iter_mut().rev() {
            let is_new = |it: &Finished| !counted.contains_key(&*it.id);
            game.finished.take_if(|it| game.saved.imported && is_new(it));
            unkept.extend(game.finished.as_ref().filter(|it| is_new(it)).cloned());
        }
        results.extend_from_slice(&unkept);
        problems.sort();
        removed.sort_by_key(|game| Reverse(game.saved.updated));
        Self { games, removed, record: Record::of(results), unkept, reviews, problems }
    }
}

impl ListedGame {
    fn new(path: PathBuf, mut saved: SavedGame) -> Self {
        saved.moves = Vec::new();
        Self { path, saved, moves: None, finished: None }
    }

    /// `None` if it is not begun. Most games are in the record, which spares replaying them.
    fn of(
        path: PathBuf,
        saved: SavedGame,
        counted: &Counted<'_>,
        registry: &Registry,
    ) -> Option<Self> {
        if let Some(&finished) = saved.result.as_ref().and_then(|_| counted.get(&*game_id(&saved)))
        {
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

struct Reader<'a> {
    library: &'a Library,
    cancel: &'a Cancel,
    problems: &'a mut Vec<String>,
}

impl Reader<'_> {
    /// What `parse` makes of each file in `folder`.
    fn each<T, E: Display>(
        &mut self,
        folder: Folder,
        parse: impl Fn(PathBuf, &str) -> Result<T, E>,
    ) -> Vec<T> {
        let paths =
            self.library.files(folder).map_err(|error| self.problems.push(error.to_string()));
        let read = |path: PathBuf| {
            let text = files::read(&path).map_err(|error| error.to_string())?;
            parse(path.clone(), &text).map_err(|error| format!("{}: {error}", path.display()))
        };
        let paths =
            paths.unwrap_or_default().into_iter().take_while(|_| !self.cancel.is_cancelled());
        let note = |result: Result<T, String>| {
            result.map_err(|it| self.problems.push(printable(&it))).ok()
        };
        paths.map(read).filter_map(note).collect()
    }
}
