//! How the player is getting on with one game's puzzles.

use parlour_game_runner::{Difficulty, Puzzle};
use serde::{Deserialize, Serialize};

/// The most mistakes that wait to be mended. The oldest make room.
const MAX_MISTAKES: usize = 20;

/// Puzzles solved in a row, each at the first try.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Streak {
    pub(crate) current: u32,
    pub(crate) best: u32,
    #[serde(skip_serializing_if = "is_usual")]
    pub(crate) difficulty: Difficulty,
    /// The puzzle that was last on the table.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) latest: Option<Puzzle>,
    /// The player's own mistakes, in the order in which they come back.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) mistakes: Vec<Puzzle>,
}

fn is_usual(difficulty: &Difficulty) -> bool {
    *difficulty == Difficulty::default()
}

impl Streak {
    /// Counts the first try at the latest puzzle.
    pub(crate) fn count(&mut self, is_solved: bool) {
        self.current = if is_solved { self.current.saturating_add(1) } else { 0 };
        self.best = self.best.max(self.current);
        if self.latest.as_ref().is_none_or(|puzzle| puzzle.own_game.is_none()) {
            self.difficulty = self.difficulty.after(is_solved);
        }
    }

    /// Notes that `puzzle` is on the table. If it is a mistake of the player's, the others come back before it.
    pub(crate) fn keep(&mut self, puzzle: Puzzle) {
        self.mistakes.sort_by_key(|it| it.moves == puzzle.moves);
        self.latest = Some(puzzle);
    }

    pub(crate) fn add_mistakes(&mut self, mistakes: Vec<Puzzle>) {
        self.mistakes.retain(|old| mistakes.iter().all(|new| new.moves != old.moves));
        self.mistakes.extend(mistakes);
        self.mistakes.drain(..self.mistakes.len().saturating_sub(MAX_MISTAKES));
    }
}
