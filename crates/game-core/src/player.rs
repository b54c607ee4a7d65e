//! Players: who they are, what they are called, and who is still in a round.

use std::fmt;
use std::ops::Index;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

/// The most players that any game may have.
pub const MAX_PLAYERS: usize = 8;

/// A seat at the table. It displays as "Player 1" for the first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(transparent)]
pub struct PlayerId(u8);

impl<'de> Deserialize<'de> for PlayerId {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let player = Self::all(MAX_PLAYERS).nth(u8::deserialize(input)?.into());
        player.ok_or_else(|| D::Error::custom("there is no such seat"))
    }
}

impl PlayerId {
    /// The player who sits first.
    pub const FIRST: Self = Self(0);

    /// The player at `index`, counted from 0.
    ///
    /// # Panics
    /// Unless `index` is below [`MAX_PLAYERS`].
    #[inline]
    pub const fn new(index: usize) -> Self {
        assert!(index < MAX_PLAYERS);
        Self(index as u8)
    }

    /// The seat counted from 0, for indexing.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The seat counted from 1, as people and scripts see it.
    pub const fn number(self) -> usize {
        self.index() + 1
    }

    /// The next seat at a table of `players`.
    pub const fn next(self, players: usize) -> Self {
        if self.number() < players { Self(self.0 + 1) } else { Self::FIRST }
    }

    /// Every seat at a table of `players`, in order.
    #[inline]
    pub fn all(players: usize) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..players).map(Self::new)
    }
}

impl fmt::Display for PlayerId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Player {}", self.number())
    }
}

impl fmt::Debug for PlayerId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Some of the players, such as those still in a round.
///
/// ```
/// # use parlour_game_core::{PlayerId, PlayerSet};
/// let [ann, bob, cat] = [0, 1, 2].map(PlayerId::new);
/// let bidding = PlayerSet::all(3).without(bob);
/// assert_eq!(bidding.next_after(ann), Some(cat));
/// assert_eq!(bidding.next_after(cat), Some(ann));
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct PlayerSet(u8);

impl PlayerSet {
    /// Nobody.
    pub const EMPTY: Self = Self(0);

    /// Everyone at a table of `players`.
    #[inline]
    pub fn all(players: usize) -> Self {
        PlayerId::all(players).fold(Self::EMPTY, Self::with)
    }

    /// This set and `player`.
    pub const fn with(self, player: PlayerId) -> Self {
        Self(self.0 | 1 << player.0)
    }

    /// This set less `player`.
    pub const fn without(self, player: PlayerId) -> Self {
        Self(self.0 & !(1 << player.0))
    }

    /// Whether `player` is in the set.
    pub const fn contains(self, player: PlayerId) -> bool {
        self.0 >> player.0 & 1 == 1
    }

    /// How many players the set holds.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set holds nobody.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The players in seat order.
    pub fn iter(self) -> impl Iterator<Item = PlayerId> + Clone {
        PlayerId::all(MAX_PLAYERS).filter(move |&player| self.contains(player))
    }

    /// The first in the set going round the table from `player`, who comes last.
    #[inline]
    pub fn next_after(self, player: PlayerId) -> Option<PlayerId> {
        let steps = self.0.rotate_right(player.number() as u32).trailing_zeros() as usize;
        (!self.is_empty()).then(|| PlayerId::new((player.number() + steps) % MAX_PLAYERS))
    }
}

impl FromIterator<PlayerId> for PlayerSet {
    fn from_iter<I: IntoIterator<Item = PlayerId>>(players: I) -> Self {
        players.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl fmt::Debug for PlayerSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

/// What the players are called. A player with no name is "Player N".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Names([String; MAX_PLAYERS]);

impl Names {
    /// The most characters of a name that are shown.
    pub const MAX_LENGTH: usize = 40;

    /// Names in seat order, made safe to print. Those that are alike get their seat's number: `level3 (2)`.
    pub fn new(names: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let (mut all, mut seats) = (Self::default(), 0);
        for (slot, name) in all.0.iter_mut().zip(names) {
            seats += 1;
            let name: String = name.as_ref().trim().chars().take(Self::MAX_LENGTH).collect();
            if !name.is_empty() {
                *slot = crate::text::printable(&name);
            }
        }
        let given = all.0[..seats].to_vec();
        for (player, name) in PlayerId::all(seats).zip(&mut all.0) {
            if given.iter().filter(|&other| other == name).count() > 1 {
                *name = format!("{name} ({})", player.number());
            }
        }
        all
    }
}

impl Default for Names {
    fn default() -> Self {
        Self(std::array::from_fn(|seat| PlayerId::new(seat).to_string()))
    }
}

impl Index<PlayerId> for Names {
    type Output = String;
    fn index(&self, player: PlayerId) -> &String {
        &self.0[player.index()]
    }
}
