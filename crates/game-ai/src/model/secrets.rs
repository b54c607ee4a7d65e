//! The inputs of the three networks of a game with secrets: a position, and the recent moves that all have seen.

use std::collections::BTreeMap;

use parlour_game_core::{MAX_PLAYERS, PlayerId};
use serde::{Deserialize, Serialize};

use super::features::{Token, Vocabulary, turn_on};
use super::{Layout, PLANE_BITS};

/// The most of each player's latest moves that are shown in order.
const MAX_LAGS: usize = 4;
/// A game with more different moves than this shows only the last two in order.
const FEW_MOVES: usize = 16;

/// What each network is asked, in the order of the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// Which move to make, shown only what the mover sees.
    Policy,
    /// How the game will end after a move, shown everything.
    Critic,
    /// Whether a whole position is the real one, or only a deal that looks like it to the mover.
    Belief,
}

/// The players' moves in this round, as an onlooker saw them when they were made.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Recent {
    /// A bit for the code of each move that a player has made.
    made: [u128; MAX_PLAYERS],
    /// One more than the code of each of their latest moves, the last first.
    latest: [[u8; MAX_LAGS]; MAX_PLAYERS],
}

impl Recent {
    #[inline]
    pub(crate) fn push(&mut self, mover: PlayerId, code: u8) {
        self.made[mover.index()] |= 1 << code;
        let latest = &mut self.latest[mover.index()];
        latest.copy_within(..MAX_LAGS - 1, 1);
        latest[0] = code + 1;
    }
}

/// What a survey has decided beyond the [`Layout`], whose inputs are those of a whole position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SecretsLayout {
    /// The inputs of a position as its mover sees it.
    pub(crate) view: Vocabulary,
    /// The code of each common move, by its key. All others have the code 0.
    pub(crate) codes: BTreeMap<u64, u8>,
    /// The most players.
    pub(crate) seats: usize,
    /// How far the leads move in a round, in spreads. An output of 1 stands for that.
    pub(crate) round_spread: f32,
}

impl SecretsLayout {
    /// The most moves that have a code of their own.
    pub(crate) const MAX_CODES: usize = PLANE_BITS - 1;
    /// The critic's outputs for what each player will still gain on the others. They follow those for the win.
    pub(crate) const FIRST_GAIN: usize = MAX_PLAYERS;

    /// A damaged file cannot give a code beyond the inputs.
    #[inline]
    pub(crate) fn code(&self, key: u64) -> u8 {
        self.codes.get(&key).map_or(0, |&code| code.min(self.width() as u8 - 1))
    }

    fn width(&self) -> usize {
        self.codes.len().min(Self::MAX_CODES) + 1
    }

    fn lags(&self) -> usize {
        if self.codes.len() < FEW_MOVES { MAX_LAGS } else { 2 }
    }

    fn recent_planes(&self) -> usize {
        (self.seats.min(MAX_PLAYERS) * (1 + self.lags()) * self.width()).div_ceil(PLANE_BITS)
    }

    fn vocabulary<'a>(&'a self, layout: &'a Layout, role: Role) -> &'a Vocabulary {
        if role == Role::Policy { &self.view } else { &layout.inputs }
    }

    pub(crate) fn planes(&self, layout: &Layout, role: Role) -> usize {
        self.vocabulary(layout, role).planes() + self.recent_planes()
    }

    /// Replaces `planes` with the `tokens` of a position and its `recent` moves, for the `seats` in their order.
    pub(crate) fn encode(
        &self,
        layout: &Layout,
        role: Role,
        (tokens, recent): (&[Token], &Recent),
        seats: impl Iterator<Item = usize>,
        planes: &mut Vec<u128>,
    ) {
        planes.clear();
        planes.resize(self.planes(layout, role), 0);
        let vocabulary = self.vocabulary(layout, role);
        let (position, moves) = planes.split_at_mut(vocabulary.planes());
        vocabulary.turn_on(tokens, position);
        let mut input = 0;
        for seat in seats {
            let latest = recent.latest[seat][..self.lags()].iter();
            let latest = latest.map(|&code| code.checked_sub(1).map_or(0, |code| 1 << code));
            for bits in latest.chain([recent.made[seat]]) {
                turn_on(moves, input, bits);
                input += self.width();
            }
        }
    }
}
