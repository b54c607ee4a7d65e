//! A score between two players as a difference of ratings.

use crate::Share;

/// A difference in logistic Elo, with its 95% interval. A score of 0 or 1 makes it infinite.
///
/// ```
/// # use parlour_game_arena::{Elo, Share};
/// assert_eq!(Elo::of(Share::of(75.0, 100)).to_string(), "+191 (+113 to +269)");
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Elo {
    /// The difference that was observed.
    pub difference: f64,
    /// The low end of the interval.
    pub low: f64,
    /// The high end of the interval.
    pub high: f64,
}

impl Elo {
    /// How much stronger than its opponent the player with `share` is.
    pub fn of(share: Share) -> Self {
        Self {
            difference: of_score(share.score),
            low: of_score(share.low),
            high: of_score(share.high),
        }
    }
}

fn of_score(score: f64) -> f64 {
    400.0 * (score / (1.0 - score)).log10()
}

pub(super) fn expected_score(elo: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-elo / 400.0))
}

impl std::fmt::Display for Elo {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:+.0} ({:+.0} to {:+.0})", self.difference, self.low, self.high)
    }
}
