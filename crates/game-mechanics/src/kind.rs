//! Things of which a game has a few numbered kinds.

use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

use parlour_game_core::Id;

/// One of a few things that are numbered from 0: a colour, a card, a company.
pub trait Kind: Copy {
    /// Its number.
    fn index(self) -> usize;

    /// The one with this number.
    fn from_index(index: usize) -> Self;
}

impl<T> Kind for Id<T> {
    #[inline(always)]
    fn index(self) -> usize {
        Id::index(self)
    }

    #[inline(always)]
    fn from_index(index: usize) -> Self {
        Id::new(index)
    }
}

impl Kind for u8 {
    #[inline(always)]
    fn index(self) -> usize {
        self.into()
    }

    #[inline(always)]
    fn from_index(index: usize) -> Self {
        index as u8
    }
}

/// One `T` for each of the `N` kinds of `K`.
///
/// ```
/// # use parlour_game_core::Id;
/// # use parlour_game_mechanics::PerKind;
/// # struct Company;
/// let mut trains = PerKind::<Id<Company>, u8, 3>::new([4, 5, 6]);
/// trains[Id::new(1)] -= 1;
/// assert_eq!(trains.values(), &[4, 4, 6]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PerKind<K, T, const N: usize>([T; N], PhantomData<fn() -> K>);

impl<K: Kind, T, const N: usize> PerKind<K, T, N> {
    /// These `values`, in the order of the kinds.
    #[inline(always)]
    pub const fn new(values: [T; N]) -> Self {
        Self(values, PhantomData)
    }

    /// A value made for each kind.
    #[inline(always)]
    pub fn from_fn(mut value: impl FnMut(K) -> T) -> Self {
        Self::new(std::array::from_fn(|index| value(K::from_index(index))))
    }

    /// The values, in the order of the kinds.
    #[inline(always)]
    pub fn values(&self) -> &[T; N] {
        &self.0
    }
}

impl<K: Kind, T: Default, const N: usize> Default for PerKind<K, T, N> {
    #[inline(always)]
    fn default() -> Self {
        Self::from_fn(|_| T::default())
    }
}

impl<K: Kind, T, const N: usize> Index<K> for PerKind<K, T, N> {
    type Output = T;
    #[inline(always)]
    fn index(&self, kind: K) -> &T {
        &self.0[kind.index()]
    }
}

impl<K: Kind, T, const N: usize> IndexMut<K> for PerKind<K, T, N> {
    #[inline(always)]
    fn index_mut(&mut self, kind: K) -> &mut T {
        &mut self.0[kind.index()]
    }
}
