//! The player's record: the result of each game that they have finished, kept apart from the games so that
//! removing a game or taking its end back changes nothing.

mod finished;
mod rating;

use std::collections::{BTreeSet, HashSet};

use parlour_game_core::saved::SavedGame;
use parlour_game_erased::{AnyGame, Entry};
use parlour_game_store::{Library, StorageError};

pub use finished::{Ending, Finished, game_id};
pub use rating::{Rating, RatingChange, is_rated};

/// Every game that counts, oldest first.
#[derive(Debug, Default)]
pub struct Record(Vec<Finished>);

impl Record {
    /// Each game counts once. Where one was played to several ends, all but the first are second tries.
    pub(crate) fn of(mut games: Vec<Finished>) -> Self {
        games.sort_by(|a, b| (a.finished, &a.id).cmp(&(b.finished, &b.id)));
        let mut ids = HashSet::new();
        games.retain(|game| ids.insert(game.id.clone()));
        let mut beginnings = BTreeSet::new();
        for game in &mut games {
            game.had_help |=
                !beginnings.insert((game.game.clone(), game.started, game.computers.len()));
        }
        Self(games)
    }

    /// The games of `entry`.
    pub fn games(&self, entry: &Entry) -> impl Iterator<Item = &Finished> {
        let id = entry.about().id;
        self.0.iter().filter(move |game| game.game == id)
    }
}

/// Adds `saved` to the record in `library`, if it is one person's finished game and is not there yet.
/// `game` is its replay.
pub fn count(library: &Library, saved: &SavedGame, game: &dyn AnyGame) -> Result<(), StorageError> {
    Finished::of(saved, game).map_or(Ok(()), |finished| finished.keep(library))
}
