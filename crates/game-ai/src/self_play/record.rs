//! A game of self-play, and the samples that it yields.

use std::hash::BuildHasher;

use parlour_game_core::{Game, Setup};
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};

use crate::training::method::{Method, Sample, padded};

/// One move of a game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Step {
    pub(super) played: u32,
    /// The value target of the position before it. It is empty if that is not learned.
    pub(super) values: Vec<f32>,
    /// Codes with their shares of the search.
    pub(super) policy: Vec<(u32, f32)>,
}

/// A game of self-play, with the targets of its positions.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    players: usize,
    settings: Vec<(String, String)>,
    steps: Vec<Step>,
    /// The hash of the last position, which tells if the moves have come to mean others.
    checksum: u64,
}

impl Record {
    pub(super) fn new<G: Game>(setup: &Setup, steps: Vec<Step>, last: &G) -> Self {
        Self {
            players: setup.players(),
            settings: setup.settings(),
            steps,
            checksum: FxBuildHasher.hash_one(last),
        }
    }

    /// Adds a sample for each position that has a target, unless it is not a game of `G`.
    pub(super) fn replay<G: Game>(
        &self,
        method: &dyn Method<G>,
        samples: &mut Vec<Sample<G>>,
    ) -> Option<()> {
        let setup =
            Setup::resolve(&G::about(), &G::options(), self.players, &self.settings).ok()?;
        let mut position = G::start(&setup);
        for Step { played, values, policy } in &self.steps {
            let mv = method.decode(&position, *played)?;
            if !values.is_empty() {
                let numbers = values.iter().chain(policy.iter().map(|(_, share)| share));
                numbers.copied().all(f32::is_finite).then_some(())?;
                samples.push(Sample {
                    position: position.clone(),
                    players: self.players as u8,
                    values: padded(values),
                    policy: policy[..].into(),
                });
            }
            position.apply(mv);
        }
        (FxBuildHasher.hash_one(&position) == self.checksum).then_some(())
    }
}
