//! Sets of hexes as bits.

use std::ops::{BitAnd, BitOr, Sub};

use parlour_game_core::Id;

use super::Tile;

/// A set of land hexes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Tiles([u64; 3]);

impl Tiles {
    pub(crate) fn with(mut self, tile: Id<Tile>) -> Self {
        self.0[tile.index() / 64] |= 1 << (tile.index() % 64);
        self
    }

    pub(crate) fn contains(self, tile: Id<Tile>) -> bool {
        self.0[tile.index() / 64] >> (tile.index() % 64) & 1 == 1
    }

    pub(crate) fn is_empty(self) -> bool {
        self == Self::default()
    }

    pub(crate) fn len(self) -> u8 {
        self.0.iter().map(|word| word.count_ones() as u8).sum()
    }

    /// The size of a set of towns and cities, which the map numbers first.
    pub(crate) fn count_places(self) -> u8 {
        self.0[0].count_ones() as u8
    }

    fn combine(self, other: Self, by: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|word| by(self.0[word], other.0[word])))
    }
}

impl Iterator for Tiles {
    type Item = Id<Tile>;

    #[inline]
    fn next(&mut self) -> Option<Id<Tile>> {
        let (index, word) = self.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
        let tile = Id::new(index * 64 + word.trailing_zeros() as usize);
        *word &= *word - 1;
        Some(tile)
    }
}

impl FromIterator<Id<Tile>> for Tiles {
    fn from_iter<I: IntoIterator<Item = Id<Tile>>>(tiles: I) -> Self {
        tiles.into_iter().fold(Self::default(), Self::with)
    }
}

impl BitAnd for Tiles {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        self.combine(other, |a, b| a & b)
    }
}

impl BitOr for Tiles {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        self.combine(other, |a, b| a | b)
    }
}

impl Sub for Tiles {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self.combine(other, |a, b| a & !b)
    }
}
