//! What a worker is asked, and what it answers.

use parlour_game_core::saved::SavedGame;
use parlour_game_view::Figures;
use serde::{Deserialize, Serialize};

use crate::{Judgement, Puzzle};

/// Ties replies to their request. One runner never uses an id twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RequestId(pub u64);

/// A piece of thinking. It holds all that a worker needs, so it can be sent anywhere.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    /// What its replies carry.
    pub id: RequestId,
    /// The game, its set-up, its seed and its moves.
    pub game: SavedGame,
    /// The number of moves before the position to think about.
    pub ply: usize,
    /// What to work out.
    pub task: Task,
}

/// What to work out. An `ai` is written as in a saved seat, and includes the budget. Seats are
/// counted from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    /// A computer player's move. The agent is kept for the seat's next one.
    Move {
        /// Where it sits.
        seat: usize,
        /// The player.
        ai: String,
    },
    /// The best turns for whoever acts.
    Hint {
        /// Who suggests it.
        ai: String,
    },
    /// A verdict on each later turn that had an alternative, one reply each.
    Review {
        /// Who judges.
        ai: String,
    },
    /// The best turns, again and again with twice the time, one reply each round.
    Analysis {
        /// Who searches, with the time of the first round.
        ai: String,
        /// How many rounds.
        rounds: u32,
    },
    /// A puzzle from a game with this set-up. The seed decides which.
    Puzzle {
        /// Who judges.
        ai: String,
        /// The level that is to have missed it.
        level: usize,
    },
    /// Whether the computer players accept a concession.
    Offer {
        /// The concession.
        mv: String,
    },
    /// The view's own figures.
    Figures {
        /// Whose secrets they may use.
        viewer: Option<usize>,
        /// Whose side of the table is nearest.
        nearest: usize,
        /// Whether left and right are exchanged.
        is_mirrored: bool,
        /// Whether the screen is higher than it is wide.
        is_upright: bool,
        /// Whether the person at the screen moves here.
        takes_moves: bool,
        /// The turn that a hint gives here, if there can be one.
        turn: Vec<String>,
        /// The play that the hint expects after it.
        sequel: Vec<String>,
    },
}

/// One result of a request.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reply {
    /// The request.
    pub id: RequestId,
    /// The result, or why there is none. Nothing follows a failure.
    pub answer: Result<Answer, String>,
}

/// What a [`Task`] gives.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    /// The move.
    Move(String),
    /// A hint, the next verdict of a review, or the next round of an analysis.
    Judgement(Judgement),
    /// The puzzle.
    Puzzle(Box<Puzzle>),
    /// The figures.
    Figures(Figures<()>),
    /// Whether they accept.
    Offer(bool),
}

impl Reply {
    /// The reply as a Web Worker sends it. JSON would not do, since it has no infinite numbers.
    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_stdvec(self).expect("plain data always serializes")
    }

    /// Reads what the same program has written with [`to_bytes`](Self::to_bytes).
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes(bytes).ok()
    }
}
