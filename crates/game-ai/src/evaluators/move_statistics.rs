//! The move-average sampling technique (MAST): how well each move has done, wherever it was made.

use std::hash::{Hash, Hasher};

use parlour_game_core::{MAX_PLAYERS, PerPlayer, PlayerId};

use crate::model::mix;

/// Moves that hash alike share an entry, which costs a little accuracy and no time.
const ENTRIES: usize = 1 << 13;

/// The share of an entry's samples that still counts at the next move.
const DECAY: f32 = 0.2;

/// An entry follows about this many of its latest samples, and a baseline half as many.
const WINDOW: f32 = 200.0;

/// An entry starts as if it had this many samples of no advantage.
const PRIOR_SAMPLES: f32 = 3.0;

#[derive(Clone, Copy, Default)]
struct Entry {
    advantage: f32,
    samples: f32,
}

#[derive(Clone)]
pub(super) struct MoveStatistics {
    entries: Vec<Entry>,
    /// Each player's recent utility, which an advantage is measured from.
    baselines: [f32; MAX_PLAYERS],
    results: f32,
}

impl Default for MoveStatistics {
    fn default() -> Self {
        Self { entries: vec![Entry::default(); ENTRIES], baselines: [0.0; _], results: 0.0 }
    }
}

#[inline]
fn index(mover: PlayerId, mv: impl Hash) -> usize {
    let mut hasher = PortableHasher(0);
    (mv, mover.index() as u8).hash(&mut hasher);
    hasher.finish() as usize % ENTRIES
}

/// Which moves share an entry must not depend on the machine, or a seed would not decide a move. An exact
/// table would do too, but can take a fifth of the time.
struct PortableHasher(u64);

impl Hasher for PortableHasher {
    #[inline]
    fn finish(&self) -> u64 {
        mix(self.0, 0)
    }

    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            self.0 = mix(self.0, u64::from_le_bytes(word));
        }
    }
}

impl MoveStatistics {
    #[inline]
    pub(super) fn advantage(&self, mover: PlayerId, mv: impl Hash) -> f32 {
        self.entries[index(mover, mv)].advantage
    }

    /// Makes room for what is learned in a new position.
    pub(super) fn decay(&mut self) {
        self.entries.iter_mut().for_each(|entry| entry.samples *= DECAY);
        self.results = 0.0;
    }

    #[inline]
    pub(super) fn learn<M: Hash>(
        &mut self,
        moves: impl Iterator<Item = (PlayerId, M)>,
        utilities: &PerPlayer<f32>,
    ) {
        self.results = (self.results + 1.0).min(WINDOW / 2.0);
        for (baseline, utility) in self.baselines.iter_mut().zip(utilities.values()) {
            *baseline += (utility - *baseline) / self.results;
        }
        for (mover, mv) in moves {
            let entry = &mut self.entries[index(mover, mv)];
            let advantage = utilities[mover] - self.baselines[mover.index()];
            entry.samples = (entry.samples + 1.0).min(WINDOW);
            entry.advantage += (advantage - entry.advantage) / (entry.samples + PRIOR_SAMPLES);
        }
    }
}
