//! The transposition table: what earlier searching learned about a position.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use crate::Move;
use crate::ai::codes::{code, decode};
use crate::ai::evaluation::{PROVEN, Score};

/// The high bits of a key, which an entry keeps. The low ones choose the entry.
const KEY_MASK: u64 = u64::MAX << 33;

/// What a stored score says about the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    Exact = 1,
    AtLeast,
    AtMost,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct TableEntry {
    pub(super) best: Move,
    pub(super) score: Score,
    pub(super) bound: Bound,
    /// Below 64.
    pub(super) depth: u8,
}

impl TableEntry {
    /// Whether the record answers a search of `depth` between `alpha` and `beta`.
    pub(super) fn settles(&self, depth: u8, alpha: Score, beta: Score) -> bool {
        self.depth >= depth
            && match self.bound {
                Bound::Exact => true,
                Bound::AtLeast => self.score >= beta,
                Bound::AtMost => self.score <= alpha,
            }
    }

    /// A win is stored by its distance from the position, not from the root.
    fn with_win_moved(mut self, plies: Score) -> Self {
        if self.score.abs() > PROVEN {
            self.score += plies * self.score.signum();
        }
        self
    }

    fn pack(self) -> u64 {
        let best = u64::from(code(self.best));
        let depth = u64::from(self.depth);
        best << 24 | depth << 18 | (self.bound as u64) << 16 | u64::from(self.score as u16)
    }

    fn unpack(bits: u64) -> Option<Self> {
        let bounds = [None, Some(Bound::Exact), Some(Bound::AtLeast), Some(Bound::AtMost)];
        Some(Self {
            best: decode((bits >> 24) as u16 % 512),
            score: (bits as i16).into(),
            bound: bounds[(bits >> 16) as usize % 4]?,
            depth: (bits >> 18) as u8 % 64,
        })
    }
}

/// An entry is one word, so threads share the table and never see half of one.
pub(super) struct TranspositionTable(Vec<AtomicU64>);

impl TranspositionTable {
    /// A table of two to the power of `bits` records.
    pub(super) fn new(bits: u32) -> Self {
        Self(std::iter::repeat_with(AtomicU64::default).take(1 << bits).collect())
    }

    pub(super) fn get(&self, key: u64, ply: usize) -> Option<TableEntry> {
        let bits = self.entry(key).load(Relaxed);
        let record = TableEntry::unpack(bits).filter(|_| (bits ^ key) & KEY_MASK == 0)?;
        Some(record.with_win_moved(-(ply as Score)))
    }

    pub(super) fn put(&self, key: u64, ply: usize, record: TableEntry) {
        self.entry(key).store(key & KEY_MASK | record.with_win_moved(ply as Score).pack(), Relaxed);
    }

    fn entry(&self, key: u64) -> &AtomicU64 {
        &self.0[key as usize & (self.0.len() - 1)]
    }
}
