//! A board as one player sees it: heading north, in the middle of the widest board.

use crate::rules::{Fences, MAX_SIZE, MAX_SQUARES, Squares};
use crate::{Side, Square};

/// For each goal, where each square of the widest board goes, and then each slot.
static TURNED: [[[u8; MAX_SQUARES]; 2]; 4] = {
    let mut turned = [[[0; MAX_SQUARES]; 2]; 4];
    let mut n = 0;
    while n < 8 * MAX_SQUARES {
        let (goal, kind, index) = (n / MAX_SQUARES / 2, n / MAX_SQUARES % 2, n % MAX_SQUARES);
        let last = MAX_SIZE as i32 - 1 - kind as i32;
        let square = Square::at(index);
        let (file, row) = (2 * square.file() as i32 - last, 2 * square.row() as i32 - last);
        let (file, row) = turn(Side::ALL[goal], file, row);
        turned[goal][kind][index] = ((row + last) / 2 * MAX_SIZE as i32 + (file + last) / 2) as u8;
        n += 1;
    }
    turned
};

/// How far to the right and ahead something is that lies `east` and `north`, on the way to `goal`.
#[inline(always)]
pub(super) const fn turn(goal: Side, east: i32, north: i32) -> (i32, i32) {
    match goal {
        Side::North => (east, north),
        Side::East => (-north, east),
        Side::South => (-east, -north),
        Side::West => (north, -east),
    }
}

/// The same from one square to another.
#[inline(always)]
pub(super) fn offset(goal: Side, from: Square, to: Square) -> (i32, i32) {
    let apart = |part: fn(Square) -> u8| i32::from(part(to)) - i32::from(part(from));
    turn(goal, apart(Square::file), apart(Square::row))
}

/// Whether fences change their orientation for a player who heads for `goal`.
#[inline(always)]
pub(super) fn is_sideways(goal: Side) -> bool {
    matches!(goal, Side::East | Side::West)
}

pub(super) struct Frame {
    goal: Side,
    /// What is added to a square's index to centre the board.
    margin: usize,
}

impl Frame {
    #[inline(always)]
    pub(super) fn new(size: u8, goal: Side) -> Self {
        Self { goal, margin: usize::from((MAX_SIZE - size) / 2 * (MAX_SIZE + 1)) }
    }

    #[inline(always)]
    pub(super) fn squares(&self, squares: Squares) -> u128 {
        self.turned(squares, 0)
    }

    /// The fences across the player's way, and those along it.
    #[inline(always)]
    pub(super) fn fences(&self, Fences { horizontal, vertical }: Fences) -> [u128; 2] {
        let (horizontal, vertical) = (self.turned(horizontal, 1), self.turned(vertical, 1));
        if is_sideways(self.goal) { [vertical, horizontal] } else { [horizontal, vertical] }
    }

    #[inline(always)]
    fn turned(&self, squares: Squares, kind: usize) -> u128 {
        let turned = &TURNED[self.goal as usize][kind][self.margin..];
        squares.fold(0, |bits, square| bits | 1 << turned[square.index()])
    }
}
