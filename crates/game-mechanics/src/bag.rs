//! A bag or a deck that chance draws from.

use std::ops::{Index, IndexMut};

use crate::{Kind, PerKind};

/// How many there are of each of the `N` kinds of `K`: cubes in a bag, or cards in a deck.
///
/// It assumes that nobody knows the order, so a deck is never shuffled: each draw is a move of chance.
/// Offer [`kinds`](Self::kinds) as the legal moves, with `bag[kind]` as the `chance_weight` of each.
/// It holds at most 255 in all.
///
/// ```
/// # use parlour_game_mechanics::Bag;
/// let mut deck = Bag::<u8, 13>::new([4; 13]);
/// deck[12] -= 4;
/// assert_eq!((deck.total(), deck.kinds().count()), (48, 12));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bag<K, const N: usize>(PerKind<K, u8, N>);

impl<K: Kind, const N: usize> Bag<K, N> {
    /// A bag with these `counts`, in the order of the kinds.
    #[inline(always)]
    pub const fn new(counts: [u8; N]) -> Self {
        Self(PerKind::new(counts))
    }

    /// How many there are of each kind.
    #[inline(always)]
    pub fn counts(self) -> [u8; N] {
        *self.0.values()
    }

    /// How many there are in all.
    #[inline(always)]
    pub fn total(self) -> u8 {
        self.0.values().iter().sum()
    }

    /// Each kind of which there is any, once.
    #[inline]
    pub fn kinds(self) -> impl Iterator<Item = K> + Clone {
        (0..N).map(K::from_index).filter(move |&kind| self[kind] > 0)
    }

    /// Each thing that it holds.
    pub fn each(self) -> impl Iterator<Item = K> {
        self.kinds().flat_map(move |kind| std::iter::repeat_n(kind, self[kind].into()))
    }
}

impl<K: Kind, const N: usize> Default for Bag<K, N> {
    #[inline(always)]
    fn default() -> Self {
        Self::new([0; N])
    }
}

impl<K: Kind, const N: usize> Index<K> for Bag<K, N> {
    type Output = u8;
    #[inline(always)]
    fn index(&self, kind: K) -> &u8 {
        &self.0[kind]
    }
}

impl<K: Kind, const N: usize> IndexMut<K> for Bag<K, N> {
    #[inline(always)]
    fn index_mut(&mut self, kind: K) -> &mut u8 {
        &mut self.0[kind]
    }
}
