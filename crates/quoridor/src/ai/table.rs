//! The transposition table: what earlier searching learned about a position.

use super::evaluation::{PROVEN, Score};
use crate::Move;

/// What a stored score says about the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    Exact,
    AtLeast,
    AtMost,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Record {
    pub(super) best: Move,
    pub(super) score: Score,
    pub(super) bound: Bound,
    pub(super) depth: u8,
}

impl Record {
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
}

pub(super) struct Table(Vec<Option<(u64, Record)>>);

impl Table {
    /// A table of two to the power of `bits` records.
    pub(super) fn new(bits: u32) -> Self {
        Self(vec![None; 1 << bits])
    }

    pub(super) fn get(&self, key: u64, ply: usize) -> Option<Record> {
        let (stored_key, record) = self.0[self.index(key)]?;
        (stored_key == key).then(|| record.with_win_moved(-(ply as Score)))
    }

    pub(super) fn put(&mut self, key: u64, ply: usize, record: Record) {
        let index = self.index(key);
        self.0[index] = Some((key, record.with_win_moved(ply as Score)));
    }

    fn index(&self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }
}
