//! A game that is read from another program's file.

use crate::{Game, Timeline};

/// What [`Game::import`] has read.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Import<G: Game> {
    /// The game, as far as it could be played.
    pub game: Timeline<G>,
    /// The players' names in seat order, as far as the file has them.
    pub names: Vec<String>,
    /// What the reader should know, such as where the game stops short of the file: "line 7: …".
    pub notes: Vec<String>,
}

impl<G: Game> Import<G> {
    /// `game`, with no names and nothing to note.
    pub fn new(game: Timeline<G>) -> Self {
        Self { game, names: Vec::new(), notes: Vec::new() }
    }
}
