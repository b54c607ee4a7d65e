//! The dice of a turn, and which of them must be played.

use super::board::{Board, each};

/// The dice that are still to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Dice {
    pub(crate) high: u8,
    /// The same as `high`, unless two different dice are left.
    pub(crate) low: u8,
    pub(crate) left: u8,
}

impl Dice {
    #[inline]
    pub(crate) fn rolled(one: u8, other: u8) -> Self {
        Self { high: one.max(other), low: one.min(other), left: if one == other { 4 } else { 2 } }
    }

    pub(crate) fn each(self) -> impl Iterator<Item = u8> {
        (0..self.left).map(move |index| if index == 0 { self.high } else { self.low })
    }

    #[inline]
    pub(crate) fn is_whole(self) -> bool {
        self.left == 4 || self.high != self.low
    }

    #[inline]
    pub(super) fn without(self, die: u8) -> Self {
        let other = self.high + self.low - die;
        Self { high: other, low: other, left: self.left - 1 }
    }

    /// The places from which the higher die may be played first, and those for the lower.
    #[inline]
    pub(super) fn sources(self, board: &Board) -> [u32; 2] {
        let Self { high, low, .. } = self;
        // Steps of one size never stand in each other's way.
        if high == low {
            return [board.sources(high), 0];
        }
        let leaving_room = |first: u8, second: u8| {
            let leaves_room = |&from: &u8| {
                let next = board.stepped(from, first);
                next.is_won() || next.sources(second) != 0
            };
            each(board.sources(first)).filter(leaves_room).fold(0, |all, from| all | 1 << from)
        };
        match [leaving_room(high, low), leaving_room(low, high)] {
            [0, 0] if board.sources(high) != 0 => [board.sources(high), 0],
            [0, 0] => [0, board.sources(low)],
            both => both,
        }
    }

    /// The die that plays a step, if the step is legal. Where both would, it is the lower.
    #[inline]
    pub(crate) fn die_for(self, board: &Board, from: u8, to: u8) -> Option<u8> {
        let [high, low] = self.sources(board);
        let plays = |&(die, sources): &(u8, u32)| {
            each(sources).any(|source| source == from) && from.saturating_sub(die) == to
        };
        [(self.low, low), (self.high, high)].into_iter().find(plays).map(|(die, _)| die)
    }

    /// Calls `end` with the board after each whole play, once for each board.
    #[inline]
    pub(crate) fn plays(self, board: &Board, end: &mut impl FnMut(Board)) {
        if self.high == self.low {
            return repeat(board, self.high, self.left, u32::MAX, end);
        }
        let mut ends = arrayvec::ArrayVec::<Board, MAX_PLAYS_OF_TWO>::new();
        let mut add = |board: Board| {
            if !ends.iter().any(|end| end.own.counts() == board.own.counts() && *end == board) {
                ends.push(board);
            }
        };
        let [high, low] = self.sources(board);
        for (first, sources, second) in [(self.high, high, self.low), (self.low, low, self.high)] {
            for from in each(sources) {
                let next = board.stepped(from, first);
                let seconds = next.sources(second);
                if seconds == 0 {
                    add(next);
                }
                each(seconds).for_each(|from| add(next.stepped(from, second)));
            }
        }
        if ends.is_empty() { end(*board) } else { ends.into_iter().for_each(end) }
    }
}

/// Each die moves one of at most fifteen checkers, and a checker that both move has two ways to go.
const MAX_PLAYS_OF_TWO: usize = 15 * 16;

/// Steps are taken from the highest place down, so that no board comes twice.
fn repeat(board: &Board, die: u8, left: u8, allowed: u32, end: &mut impl FnMut(Board)) {
    let sources = if left == 0 { 0 } else { board.sources(die) };
    if sources == 0 {
        return end(*board);
    }
    for from in each(sources & allowed) {
        repeat(&board.stepped(from, die), die, left - 1, (2 << from) - 1, end);
    }
}
