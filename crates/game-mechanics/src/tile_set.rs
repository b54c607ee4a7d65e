//! Sets of tiles as bits.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::marker::PhantomData;
use std::ops::{BitAnd, BitOr, Sub};

use parlour_game_core::Id;

use crate::Tile;

/// A set of the tiles of a [`TileMap`](crate::TileMap), such as a railway's track.
///
/// It assumes at most 64 tiles for each of its `WORDS`. It is its own iterator.
///
/// ```
/// # use parlour_game_core::Id;
/// # use parlour_game_mechanics::TileSet;
/// let [track, hills]: [TileSet<()>; 2] = [[3, 70], [70, 71]].map(|tiles| tiles.into_iter().map(Id::new).collect());
/// assert_eq!((track - hills).collect::<Vec<_>>(), [Id::new(3)]);
/// assert_eq!((track | hills).len(), 3);
/// ```
pub struct TileSet<T, const WORDS: usize = 3>([u64; WORDS], PhantomData<fn() -> T>);

impl<T, const WORDS: usize> TileSet<T, WORDS> {
    /// No tiles.
    pub const EMPTY: Self = Self([0; WORDS], PhantomData);

    /// This set and `tile`.
    #[inline(always)]
    pub fn with(mut self, tile: Id<Tile<T, WORDS>>) -> Self {
        // Every word is written, so that the set can stay in registers.
        for (index, word) in self.0.iter_mut().enumerate() {
            *word |= u64::from(tile.index() / 64 == index) << (tile.index() % 64);
        }
        self
    }

    /// Whether it holds `tile`.
    #[inline(always)]
    pub fn contains(self, tile: Id<Tile<T, WORDS>>) -> bool {
        !(self & Self::EMPTY.with(tile)).is_empty()
    }

    /// Whether it holds none.
    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// How many it holds.
    #[inline(always)]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The set if `is_kept`, and otherwise none, with no branch to mispredict.
    #[inline(always)]
    pub fn only_if(self, is_kept: bool) -> Self {
        self & Self([u64::from(is_kept).wrapping_neg(); WORDS], PhantomData)
    }

    /// The tile that has `skipped` others before it, of which there must be one.
    #[inline(always)]
    pub fn select(self, skipped: usize) -> Id<Tile<T, WORDS>> {
        let mut skipped = skipped as u32;
        let (mut word, mut before, mut total) = (0, 0, 0);
        for bits in &self.0[..WORDS - 1] {
            total += bits.count_ones();
            word += usize::from(skipped >= total);
            before = if skipped >= total { total } else { before };
        }
        skipped -= before;
        let mut bit = 0;
        for width in [32, 16, 8, 4, 2, 1] {
            let count = (self.0[word] >> bit & ((1 << width) - 1)).count_ones();
            let is_beyond = u32::from(skipped >= count);
            (bit, skipped) = (bit + is_beyond * width, skipped - is_beyond * count);
        }
        Id::new(word * 64 + bit as usize)
    }

    /// A bit for each tile, by its index.
    #[inline(always)]
    pub fn words(self) -> [u64; WORDS] {
        self.0
    }

    #[inline(always)]
    fn combine(mut self, other: Self, by: impl Fn(u64, u64) -> u64) -> Self {
        for (word, other) in self.0.iter_mut().zip(other.0) {
            *word = by(*word, other);
        }
        self
    }
}

impl<T, const WORDS: usize> Iterator for TileSet<T, WORDS> {
    type Item = Id<Tile<T, WORDS>>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let (index, word) = self.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
        let tile = Id::new(index * 64 + word.trailing_zeros() as usize);
        *word &= *word - 1;
        Some(tile)
    }
}

impl<T, const WORDS: usize> FromIterator<Id<Tile<T, WORDS>>> for TileSet<T, WORDS> {
    fn from_iter<I: IntoIterator<Item = Id<Tile<T, WORDS>>>>(tiles: I) -> Self {
        tiles.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl<T, const WORDS: usize> BitAnd for TileSet<T, WORDS> {
    type Output = Self;
    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        self.combine(other, |a, b| a & b)
    }
}

impl<T, const WORDS: usize> BitOr for TileSet<T, WORDS> {
    type Output = Self;
    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        self.combine(other, |a, b| a | b)
    }
}

impl<T, const WORDS: usize> Sub for TileSet<T, WORDS> {
    type Output = Self;
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self.combine(other, |a, b| a & !b)
    }
}

// Derived impls would demand each trait of `T` as well.
impl<T, const WORDS: usize> Clone for TileSet<T, WORDS> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T, const WORDS: usize> Copy for TileSet<T, WORDS> {}

impl<T, const WORDS: usize> Default for TileSet<T, WORDS> {
    #[inline(always)]
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<T, const WORDS: usize> PartialEq for TileSet<T, WORDS> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T, const WORDS: usize> Eq for TileSet<T, WORDS> {}

impl<T, const WORDS: usize> Hash for TileSet<T, WORDS> {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.iter().for_each(|&word| state.write_u64(word));
    }
}

impl<T, const WORDS: usize> fmt::Debug for TileSet<T, WORDS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

#[cfg(test)]
mod tests {
    use parlour_game_core::Rng;

    use super::*;

    #[test]
    fn selecting_is_counting_along_the_set() {
        let mut rng = Rng::new(1);
        for _ in 0..200 {
            let set: TileSet<(), 4> = (0..rng.below(90)).map(|_| Id::new(rng.below(256))).collect();
            assert!(set.enumerate().all(|(skipped, tile)| set.select(skipped) == tile));
            assert_eq!(set.count(), set.len());
        }
    }
}
