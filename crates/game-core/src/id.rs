//! Typed references to the things in a game.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// The place of a `T` in its list. Unlike a pointer, it survives cloning, saving and undo.
///
/// ```
/// # use parlour_game_core::Id;
/// struct Tile { name: &'static str }
/// let map = vec![Tile { name: "Cork" }, Tile { name: "Derry" }];
/// let derry: Id<Tile> = Id::new(1);
/// assert_eq!(map[derry].name, "Derry");
/// ```
pub struct Id<T>(u16, PhantomData<fn() -> T>);

impl<T> Id<T> {
    /// Refers to the item at `index`.
    ///
    /// # Panics
    /// If `index` is above 65,535.
    pub const fn new(index: usize) -> Self {
        assert!(index <= u16::MAX as usize);
        Self(index as u16, PhantomData)
    }

    /// The item's place in its list.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Refers to each of the first `count` items in turn.
    pub fn all(count: usize) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..count).map(Self::new)
    }
}

impl<T> Index<Id<T>> for Vec<T> {
    type Output = T;
    fn index(&self, id: Id<T>) -> &T {
        &self[id.index()]
    }
}

impl<T> IndexMut<Id<T>> for Vec<T> {
    fn index_mut(&mut self, id: Id<T>) -> &mut T {
        &mut self[id.index()]
    }
}

// Derived impls would demand each trait of `T` as well.
impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Id<T> {}

impl<T> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T> Eq for Id<T> {}

impl<T> PartialOrd for Id<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<T> Ord for Id<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.cmp(&other.0)
    }
}

impl<T> Hash for Id<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}

impl<T> fmt::Debug for Id<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{}", self.0)
    }
}

impl<T> Serialize for Id<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

impl<'de, T> Deserialize<'de> for Id<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        u16::deserialize(deserializer).map(|index| Self(index, PhantomData))
    }
}
