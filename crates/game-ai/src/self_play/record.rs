//! A game of self-play, and the samples that it yields.

use parlour_game_core::{Game, Setup};
use serde::{Deserialize, Serialize};

use super::method::Sample;
use crate::model::Values;
use crate::search::position_key;

/// One move of a game. A move is known by its place among the legal ones.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Step {
    played: usize,
    /// The value target of the position before it, if that is learned.
    pub(super) values: Option<Values>,
    /// Moves with their shares of the search.
    policy: Vec<(usize, f32)>,
}

impl Step {
    pub(super) fn new<G: Game>(position: &G, played: G::Move, policy: &[(G::Move, f32)]) -> Self {
        let legal = position.moves();
        let place = |mv| legal.iter().position(|&it| it == mv).unwrap_or_default();
        let policy = policy.iter().map(|&(mv, share)| (place(mv), share)).collect();
        Self { played: place(played), values: None, policy }
    }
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
        let checksum = position_key(last);
        Self { players: setup.players(), settings: setup.settings(), steps, checksum }
    }

    /// Adds a sample for each position that has a target, unless it is not a game of `G`.
    pub(super) fn replay<G: Game>(&self, samples: &mut Vec<Sample<G>>) -> Option<()> {
        let setup =
            Setup::resolve(&G::about(), &G::options(), self.players, &self.settings).ok()?;
        let mut position = G::start(&setup);
        for Step { played, values, policy } in &self.steps {
            let legal = position.moves();
            if let Some(values) = *values {
                let numbers = values.iter().chain(policy.iter().map(|(_, share)| share));
                numbers.copied().all(f32::is_finite).then_some(())?;
                let policy = policy.iter().map(|&(place, share)| Some((*legal.get(place)?, share)));
                let policy = policy.collect::<Option<_>>()?;
                let players = self.players as u8;
                samples.push(Sample { position: position.clone(), players, values, policy });
            }
            position.apply(*legal.get(*played)?);
        }
        (position_key(&position) == self.checksum).then_some(())
    }
}
