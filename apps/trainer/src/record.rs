//! Self-play games, and the samples that they yield.

use anyhow::{Context, Result, ensure};
use borsh::{BorshDeserialize, BorshSerialize};
use parlour_game_core::Setup;

use crate::trainable::Trainable;

/// The most moves that a policy target holds.
pub(crate) const POLICY_MOVES: usize = 16;

/// One move of a game.
#[derive(Clone, Debug, PartialEq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Step<const N: usize> {
    pub(crate) played: u16,
    /// The value target of the position before it.
    pub(crate) values: [f32; N],
    /// Codes with their shares of the search, best first; none if the move was not searched.
    pub(crate) policy: Vec<(u16, f32)>,
}

#[derive(Clone, Debug, PartialEq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Record<const N: usize> {
    pub(crate) players: usize,
    pub(crate) steps: Vec<Step<N>>,
}

/// A position with what the network should say of it.
pub(crate) struct Sample<G, const N: usize> {
    pub(crate) position: G,
    pub(crate) values: [f32; N],
    /// Codes and their shares, padded with shares of 0. A share takes 16 bits, to save memory.
    pub(crate) policy: [(u16, u16); POLICY_MOVES],
}

fn pack(share: f32) -> u16 {
    (share * f32::from(u16::MAX)).round() as u16
}

impl<const N: usize> Record<N> {
    /// A sample for each position that was searched.
    pub(crate) fn samples<G: Trainable<N>>(&self) -> Result<Vec<Sample<G, N>>> {
        ensure!(G::HYPERPARAMETERS.players.contains(&self.players), "it is not of this game");
        let mut position = G::start(&Setup::of::<G>(self.players, &[])?);
        let mut samples = Vec::new();
        for Step { played, values, policy } in &self.steps {
            let mv = position.decode(*played);
            position.check(mv).context("it holds an illegal move")?;
            if !policy.is_empty() {
                let entry = |n| policy.get(n).map_or((0, 0), |&(code, share)| (code, pack(share)));
                let policy = std::array::from_fn(entry);
                samples.push(Sample { position: position.clone(), values: *values, policy });
            }
            position.apply(mv);
        }
        Ok(samples)
    }
}
