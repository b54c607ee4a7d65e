//! The games that an app offers.

use parlour_game_core::saved::{SaveError, SavedGame};
use parlour_game_core::text::{list, quoted};

use crate::{AnyGame, Entry};

/// A game was asked for that the registry does not hold.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no game {}; the games are {known}", quoted(id))]
pub struct UnknownGame {
    id: String,
    known: String,
}

/// The games that an app offers, in the order in which it shows them.
#[derive(Clone, Default)]
pub struct Registry(Vec<Entry>);

impl Registry {
    /// No games yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a game. It replaces one with the same id.
    pub fn with(mut self, entry: Entry) -> Self {
        self.0.retain(|other| other.about().id != entry.about().id);
        self.0.push(entry);
        self
    }

    /// Every game.
    pub fn entries(&self) -> &[Entry] {
        &self.0
    }

    /// The game with `id`, in any letter case.
    pub fn find(&self, id: &str) -> Result<&Entry, UnknownGame> {
        let found = self.0.iter().find(|entry| entry.about().id.eq_ignore_ascii_case(id));
        found.ok_or_else(|| UnknownGame { id: id.into(), known: ids(self, "and") })
    }

    /// Replays a saved game of any of the games.
    pub fn open(&self, saved: &SavedGame) -> Result<Box<dyn AnyGame>, SaveError> {
        let other = |_| SaveError::OtherGame { found: saved.game.clone(), wanted: ids(self, "or") };
        self.find(&saved.game).map_err(other)?.open(saved)
    }
}

fn ids(registry: &Registry, conjunction: &str) -> String {
    list(registry.0.iter().map(|entry| entry.about().id), conjunction)
}
