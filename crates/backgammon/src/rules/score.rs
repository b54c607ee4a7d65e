//! The score of a match, and the doubling cube.

use parlour_game_host::prelude::*;

/// Where a match stands. A single game is a match to one point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Score {
    /// The points that win the match.
    pub(crate) length: u8,
    pub(crate) points: [u8; 2],
    pub(crate) cube: u8,
    /// Who took the last double.
    pub(crate) owner: Option<PlayerId>,
    /// Whether this is the one game after a player first came within a point of the match.
    pub(crate) is_crawford: bool,
}

impl Score {
    pub(crate) fn new(length: u8) -> Self {
        Self { length, points: [0; 2], cube: 1, owner: None, is_crawford: false }
    }

    /// The points that `player` still needs.
    #[inline]
    pub(crate) fn away(self, player: PlayerId) -> u8 {
        self.length.saturating_sub(self.points[player.index()])
    }

    #[inline]
    pub(crate) fn winner(self) -> Option<PlayerId> {
        PlayerId::all(2).find(|&player| self.away(player) == 0)
    }

    /// The rule that stops `player` from doubling, if one does.
    #[inline]
    pub(crate) fn why_no_double(self, player: PlayerId) -> Option<&'static str> {
        Some(match self {
            Self { length: 1, .. } => "a single game has no cube",
            Self { is_crawford: true, .. } => "nobody doubles in the Crawford game",
            Self { owner: Some(owner), .. } if owner != player => "the other player owns the cube",
            _ if self.cube >= self.away(player) => "a win at this cube would already win the match",
            _ => return None,
        })
    }

    #[inline]
    pub(crate) fn may_double(self, player: PlayerId) -> bool {
        self.why_no_double(player).is_none()
    }

    /// The score once `taker` has taken a double.
    pub(crate) fn taken_by(self, taker: PlayerId) -> Self {
        Self { cube: 2 * self.cube, owner: Some(taker), ..self }
    }

    /// The score after `winner` wins `times` the cube. The cube stays if that ends the match.
    #[inline]
    pub(crate) fn won_by(mut self, winner: PlayerId, times: u8) -> Self {
        let was_match_point = PlayerId::all(2).any(|player| self.away(player) == 1);
        self.points[winner.index()] += if self.length == 1 { 1 } else { times * self.cube };
        match self.away(winner) {
            0 => self,
            away => {
                Self { cube: 1, owner: None, is_crawford: away == 1 && !was_match_point, ..self }
            }
        }
    }
}
