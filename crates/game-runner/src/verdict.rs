//! What a move was worth, and how bad it was.

use parlour_game_core::{PerPlayer, PlayerId};
use parlour_game_erased::{Suggestion, Worth};
use serde::{Deserialize, Serialize};

/// A blunder gives away this multiple of what a mistake does.
const BLUNDER: f32 = 2.5;

/// How bad a move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mistake {
    /// It gave away a clear part of the chance to win.
    Mistake,
    /// It gave away much of it.
    Blunder,
}

impl Mistake {
    /// The grade of a [`severity`](ReviewedMove::severity), if it is bad.
    pub fn of(severity: f32) -> Option<Self> {
        [(BLUNDER, Self::Blunder), (1.0, Self::Mistake)]
            .into_iter()
            .find_map(|(least, grade)| (severity >= least).then_some(grade))
    }

    /// "mistake" or "blunder".
    pub fn name(self) -> &'static str {
        match self {
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        }
    }
}

/// What a move was worth when it was made. Both it and its alternative are judged before
/// any chance that followed, and by what the mover knew, so luck is never a mistake.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReviewedMove {
    /// The number of moves before it.
    pub ply: usize,
    /// Who made it.
    pub player: PlayerId,
    /// The move, or the whole turn in a game that is judged by turn.
    pub played: String,
    /// For each player, their side's expected share of the win after it, before any luck.
    pub chances: PerPlayer<f32>,
    /// The expected final score of a graded game, and the points that the move gave away.
    pub score: Option<(f32, f32)>,
    /// A better move, with the rest of its turn as its line, if one was found.
    pub better: Option<Suggestion>,
    /// The share of the win that the mover gave away.
    pub loss: f32,
    /// What was given away, as a multiple of the least that counts as a mistake.
    pub severity: f32,
}

impl ReviewedMove {
    /// How bad the move was, if it was bad.
    pub fn mistake(&self) -> Option<Mistake> {
        Mistake::of(self.severity)
    }

    /// Each player's chances after the best move.
    pub fn chances_at_best(&self) -> PerPlayer<f32> {
        self.better.as_ref().and_then(|better| better.chances).unwrap_or(self.chances)
    }

    /// What the mover could have had, what they got, and the difference.
    pub fn worths(&self) -> [Worth; 3] {
        let three = |(after, loss)| [after + loss, after, loss];
        match self.score {
            Some(score) => three(score).map(Worth::Score),
            None => three((self.chances[self.player], self.loss)).map(Worth::Chance),
        }
    }
}
