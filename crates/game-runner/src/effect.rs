//! What the runner asks of its host.

use parlour_game_core::PlayerId;
use parlour_game_core::saved::SavedGame;

use crate::library::KeptReview;
use crate::{Puzzle, Request, RequestId, Task};

/// Something for the host to do.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Give this to a [`Worker`](crate::Worker), and its replies to the runner.
    Think(Request),
    /// The replies to this request would be dropped, so its work can stop.
    Cancel(RequestId),
    /// Store this, and report the result. No other save is asked for until then.
    Save(SavedGame),
    /// Add this game, which has just ended, to the [record](crate::record).
    Count(SavedGame),
    /// Keep this review, which has just been made. The puzzles are the person's mistakes in it.
    Keep(KeptReview, Vec<Puzzle>),
    /// Tell the player this.
    Changed(Change),
}

/// Something that has just happened in the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// Moves were played, the first of them after this many others.
    Moved(usize),
    /// Moves or a resignation were taken back.
    TakenBack,
    /// This player has declined a concession.
    Declined(PlayerId),
    /// The game has ended.
    GameOver,
    /// A new puzzle is on the table.
    Puzzle,
    /// A puzzle's turn was found, and the others have replied.
    FollowUp,
    /// A turn was offered in a quiz, or its answer was asked for.
    Answered {
        /// Whether it was good enough.
        is_right: bool,
        /// Whether it was the first try.
        is_first: bool,
    },
}

/// The effects that the host has yet to take.
#[derive(Default)]
pub(crate) struct Outbox {
    pub(crate) effects: Vec<Effect>,
    requests_made: u64,
}

impl Outbox {
    pub(crate) fn push(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub(crate) fn request(&mut self, game: SavedGame, ply: usize, task: Task) -> RequestId {
        self.requests_made += 1;
        let id = RequestId(self.requests_made);
        self.push(Effect::Think(Request { id, game, ply, task }));
        id
    }
}
