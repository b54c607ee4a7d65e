//! How a position or a move is shown to a network, going by its structure.

mod boards;
mod fields;
mod set;
mod standard;
mod vocabulary;

use parlour_game_core::PlayerId;

pub(crate) use boards::Adjacency;
use boards::Boards;
pub(crate) use fields::Fields;
pub(crate) use set::FeatureSet;
pub(crate) use vocabulary::{Census, Vocabulary, turn_on};

/// A value that a network can read. Derive it for the position, the move and the types in them.
///
/// Write it by hand only for a type whose fields say little as they are:
///
/// ```
/// # use parlour_game_ai::{FeatureWriter, Features};
/// struct Card(u8);
///
/// impl Features for Card {
///     fn write_features(&self, out: &mut FeatureWriter) {
///         out.add(&(self.0 / 13));
///         out.add(&(self.0 % 13));
///     }
/// }
/// ```
#[diagnostic::on_unimplemented(
    message = "a network cannot read `{Self}`",
    note = "add `#[derive(Features)]` to that type, or mark the field `#[features(skip)]`"
)]
pub trait Features {
    /// Adds each part to `out`, always in the same order.
    fn write_features(&self, out: &mut FeatureWriter);
}

/// One number in a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Token {
    /// A hash of the way to it through fields and variants. It is odd for an unsigned number,
    /// which may be a set of bits.
    pub(crate) path: u64,
    /// A signed number has its top bit flipped, which keeps the order.
    pub(crate) value: u64,
}

impl Token {
    #[inline]
    pub(crate) fn key(&self) -> u64 {
        mix(self.path, self.value)
    }
}

/// Weights depend on this hash, so it never changes.
#[inline]
pub(crate) fn mix(hash: u64, value: u64) -> u64 {
    let product =
        (hash ^ value.rotate_left(32)).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    product ^ product >> 29
}

/// Collects the [`Features`] of a position or a move, as one player sees the table.
#[derive(Clone, Debug, Default)]
pub struct FeatureWriter {
    path: u64,
    viewer: PlayerId,
    players: usize,
    /// The length of the arrays that are taken to hold an item for each player, or 0.
    pub(crate) seats_in_array: usize,
    pub(crate) tokens: Vec<Token>,
    /// Hashes of what lies around the places that a move names.
    pub(crate) surroundings: Vec<u64>,
    boards: Boards,
    /// It is kept only while a report is made.
    pub(crate) fields: Option<Fields>,
}

impl FeatureWriter {
    /// Starts anew.
    #[inline]
    pub(crate) fn reset(&mut self, viewer: PlayerId, players: usize) {
        self.viewer = viewer;
        self.players = players;
        self.boards.forget();
        self.clear();
    }

    #[inline]
    pub(crate) fn clear(&mut self) {
        self.path = 0;
        self.tokens.clear();
        self.surroundings.clear();
    }

    /// Adds the next part.
    #[inline]
    pub fn add<T: Features + ?Sized>(&mut self, part: &T) {
        self.part(|out| part.write_features(out));
    }

    #[inline]
    pub(crate) fn part(&mut self, write: impl FnOnce(&mut Self)) {
        let path = self.path;
        self.path = mix(path, 0);
        write(self);
        self.path = path.wrapping_add(2);
    }

    /// Says which of several kinds the value is. The parts that follow belong to that kind.
    #[inline]
    pub fn variant(&mut self, index: usize) {
        self.branch(index as u64);
    }

    /// The player from whose seat the table is seen: the mover, if a player is to move.
    pub fn viewer(&self) -> PlayerId {
        self.viewer
    }

    #[inline]
    fn branch(&mut self, key: u64) {
        self.path = mix(self.path, key.wrapping_add(1));
        self.signed(0);
    }

    #[inline]
    fn unsigned(&mut self, value: u64) {
        self.tokens.push(Token { path: self.path | 1, value });
    }

    #[inline]
    fn signed(&mut self, value: i64) {
        self.tokens.push(Token { path: self.path & !1, value: (value ^ i64::MIN) as u64 });
    }

    /// Adds `value` in a place that depends on `key`, and not on its order among the others.
    fn entry(&mut self, key: &impl Features, value: &impl Features) {
        let path = self.path;
        let first = self.tokens.len();
        self.add(key);
        let hash = self.tokens.drain(first..).fold(0, |hash, token| mix(hash, token.key()));
        self.branch(hash);
        self.add(value);
        self.path = path;
    }

    /// How many seats after the viewer `player` sits.
    #[inline]
    fn seats_after(&self, player: PlayerId) -> usize {
        let seat = player.index();
        let viewer = self.viewer.index();
        if seat < viewer { seat + self.players - viewer } else { seat - viewer }
    }

    /// Adds an item for each seat, starting with the viewer's.
    #[inline]
    fn round_the_table<T: Features>(&mut self, items: &[T]) {
        let (before, after) = items.split_at(self.viewer.index().min(items.len()));
        after.iter().chain(before).for_each(|item| self.add(item));
    }
}

/// A hash of `text`.
pub(crate) fn mix_text(text: &str) -> u64 {
    text.bytes().map(u64::from).fold(0, mix)
}

/// A hash of a network's inputs.
pub(crate) fn mix_planes(planes: &[u128]) -> u64 {
    planes.iter().flat_map(|&plane| [plane as u64, (plane >> 64) as u64]).fold(0, mix)
}
