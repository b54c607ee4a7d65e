//! A score between two players as a difference of ratings.

use super::share::Z;
use super::sprt::{BISECTIONS, misfit};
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
        let [difference, low, high] = [share.score, share.low, share.high].map(Self::of_score);
        Self { difference, low, high }
    }

    /// By how many `pairs` of games gave a player 0, ½, 1, 1½ and 2 points, of which `distinct`
    /// differ. The interval holds the scores that a likelihood ratio test does not reject.
    pub(crate) fn of_pairs(pairs: [usize; 5], distinct: usize) -> Self {
        let count = pairs.iter().sum::<usize>() as f64;
        let score =
            (0..5).map(|halves| halves * pairs[halves]).sum::<usize>() as f64 / (4.0 * count);
        let fits = |score| misfit(pairs, score) * distinct as f64 / count <= Z * Z / 2.0;
        let bound = |mut outside: f64| {
            let mut inside = score;
            for _ in 0..BISECTIONS {
                let middle = f64::midpoint(inside, outside);
                if middle == inside || fits(middle) { inside = middle } else { outside = middle }
            }
            inside
        };
        Self::of(Share { score, low: bound(0.0), high: bound(1.0) })
    }

    /// The difference at which a player expects this share of the points.
    pub fn of_score(score: f64) -> f64 {
        400.0 * (score / (1.0 - score)).log10()
    }
}

/// The share of the points that a player expects who is `elo` points stronger.
pub fn expected_score(elo: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-elo / 400.0))
}

impl std::fmt::Display for Elo {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:+.0} ({:+.0} to {:+.0})", self.difference, self.low, self.high)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pairs_whose_luck_cancels_give_a_narrower_interval_than_single_games() {
        // The pairs' scores have a mean of 0.5 and a standard deviation of 0.158.
        assert_eq!(Elo::of_pairs([50, 0, 900, 0, 50], 1000).to_string(), "+0 (-7 to +7)");
        assert_eq!(Elo::of(Share::of(1000.0, 2000)).to_string(), "+0 (-15 to +15)");
    }

    #[test]
    fn one_pair_played_over_and_over_shows_nothing() {
        let elo = Elo::of_pairs([0, 0, 0, 0, 50], 1);
        assert_eq!(
            (elo.low.round(), elo.difference, elo.high),
            (-306.0, f64::INFINITY, f64::INFINITY)
        );
    }
}
