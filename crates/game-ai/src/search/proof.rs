//! The solver: results that are certain with best play.

use std::hash::BuildHasher;
use std::num::NonZeroU16;
use std::sync::{Mutex, OnceLock, PoisonError};

use foldhash::HashMap;
use foldhash::quality::FixedState;
use parlour_game_core::{PerPlayer, PlayerId, Sides};

use super::Value;
use super::store::Full;

/// A certain result, in four bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Proof {
    /// Its number among the [`Endings`].
    ending: NonZeroU16,
    /// The most moves that the game still lasts.
    pub(super) moves: u16,
}

impl Proof {
    #[inline]
    pub(super) fn from_bits(bits: u32) -> Option<Self> {
        Some(Self { ending: NonZeroU16::new(bits as u16)?, moves: (bits >> 16) as u16 })
    }

    #[inline]
    pub(super) fn to_bits(self) -> u32 {
        u32::from(self.moves) << 16 | u32::from(self.ending.get())
    }

    /// The longer of two proofs, if they end alike.
    pub(super) fn longer(self, other: Self) -> Option<Self> {
        (self.ending == other.ending).then(|| Self { moves: self.moves.max(other.moves), ..self })
    }

    #[inline]
    pub(super) fn earlier_by(self, moves: usize) -> Self {
        Self { moves: (usize::from(self.moves) + moves).min(u16::MAX.into()) as u16, ..self }
    }
}

struct Ending {
    value: Value,
    /// What each player cares for first: the score of a graded game, or their side's share of the win.
    worths: PerPlayer<f32>,
}

/// The different ways in which games have ended. Reading one takes no lock.
#[derive(Default)]
pub(super) struct Endings {
    list: Vec<OnceLock<Ending>>,
    numbers: Mutex<HashMap<u64, NonZeroU16>>,
}

impl Endings {
    /// Leaves at least half of the room free.
    pub(super) fn grow(&mut self) {
        let used = self.list.partition_point(|ending| ending.get().is_some());
        self.list.resize_with(self.list.len().max(2 * used + 32), OnceLock::new);
    }

    /// The proof of `value`, unless it is an estimate or there are too many endings to number.
    pub(super) fn proof_of(&self, value: &Value, sides: &Sides) -> Result<Option<Proof>, Full> {
        let Some(moves) = value.proven_within else { return Ok(None) };
        let bits = |numbers: PerPlayer<f32>| numbers.map(|number| number.to_bits());
        let key = FixedState::default().hash_one((bits(value.payoffs), bits(value.utilities)));
        let mut numbers = self.numbers.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&ending) = numbers.get(&key) {
            return Ok(Some(Proof { ending, moves }));
        }
        let Some(ending) = NonZeroU16::new((numbers.len() + 1) as u16) else { return Ok(None) };
        let worths = sides.totals(&value.payoffs).map(|&share| value.score.unwrap_or(share));
        self.list.get(numbers.len()).ok_or(Full)?.get_or_init(|| Ending { value: *value, worths });
        numbers.insert(key, ending);
        Ok(Some(Proof { ending, moves }))
    }

    #[inline]
    fn ending(&self, proof: Proof) -> &Ending {
        self.list[usize::from(proof.ending.get()) - 1].get().expect("a proof has its ending")
    }

    #[inline]
    pub(super) fn value(&self, proof: Proof) -> Value {
        self.ending(proof).value.proven(proof.moves)
    }

    /// The share of the win of `mover`'s side, unless the game is graded.
    #[inline]
    pub(super) fn share(&self, proof: Proof, mover: PlayerId) -> Option<f32> {
        let Ending { value, worths } = self.ending(proof);
        value.score.is_none().then(|| worths[mover])
    }

    /// Orders proofs for `mover`: a quick win first, and a quick loss last.
    pub(super) fn rank(&self, proof: Proof, mover: PlayerId) -> (f32, i32, f32) {
        let Ending { value, worths } = self.ending(proof);
        let moves = i32::from(proof.moves);
        let haste = if self.share(proof, mover) == Some(0.0) { moves } else { -moves };
        (worths[mover], haste, value.utilities[mover])
    }

    /// The result of a node whose moves have these `proofs`, if one wins for certain or all are proven.
    /// A mover who cannot win, and may hand the game to either of two rivals, proves nothing.
    pub(super) fn solve(
        &self,
        proofs: impl Iterator<Item = Option<Proof>> + Clone,
        mover: PlayerId,
    ) -> Option<Proof> {
        // Another thread may prove a move meanwhile, so this is settled before the best is picked.
        let is_complete = proofs.clone().all(|proof| proof.is_some());
        let better = |a, b| if self.rank(b, mover) > self.rank(a, mover) { b } else { a };
        let best = proofs.clone().flatten().reduce(better)?;
        let share = self.share(best, mover);
        let is_rival = |other: Proof| {
            self.share(other, mover) == share
                && self.ending(other).value.payoffs != self.ending(best).value.payoffs
        };
        let is_settled = is_complete && (share.is_none() || !proofs.flatten().any(is_rival));
        (share == Some(1.0) || is_settled).then_some(best)
    }
}
