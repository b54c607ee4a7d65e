//! A game's rules in words, with diagrams that the game draws itself.

use crate::Bounds;

/// A position to draw, reached by moves from the start.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Diagram<E> {
    /// The moves that reach it, chance included.
    pub moves: String,
    /// The number of players, if not the usual.
    pub players: Option<usize>,
    /// The options that differ from their defaults.
    pub settings: Vec<(&'static str, &'static str)>,
    /// Entities that are drawn as if hovered.
    pub pointing_at: Vec<E>,
    /// The part of the board to show, if not all.
    pub crop: Option<Bounds>,
}

impl<E> Diagram<E> {
    /// The usual game after `moves`.
    pub fn after(moves: impl Into<String>) -> Self {
        let moves = moves.into();
        Self { moves, players: None, settings: Vec::new(), pointing_at: Vec::new(), crop: None }
    }

    /// Changes the number of players.
    pub fn players(self, players: usize) -> Self {
        Self { players: Some(players), ..self }
    }

    /// Sets an option.
    pub fn set(mut self, key: &'static str, value: &'static str) -> Self {
        self.settings.push((key, value));
        self
    }

    /// Draws `entity` as if it were hovered.
    pub fn point_at(mut self, entity: E) -> Self {
        self.pointing_at.push(entity);
        self
    }

    /// Shows only this part of the board.
    pub fn crop(self, crop: Bounds) -> Self {
        Self { crop: Some(crop), ..self }
    }
}

/// One section of the rules.
///
/// ```
/// # use parlour_game_view::{Diagram, Lesson};
/// let lesson = Lesson::new("Moving", "Step to a free square.").showing(Diagram::after("e2").point_at("e3"));
/// assert!(lesson.diagram.is_some());
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Lesson<E> {
    /// Its heading.
    pub title: &'static str,
    /// Its words. A line end starts a paragraph.
    pub text: &'static str,
    /// The picture beside them.
    pub diagram: Option<Diagram<E>>,
}

impl<E> Lesson<E> {
    /// A section with no picture.
    pub fn new(title: &'static str, text: &'static str) -> Self {
        Self { title, text, diagram: None }
    }

    /// Adds the picture.
    pub fn showing(self, diagram: Diagram<E>) -> Self {
        Self { diagram: Some(diagram), ..self }
    }
}
