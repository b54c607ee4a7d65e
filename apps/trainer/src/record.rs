//! Self-play games on disk, and the samples that they yield.
//!
//! A file is a list of little-endian `u16`. A game is its numbers of players and of moves, then
//! each move. A move is its code, each seat's value, the number of moves that the search
//! favoured, and a code and a share for each.

use anyhow::{Context, Result, ensure};
use parlour_game_core::Setup;

use crate::subject::Subject;

/// The most favoured moves that are kept for a position.
pub(crate) const FAVOURITES: usize = 16;

/// One move of a game.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Step<const N: usize> {
    pub(crate) played: u16,
    /// What the position before it is worth, from -1 to 2.
    pub(crate) values: [f32; N],
    /// Codes with their shares of the search, best first; none if the move was not searched.
    pub(crate) favourites: Vec<(u16, f32)>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Record<const N: usize> {
    pub(crate) players: usize,
    pub(crate) steps: Vec<Step<N>>,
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
        let mut words = vec![self.players as u16, self.steps.len() as u16];
        for step in &self.steps {
            words.push(step.played);
            words.extend(step.values.map(|value| pack((value + 1.0) / 3.0)));
            words.push(step.favourites.len() as u16);
            words.extend(step.favourites.iter().flat_map(|&(code, share)| [code, pack(share)]));
        }
        bytes.extend(words.into_iter().flat_map(u16::to_le_bytes));
    }

    pub(crate) fn read_all(bytes: &[u8]) -> Result<Vec<Self>> {
        let (words, rest) = bytes.as_chunks::<2>();
        ensure!(rest.is_empty(), "it is cut short");
        let mut words = words.iter().map(|&word| u16::from_le_bytes(word));
        let mut records = Vec::new();
        while let Some(players) = words.next() {
            records.push(Self::read(players.into(), &mut words).context("it is cut short")?);
        }
        Ok(records)
    }

    fn read(players: usize, words: &mut impl Iterator<Item = u16>) -> Option<Self> {
        let length = words.next()?;
        let mut step = |_| {
            let played = words.next()?;
            let values: Vec<_> = words.take(N).map(|word| unpack(word) * 3.0 - 1.0).collect();
            let favourites =
                (0..words.next()?).map(|_| Some((words.next()?, unpack(words.next()?))));
            let favourites = favourites.collect::<Option<_>>()?;
            Some(Step { played, values: values.try_into().ok()?, favourites })
        };
        Some(Self { players, steps: (0..length).map(&mut step).collect::<Option<_>>()? })
    }

    /// A sample for each position that was searched.
    pub(crate) fn samples<G: Subject<N>>(&self) -> Result<Vec<Sample<G, N>>> {
        ensure!(G::RECIPE.players.contains(&self.players), "it is not of this game");
        let (mut position, mut samples) =
            (G::start(&Setup::of::<G>(self.players, &[])?), Vec::new());
        for Step { played, values, favourites } in &self.steps {
            let mv = position.decode(*played);
            position.check(mv).context("it holds an illegal move")?;
            if !favourites.is_empty() {
                let favourite =
                    |n| favourites.get(n).map_or((0, 0), |&(code, share)| (code, pack(share)));
                let favourites = std::array::from_fn(favourite);
                samples.push(Sample { position: position.clone(), values: *values, favourites });
            }
            position.apply(mv);
        }
        Ok(samples)
    }
}
