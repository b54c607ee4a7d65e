//! Squares, sides, and sets of squares as bits.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

/// The widest board. Every size uses rows this long, so that a step is always the same shift.
pub(crate) const MAX_SIZE: u8 = 11;

/// The number of squares on the widest board.
pub(crate) const MAX_SQUARES: usize = MAX_SIZE as usize * MAX_SIZE as usize;

/// A side of the board, or the direction toward it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// Row 1.
    South,
    /// File `a`.
    West,
    /// The last row.
    North,
    /// The last file.
    East,
}

impl Side {
    /// The sides, clockwise.
    pub const ALL: [Self; 4] = [Self::South, Self::West, Self::North, Self::East];

    /// The side across the board.
    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    pub(crate) const fn neighbours(self) -> [Self; 2] {
        [Self::ALL[(self as usize + 1) % 4], Self::ALL[(self as usize + 3) % 4]]
    }
}

/// A square, displayed as `e3`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Square(u8);

impl Square {
    /// The square in `file` and `row`, both counted from 0, if the widest board has it.
    pub const fn new(file: u8, row: u8) -> Option<Self> {
        if file < MAX_SIZE && row < MAX_SIZE { Some(Self(row * MAX_SIZE + file)) } else { None }
    }

    /// The file, from 0 in the west.
    pub const fn file(self) -> u8 {
        self.0 % MAX_SIZE
    }

    /// The row, from 0 in the south.
    pub const fn row(self) -> u8 {
        self.0 / MAX_SIZE
    }

    /// The next square toward a side. Past an edge it is nonsense, which no legal step reaches.
    pub(crate) const fn beside(self, toward: Side) -> Self {
        const STEPS: [i8; 4] = [-(MAX_SIZE as i8), -1, MAX_SIZE as i8, 1];
        Self(self.0.wrapping_add_signed(STEPS[toward as usize]) % 128)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// The square with this [`index`](Self::index).
    pub(crate) const fn at(index: usize) -> Self {
        Self(index as u8)
    }

    /// Where it goes when a grid of `size` is turned half way round.
    pub(crate) const fn turned(self, size: u8) -> Self {
        Self((size - 1) * (MAX_SIZE + 1) - self.0)
    }

    /// Where it goes when east and west are swapped on a grid of `size`.
    pub(crate) const fn mirrored(self, size: u8) -> Self {
        Self(self.0 + size - 1 - 2 * self.file())
    }
}

/// The letter of a file counted from 0.
pub(crate) fn file_letter(file: u8) -> char {
    char::from(b'a' + file)
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", file_letter(self.file()), self.row() + 1)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A set of squares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Squares(u128);

impl Squares {
    pub(crate) const EMPTY: Self = Self(0);

    /// The squares of the first `files` files and the first `rows` rows.
    pub(crate) const fn block(files: u8, rows: u8) -> Self {
        let (mut bits, mut row) = (0, 0);
        while row < rows {
            bits |= ((1 << files) - 1) << (row * MAX_SIZE);
            row += 1;
        }
        Self(bits)
    }

    pub(crate) const fn of(square: Square) -> Self {
        Self(1 << square.0)
    }

    pub(crate) const fn bits(self) -> u128 {
        self.0
    }

    /// The set turned half way round, within a block of `files` by `rows`.
    #[inline(always)]
    pub(crate) const fn turned(self, files: u8, rows: u8) -> Self {
        Self(self.0.reverse_bits() >> (127 - (rows - 1) * MAX_SIZE - (files - 1)))
    }

    pub(crate) const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub(crate) const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub(crate) const fn contains(self, square: Square) -> bool {
        self.0 >> square.0 & 1 == 1
    }

    pub(crate) const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// The set of the first square alone.
    pub(crate) const fn only_first(self) -> Self {
        Self(self.0 & self.0.wrapping_neg())
    }

    /// Every square moved one step. Squares wrap around the widest board, so callers mask.
    #[inline]
    pub(crate) const fn shifted(self, toward: Side) -> Self {
        Self(match toward {
            Side::North => self.0 << MAX_SIZE,
            Side::South => self.0 >> MAX_SIZE,
            Side::East => self.0 << 1,
            Side::West => self.0 >> 1,
        })
    }

    /// The set, and the set moved one step each way along the axis of `toward`.
    pub(crate) fn widened(self, toward: Side) -> Self {
        self | self.shifted(toward) | self.shifted(toward.opposite())
    }
}

impl Iterator for Squares {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        (!self.is_empty()).then(|| {
            let first = Square(self.0.trailing_zeros() as u8);
            self.0 &= self.0 - 1;
            first
        })
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.len(), Some(self.len()))
    }
}

impl BitAnd for Squares {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Squares {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Squares {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl Sub for Squares {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self.without(other)
    }
}
