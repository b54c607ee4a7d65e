//! What the file of a match says, before any of it is checked against the rules.

use parlour_game_host::prelude::*;

use crate::rules::legs::Leg;
use crate::rules::position::Written;

pub(super) struct Transcript {
    /// Where the first game begins, and the line that says so.
    pub(super) start: (usize, Written),
    /// Whether the file leaves open if the Jacoby rule applies.
    pub(super) may_be_jacoby: bool,
    pub(super) names: Vec<String>,
    pub(super) entries: Vec<Entry>,
}

pub(super) struct Entry {
    pub(super) line: usize,
    /// Whose it is, if the file says.
    pub(super) player: Option<PlayerId>,
    pub(super) deed: Deed,
}

#[derive(PartialEq)]
pub(super) enum Deed {
    /// A game begins at this score.
    Begins([u32; 2]),
    /// A roll, and as much of its play as is recorded.
    Rolls((u8, u8), Vec<Leg>),
    Doubles,
    Takes,
    Drops,
    /// The game is over, for this number of points.
    Wins(u32),
    /// What follows is not read, for this reason.
    Stops(&'static str),
    /// The file is refused, for this reason, unless the match has ended before.
    Fails(String),
}
