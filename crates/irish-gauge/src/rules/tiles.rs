//! Sets of hexes as bits.

use std::ops::{BitAnd, BitOr, Sub};

use parlour_game_core::Id;

use super::Tile;

/// A set of land hexes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Tiles([u64; 3]);

impl Tiles {
    /// Every word is written, so that the set can stay in registers.
    #[inline(always)]
    pub(crate) fn with(self, tile: Id<Tile>) -> Self {
        let bit = |word| u64::from(tile.index() / 64 == word) << (tile.index() % 64);
        self | Self([bit(0), bit(1), bit(2)])
    }

    #[inline(always)]
    pub(crate) fn contains(self, tile: Id<Tile>) -> bool {
        !(self & Self::default().with(tile)).is_empty()
    }

    #[inline(always)]
    pub(crate) fn is_empty(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] == 0
    }

    /// The set if `is_kept`, and otherwise none, with no branch to mispredict.
    #[inline(always)]
    pub(crate) fn only_if(self, is_kept: bool) -> Self {
        self & Self([u64::from(is_kept).wrapping_neg(); 3])
    }

    /// The hex that has `skipped` others before it, of which there must be one.
    #[inline(always)]
    pub(crate) fn select(self, skipped: usize) -> Id<Tile> {
        let (first, second) = (self.0[0].count_ones(), self.0[1].count_ones());
        let mut skipped = skipped as u32;
        let word = usize::from(skipped >= first) + usize::from(skipped >= first + second);
        let mut bit = 0;
        skipped -= [0, first, first + second][word];
        for width in [32, 16, 8, 4, 2, 1] {
            let count = (self.0[word] >> bit & ((1 << width) - 1)).count_ones();
            let is_beyond = u32::from(skipped >= count);
            (bit, skipped) = (bit + is_beyond * width, skipped - is_beyond * count);
        }
        Id::new(word * 64 + bit as usize)
    }

    #[inline(always)]
    pub(crate) fn len(self) -> u8 {
        self.0.iter().map(|word| word.count_ones() as u8).sum()
    }

    /// The size of a set of towns and cities, which the map numbers first.
    pub(crate) fn count_places(self) -> u8 {
        self.0[0].count_ones() as u8
    }

    /// A bit for each hex, by its index. The places are all in the first word.
    pub(crate) fn words(self) -> [u64; 3] {
        self.0
    }

    #[inline(always)]
    fn combine(self, other: Self, by: impl Fn(u64, u64) -> u64) -> Self {
        Self([by(self.0[0], other.0[0]), by(self.0[1], other.0[1]), by(self.0[2], other.0[2])])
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
    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        self.combine(other, |a, b| a & b)
    }
}

impl BitOr for Tiles {
    type Output = Self;
    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        self.combine(other, |a, b| a | b)
    }
}

impl Sub for Tiles {
    type Output = Self;
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self.combine(other, |a, b| a & !b)
    }
}
