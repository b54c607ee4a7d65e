//! One value for each player.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::{Index, IndexMut};

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{MAX_PLAYERS, PlayerId};

/// One `T` for each player, held inline: it is `Copy` if `T` is.
///
/// ```
/// # use parlour_game_core::{PerPlayer, PlayerId};
/// let mut cash = PerPlayer::new(3, 20);
/// cash[PlayerId::FIRST] -= 7;
/// assert_eq!(cash.values(), [13, 20, 20]);
/// ```
#[derive(Clone, Copy)]
pub struct PerPlayer<T> {
    values: [T; MAX_PLAYERS],
    players: u8,
}

impl<T: Serialize> Serialize for PerPlayer<T> {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        self.values().serialize(output)
    }
}

impl<'de, T: Default + Deserialize<'de>> Deserialize<'de> for PerPlayer<T> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let mut values = Vec::<T>::deserialize(input)?;
        if values.len() > MAX_PLAYERS {
            return Err(D::Error::custom("there are too many players"));
        }
        Ok(Self::from_fn(values.len(), |player| std::mem::take(&mut values[player.index()])))
    }
}

impl<T: Default> PerPlayer<T> {
    /// The same value for each of `players`.
    pub fn new(players: usize, value: T) -> Self
    where
        T: Clone,
    {
        Self::from_fn(players, |_| value.clone())
    }

    /// A value made for each of `players`, in seat order.
    ///
    /// # Panics
    /// If there are more than [`MAX_PLAYERS`].
    #[inline]
    pub fn from_fn(players: usize, mut value: impl FnMut(PlayerId) -> T) -> Self {
        assert!(players <= MAX_PLAYERS);
        let values = std::array::from_fn(|seat| {
            if seat < players { value(PlayerId::new(seat)) } else { T::default() }
        });
        Self { values, players: players as u8 }
    }
}

impl<T> PerPlayer<T> {
    /// The number of players.
    pub fn count(&self) -> usize {
        usize::from(self.players)
    }

    /// The players in seat order.
    pub fn players(&self) -> impl DoubleEndedIterator<Item = PlayerId> + Clone + use<T> {
        PlayerId::all(self.count())
    }

    /// The values in seat order.
    pub fn values(&self) -> &[T] {
        &self.values[..self.count()]
    }

    /// Each player with their value.
    pub fn iter(&self) -> impl Iterator<Item = (PlayerId, &T)> + Clone {
        self.players().zip(self.values())
    }

    /// Each value changed by `change`.
    pub fn map<U: Default>(&self, mut change: impl FnMut(&T) -> U) -> PerPlayer<U> {
        PerPlayer::from_fn(self.count(), |player| change(&self[player]))
    }
}

impl<T> Index<PlayerId> for PerPlayer<T> {
    type Output = T;
    fn index(&self, player: PlayerId) -> &T {
        &self.values[player.index()]
    }
}

impl<T> IndexMut<PlayerId> for PerPlayer<T> {
    fn index_mut(&mut self, player: PlayerId) -> &mut T {
        &mut self.values[player.index()]
    }
}

impl<T: PartialEq> PartialEq for PerPlayer<T> {
    fn eq(&self, other: &Self) -> bool {
        self.values() == other.values()
    }
}

impl<T: Eq> Eq for PerPlayer<T> {}

impl<T: Hash> Hash for PerPlayer<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        T::hash_slice(self.values(), state);
    }
}

impl<T: fmt::Debug> fmt::Debug for PerPlayer<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.values().fmt(f)
    }
}
