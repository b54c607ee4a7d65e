//! Fences, and sets of them.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

use super::square::{Side, Square, Squares};

/// Which way a fence runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Orientation {
    /// Between two rows.
    Horizontal,
    /// Between two files.
    Vertical,
}

/// A fence two squares long, displayed as `e3h`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Fence {
    /// The lower left of the four squares around its centre.
    pub slot: Square,
    /// Which way it runs.
    pub orientation: Orientation,
}

impl fmt::Display for Fence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = if self.orientation == Orientation::Horizontal { 'h' } else { 'v' };
        write!(f, "{}{letter}", self.slot)
    }
}

impl fmt::Debug for Fence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A set of fences, as the slots of each orientation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Fences {
    pub(crate) horizontal: Squares,
    pub(crate) vertical: Squares,
}

impl Fences {
    pub(crate) const EMPTY: Self = Self::at(Squares::EMPTY);

    /// Both orientations in each of `slots`.
    pub(crate) const fn at(slots: Squares) -> Self {
        Self { horizontal: slots, vertical: slots }
    }

    pub(crate) const fn of(fence: Fence) -> Self {
        let slot = Squares::of(fence.slot);
        match fence.orientation {
            Orientation::Horizontal => Self { horizontal: slot, ..Self::EMPTY },
            Orientation::Vertical => Self { vertical: slot, ..Self::EMPTY },
        }
    }

    pub(crate) fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    pub(crate) fn len(self) -> usize {
        self.horizontal.len() + self.vertical.len()
    }

    pub(crate) fn contains(self, fence: Fence) -> bool {
        !(self & Self::of(fence)).is_empty()
    }

    /// The fences that would overlap or cross one of these.
    pub(crate) fn clashes(self) -> Self {
        Self {
            horizontal: self.horizontal.widened(Side::East) | self.vertical,
            vertical: self.vertical.widened(Side::North) | self.horizontal,
        }
    }

    /// The slots whose centres these fences reach, with their middles or their ends.
    pub(crate) fn touched_centres(self) -> Squares {
        self.horizontal.widened(Side::East) | self.vertical.widened(Side::North)
    }
}

impl Iterator for Fences {
    type Item = Fence;

    #[inline]
    fn next(&mut self) -> Option<Fence> {
        match self.horizontal.next() {
            Some(slot) => Some(Fence { slot, orientation: Orientation::Horizontal }),
            None => {
                self.vertical.next().map(|slot| Fence { slot, orientation: Orientation::Vertical })
            }
        }
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.len(), Some(self.len()))
    }
}

impl BitAnd for Fences {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self {
            horizontal: self.horizontal & other.horizontal,
            vertical: self.vertical & other.vertical,
        }
    }
}

impl BitOr for Fences {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self {
            horizontal: self.horizontal | other.horizontal,
            vertical: self.vertical | other.vertical,
        }
    }
}

impl Sub for Fences {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self {
            horizontal: self.horizontal - other.horizontal,
            vertical: self.vertical - other.vertical,
        }
    }
}
