//! Counting move sequences: the test of a move generator, and its benchmark.

use std::hash::BuildHasher;

use crate::Game;

/// The deepest count that may be asked for.
pub const MAX_PERFT_DEPTH: usize = 64;

/// Counts the move sequences of a given length. Each outcome of chance counts once, and
/// repetition is ignored.
///
/// ```
/// # use parlour_game_core::{example::Nim, *};
/// let start = Nim::start(&Setup::standard::<Nim>());
/// assert_eq!(Perft::new(0).count(&start, 2), 8);
/// ```
pub struct Perft<G: Game> {
    /// One list for each depth, so that counting allocates nothing.
    lists: Vec<Vec<G::Move>>,
    /// Keys and their counts.
    table: Vec<(u64, u64)>,
}

impl<G: Game> Perft<G> {
    /// A counter that remembers positions in a table of `table_bytes`; 0 for no table.
    pub fn new(table_bytes: usize) -> Self {
        Self { lists: Vec::new(), table: vec![(0, 0); table_bytes / size_of::<(u64, u64)>()] }
    }

    /// The number of sequences of `depth` moves from `position`.
    pub fn count(&mut self, position: &G, depth: usize) -> u64 {
        if depth == 0 {
            return 1;
        }
        let slot = self.slot(position, depth);
        if let Some((index, key)) = slot
            && self.table[index].0 == key
        {
            return self.table[index].1;
        }
        let mut moves = self.lists.pop().unwrap_or_default();
        let count = if depth == 1 {
            position.count_moves(&mut moves) as u64
        } else {
            moves.clear();
            position.legal_moves(&mut moves);
            let after = |&mv| {
                let mut next = position.clone();
                next.apply(mv);
                self.count(&next, depth - 1)
            };
            moves.iter().map(after).fold(0, u64::saturating_add)
        };
        self.lists.push(moves);
        if let Some((index, key)) = slot {
            self.table[index] = (key, count);
        }
        count
    }

    fn slot(&self, position: &G, depth: usize) -> Option<(usize, u64)> {
        (depth > 1 && !self.table.is_empty()).then(|| {
            let key = foldhash::quality::FixedState::default().hash_one((position, depth));
            ((key % self.table.len() as u64) as usize, key)
        })
    }
}
