//! Self-play games on disk, and the samples that they yield.
//!
//! A file is a list of little-endian `u16`. A game is its number of moves, then each move, then
//! each player's payoff. A move is its code, each player's value by the search, the number of
//! moves that the search favoured, and a code and a share for each.

use anyhow::{Context, Result, ensure};
use parlour_game_core::Setup;

use crate::subject::Subject;

/// The most favoured moves that are kept for a position.
pub(crate) const FAVOURITES: usize = 16;

/// A position's target leans this much on the next one's, and the rest on its own search.
/// More is less biased and more noisy.
const HINDSIGHT: f32 = 0.8;

/// One move of a game.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Step<const N: usize> {
    pub(crate) played: u16,
    pub(crate) values: [f32; N],
    /// Codes with their shares of the search, best first; none if the move was not searched.
    pub(crate) favourites: Vec<(u16, f32)>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Record<const N: usize> {
    pub(crate) steps: Vec<Step<N>>,
    pub(crate) payoffs: [f32; N],
}

/// A position with what the network should say of it.
pub(crate) struct Sample<G, const N: usize> {
    pub(crate) position: G,
    pub(crate) values: [f32; N],
    /// Codes and their shares, padded with shares of 0.
    pub(crate) favourites: [(u16, u16); FAVOURITES],
}

fn pack(fraction: f32) -> u16 {
    (fraction * f32::from(u16::MAX)).round() as u16
}

fn unpack(packed: u16) -> f32 {
    f32::from(packed) / f32::from(u16::MAX)
}

impl<const N: usize> Record<N> {
    pub(crate) fn write(&self, bytes: &mut Vec<u8>) {
        let mut words = vec![self.steps.len() as u16];
        for step in &self.steps {
            words.push(step.played);
            words.extend(step.values.map(pack));
            words.push(step.favourites.len() as u16);
            words.extend(step.favourites.iter().flat_map(|&(code, share)| [code, pack(share)]));
        }
        words.extend(self.payoffs.map(pack));
        bytes.extend(words.into_iter().flat_map(u16::to_le_bytes));
    }

    pub(crate) fn read_all(bytes: &[u8]) -> Result<Vec<Self>> {
        let (words, rest) = bytes.as_chunks::<2>();
        ensure!(rest.is_empty(), "it is cut short");
        let mut words = words.iter().map(|&word| u16::from_le_bytes(word));
        let mut records = Vec::new();
        while let Some(length) = words.next() {
            records.push(Self::read(length, &mut words).context("it is cut short")?);
        }
        Ok(records)
    }

    fn read(length: u16, words: &mut impl Iterator<Item = u16>) -> Option<Self> {
        fn values<const N: usize>(words: &mut impl Iterator<Item = u16>) -> Option<[f32; N]> {
            words.take(N).map(unpack).collect::<Vec<_>>().try_into().ok()
        }
        let mut step = |_| {
            let (played, values, count) = (words.next()?, values(words)?, words.next()?);
            let favourites = (0..count).map(|_| Some((words.next()?, unpack(words.next()?))));
            Some(Step { played, values, favourites: favourites.collect::<Option<_>>()? })
        };
        let steps = (0..length).map(&mut step).collect::<Option<_>>()?;
        Some(Self { steps, payoffs: values(words)? })
    }

    /// A sample for each position that was searched.
    pub(crate) fn samples<G: Subject<N>>(&self) -> Result<Vec<Sample<G, N>>> {
        let mut position = G::start(&Setup::standard::<G>());
        let mut positions = Vec::new();
        for step in &self.steps {
            let mv = position.decode(step.played);
            position.check(mv).context("it holds an illegal move")?;
            positions.push(position.clone());
            position.apply(mv);
        }
        let (mut later, mut samples) = (self.payoffs, Vec::new());
        for (step, position) in self.steps.iter().zip(positions).rev() {
            let Some(&(best, _)) = step.favourites.first() else { continue };
            // What followed an experiment says little about best play.
            let hindsight = if step.played == best { HINDSIGHT } else { 0.0 };
            later =
                std::array::from_fn(|n| hindsight * later[n] + (1.0 - hindsight) * step.values[n]);
            let favourite =
                |n| step.favourites.get(n).map_or((0, 0), |&(code, share)| (code, pack(share)));
            samples.push(Sample {
                position,
                values: later,
                favourites: std::array::from_fn(favourite),
            });
        }
        Ok(samples)
    }
}
