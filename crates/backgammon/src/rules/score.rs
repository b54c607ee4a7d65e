//! The score of a match or of money play, and the doubling cube.

use parlour_game_host::prelude::*;

/// The length of money play, which no score ends.
pub(crate) const MONEY: u8 = 0;

/// The longest match.
pub(crate) const LONGEST: u8 = 25;

/// The limit of the cube in money play, as most servers have it.
pub(crate) const HIGHEST_CUBE: u16 = 1024;

/// Where a match stands. A single game is a match to one point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Score {
    /// The points that win the match, or [`MONEY`].
    pub(crate) length: u8,
    pub(crate) points: [u32; 2],
    pub(crate) cube: u16,
    /// Who took the last double.
    pub(crate) owner: Option<PlayerId>,
    /// Whether this is the one game after a player first came within a point of the match.
    pub(crate) is_crawford: bool,
    /// Whether gammons count only once the cube is turned. That is a rule of money play.
    pub(crate) is_jacoby: bool,
}

impl Score {
    pub(crate) fn new(length: u8) -> Self {
        Self { length, points: [0; 2], cube: 1, owner: None, is_crawford: false, is_jacoby: false }
    }

    /// The start of what `setup` asks for.
    pub(crate) fn of(setup: &Setup) -> Self {
        let length = setup.number("points") as u8;
        Self { is_jacoby: length == MONEY && setup.switch("jacoby"), ..Self::new(length) }
    }

    /// The options that ask for it.
    pub(crate) fn settings(self) -> Vec<(String, String)> {
        let jacoby = self.is_money().then(|| ("jacoby".into(), self.is_jacoby.to_string()));
        [("points".into(), self.length.to_string())].into_iter().chain(jacoby).collect()
    }

    #[inline]
    pub(crate) fn is_money(self) -> bool {
        self.length == MONEY
    }

    #[inline]
    pub(crate) fn is_single_game(self) -> bool {
        self.length == 1
    }

    /// "a match to 5".
    pub(crate) fn kind(self) -> String {
        match self.length {
            MONEY if self.is_jacoby => "money play with the Jacoby rule".into(),
            MONEY => "money play".into(),
            length => format!("a match to {length}"),
        }
    }

    /// "3 of 5", or "3" in money play.
    pub(crate) fn of_player(self, player: PlayerId) -> String {
        match (self.points[player.index()], self.length) {
            (points, MONEY) => points.to_string(),
            (points, length) => format!("{points} of {length}"),
        }
    }

    /// The points that `player` still needs. In money play no number is enough.
    #[inline]
    pub(crate) fn away(self, player: PlayerId) -> u32 {
        match self.length {
            MONEY => u32::MAX,
            length => u32::from(length).saturating_sub(self.points[player.index()]),
        }
    }

    #[inline]
    pub(crate) fn winner(self) -> Option<PlayerId> {
        PlayerId::all(2).find(|&player| self.away(player) == 0)
    }

    /// Whether a plain win would win `player` the match.
    #[inline]
    pub(crate) fn is_for_the_match(self, player: PlayerId) -> bool {
        u32::from(self.cube) >= self.away(player)
    }

    /// The rule that stops `player` from doubling, if one does.
    #[inline]
    pub(crate) fn why_no_double(self, player: PlayerId) -> Option<&'static str> {
        Some(match self {
            Self { length: 1, .. } => "a single game has no cube",
            Self { is_crawford: true, .. } => "nobody doubles in the Crawford game",
            Self { owner: Some(owner), .. } if owner != player => "the other player owns the cube",
            Self { cube: HIGHEST_CUBE, .. } => "the cube is at its limit",
            _ if self.is_for_the_match(player) => "a win at this cube would already win the match",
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

    /// Whether the Jacoby rule makes a gammon a plain win just now.
    #[inline]
    pub(crate) fn awaits_a_double(self) -> bool {
        self.is_jacoby && self.cube == 1
    }

    /// The points for a plain win, a gammon or a backgammon, which count 1, 2 and 3 `times`.
    #[inline]
    pub(crate) fn worth(self, times: u8) -> u16 {
        if self.is_single_game() || self.awaits_a_double() {
            1
        } else {
            u16::from(times) * self.cube
        }
    }

    /// The score after `winner` wins `times` the cube. The cube stays if that ends the match.
    #[inline]
    pub(crate) fn won_by(mut self, winner: PlayerId, times: u8) -> Self {
        let was_match_point = PlayerId::all(2).any(|player| self.away(player) == 1);
        self.points[winner.index()] += u32::from(self.worth(times));
        match self.away(winner) {
            0 => self,
            away => {
                Self { cube: 1, owner: None, is_crawford: away == 1 && !was_match_point, ..self }
            }
        }
    }

    /// Who has won how many points between this score and a `later` one, if anyone has.
    pub(crate) fn gain_to(self, later: Self) -> Option<(PlayerId, u32)> {
        let gain = |player: PlayerId| later.points[player.index()] - self.points[player.index()];
        PlayerId::all(2).map(|player| (player, gain(player))).find(|&(_, gain)| gain > 0)
    }
}
