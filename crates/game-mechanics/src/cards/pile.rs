//! Some cards, in no order.

use std::fmt;
use std::marker::PhantomData;
use std::ops::{BitAnd, BitOr, Sub};

use crate::{Bag, Kind};

/// Some cards in no order: a [`CardSet`] if all cards differ, or a [`Bag`] if some are alike.
pub trait Pile: Copy + Default + Eq {
    /// One card.
    type Card: Kind;

    /// This card alone.
    fn of(card: Self::Card) -> Self;

    /// How many like `card` it holds.
    fn count(self, card: Self::Card) -> u8;

    /// How many cards it holds.
    fn total(self) -> u8;

    /// Each card that it holds, from the lowest number up.
    fn each(self) -> impl Iterator<Item = Self::Card>;

    /// One of each kind that it holds.
    fn distinct(self) -> Self;

    /// Both piles together.
    fn plus(self, other: Self) -> Self;

    /// What is left without `other`, or without as much of it as is here.
    fn minus(self, other: Self) -> Self;

    /// Whether it holds a card like `card`.
    #[inline]
    fn contains(self, card: Self::Card) -> bool {
        self.count(card) > 0
    }

    /// Whether it holds no card.
    #[inline]
    fn is_empty(self) -> bool {
        self == Self::default()
    }
}

/// A [`Pile`] of cards that all differ. It assumes that they are numbered below 64.
///
/// ```
/// # use parlour_game_mechanics::{CardSet, Pile};
/// let [hand, trumps]: [CardSet<u8>; 2] = [[3, 40], [40, 41]].map(CardSet::from_iter);
/// assert_eq!((hand - trumps).each().collect::<Vec<_>>(), [3]);
/// assert_eq!(((hand | trumps).total(), (hand & trumps).highest()), (3, Some(40)));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct CardSet<K>(u64, PhantomData<fn() -> K>);

impl<K: Kind> CardSet<K> {
    /// The cards whose numbers are the `bits` that are on.
    #[inline]
    pub const fn from_bits(bits: u64) -> Self {
        Self(bits, PhantomData)
    }

    /// A bit for each card, by its number.
    #[inline]
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// The card with the lowest number.
    #[inline]
    pub fn lowest(self) -> Option<K> {
        (self.0 != 0).then(|| K::from_index(self.0.trailing_zeros() as usize))
    }

    /// The card with the highest number.
    #[inline]
    pub fn highest(self) -> Option<K> {
        self.0.checked_ilog2().map(|index| K::from_index(index as usize))
    }

    /// Its cards with a lower number than `card`.
    #[inline]
    pub fn below(self, card: K) -> Self {
        Self::from_bits(self.0 & ((1 << card.index()) - 1))
    }

    /// Its cards with a higher number than `card`.
    #[inline]
    pub fn above(self, card: K) -> Self {
        Self::from_bits(self.0 & !1 << card.index())
    }

    /// This set, or `other` if this is empty: the cards that follow suit, or else any.
    #[inline]
    pub fn or(self, other: Self) -> Self {
        if self.0 == 0 { other } else { self }
    }
}

impl<K: Kind + Eq> Pile for CardSet<K> {
    type Card = K;

    #[inline]
    fn of(card: K) -> Self {
        Self::from_bits(1 << card.index())
    }

    #[inline]
    fn count(self, card: K) -> u8 {
        (self.0 >> card.index() & 1) as u8
    }

    #[inline]
    fn total(self) -> u8 {
        self.0.count_ones() as u8
    }

    #[inline]
    fn each(mut self) -> impl Iterator<Item = K> {
        std::iter::from_fn(move || self.lowest().inspect(|_| self.0 &= self.0 - 1))
    }

    #[inline]
    fn distinct(self) -> Self {
        self
    }

    #[inline]
    fn plus(self, other: Self) -> Self {
        self | other
    }

    #[inline]
    fn minus(self, other: Self) -> Self {
        self - other
    }
}

impl<K: Kind + Eq, const N: usize> Pile for Bag<K, N> {
    type Card = K;

    #[inline]
    fn of(card: K) -> Self {
        Self::new(std::array::from_fn(|index| u8::from(index == card.index())))
    }

    #[inline]
    fn count(self, card: K) -> u8 {
        self[card]
    }

    #[inline]
    fn total(self) -> u8 {
        Bag::total(self)
    }

    #[inline]
    fn each(self) -> impl Iterator<Item = K> {
        Bag::each(self)
    }

    #[inline]
    fn distinct(self) -> Self {
        Self::new(self.counts().map(|count| count.min(1)))
    }

    #[inline]
    fn plus(self, other: Self) -> Self {
        Self::new(std::array::from_fn(|n| self.counts()[n].saturating_add(other.counts()[n])))
    }

    #[inline]
    fn minus(self, other: Self) -> Self {
        Self::new(std::array::from_fn(|n| self.counts()[n].saturating_sub(other.counts()[n])))
    }
}

impl<K: Kind> Default for CardSet<K> {
    #[inline]
    fn default() -> Self {
        Self::from_bits(0)
    }
}

impl<K: Kind> FromIterator<K> for CardSet<K> {
    fn from_iter<I: IntoIterator<Item = K>>(cards: I) -> Self {
        Self::from_bits(cards.into_iter().fold(0, |bits, card| bits | 1 << card.index()))
    }
}

impl<K: Kind> BitAnd for CardSet<K> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self::from_bits(self.0 & other.0)
    }
}

impl<K: Kind> BitOr for CardSet<K> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self::from_bits(self.0 | other.0)
    }
}

impl<K: Kind> Sub for CardSet<K> {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::from_bits(self.0 & !other.0)
    }
}

impl<K: Kind + Eq + fmt::Debug> fmt::Debug for CardSet<K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.each()).finish()
    }
}
