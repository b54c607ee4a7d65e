//! A guided first game, as a script of moves and words.

use crate::Diagram;

/// A short game that teaches one idea at a time. The learner is the first player, and the script makes
/// every other move, those of chance included. The conformance kit plays it through.
///
/// ```
/// # use parlour_game_view::{Diagram, Tutorial};
/// let tutorial = Tutorial::new(Diagram::after(""))
///     .say("Reach the far side first.")
///     .point_at(["goal"])
///     .ask("Step forward.", "e2")
///     .then("e8")
///     .say("Now you know how to move.");
/// assert_eq!(tutorial.steps.len(), 3);
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Tutorial<E> {
    /// The set-up, and the moves that are made before the first step.
    pub start: Diagram<E>,
    /// The steps in order.
    pub steps: Vec<TutorialStep<E>>,
}

/// Something to read, or a turn to make.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TutorialStep<E> {
    /// What the learner is told.
    pub words: &'static str,
    /// The moves that they are to make. There are none if they only read.
    pub turn: &'static str,
    /// What an arrow points at.
    pub pointing_at: Vec<E>,
    /// The moves that are made for them afterwards.
    pub replies: &'static str,
}

impl<E> Tutorial<E> {
    /// A script with no steps yet, which begins in the position of `start`.
    pub fn new(start: Diagram<E>) -> Self {
        Self { start, steps: Vec::new() }
    }

    /// Adds `words` to read.
    pub fn say(self, words: &'static str) -> Self {
        self.ask(words, "")
    }

    /// Asks the learner to play `turn`. An arrow points at whatever does that with one click.
    pub fn ask(mut self, words: &'static str, turn: &'static str) -> Self {
        self.steps.push(TutorialStep { words, turn, pointing_at: Vec::new(), replies: "" });
        self
    }

    /// Gives the latest step something to point at. For a turn of several clicks, name each in order.
    ///
    /// # Panics
    /// If there is no step yet.
    pub fn point_at(mut self, entities: impl IntoIterator<Item = E>) -> Self {
        self.latest().pointing_at.extend(entities);
        self
    }

    /// Plays `moves` after the latest step, at the usual pace.
    ///
    /// # Panics
    /// If there is no step yet.
    pub fn then(mut self, moves: &'static str) -> Self {
        self.latest().replies = moves;
        self
    }

    fn latest(&mut self) -> &mut TutorialStep<E> {
        self.steps.last_mut().expect("a tutorial begins with say or ask")
    }
}
