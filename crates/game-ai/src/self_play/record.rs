//! A game of self-play, as it is stored.

use parlour_game_core::{Game, Setup};
use serde::{Deserialize, Serialize};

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

    /// The same move, with nothing to learn from it.
    pub(super) fn bare(&self) -> Self {
        Self { played: self.played, values: None, policy: Vec::new() }
    }
}

/// A game of self-play, with the targets of its positions.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    players: usize,
    settings: Vec<(String, String)>,
    /// The position that it starts at, unless that is the usual one.
    start: Option<String>,
    steps: Vec<Step>,
    /// The hash of the last position, which tells if the moves have come to mean others.
    checksum: u64,
}

impl Record {
    pub(super) fn new<G: Game>(setup: &Setup, steps: Vec<Step>, last: &G) -> Self {
        let checksum = position_key(last);
        let start = setup.position().map(String::from);
        Self { players: setup.players(), settings: setup.settings(), start, steps, checksum }
    }

    pub(super) fn players(&self) -> usize {
        self.players
    }

    /// Shows `visit` each position with its move and its targets, and returns the last position,
    /// unless it is not a game of `G`.
    pub(super) fn replay<G: Game>(
        &self,
        mut visit: impl FnMut(&G, G::Move, Option<(Values, Vec<(G::Move, f32)>)>),
    ) -> Option<G> {
        let setup =
            Setup::resolve(&G::about(), &G::options(), self.players, &self.settings).ok()?;
        let mut position = match &self.start {
            Some(text) => G::read_position(text, &setup).ok()?,
            None => G::start(&setup),
        };
        let mut legal = Vec::new();
        for Step { played, values, policy } in &self.steps {
            legal.clear();
            position.legal_moves(&mut legal);
            let numbers = values.iter().flatten().chain(policy.iter().map(|(_, share)| share));
            numbers.copied().all(f32::is_finite).then_some(())?;
            let policy = policy.iter().map(|&(place, share)| Some((*legal.get(place)?, share)));
            let policy = policy.collect::<Option<_>>()?;
            let mv = *legal.get(*played)?;
            visit(&position, mv, values.map(|values| (values, policy)));
            position.apply(mv);
        }
        (position_key(&position) == self.checksum).then_some(position)
    }
}
