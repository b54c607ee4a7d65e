//! A share of the wins, with how sure we can be of it.

/// The normal quantile of a 95% interval.
pub(crate) const Z: f64 = 1.959_964;

/// A share from 0 to 1 with its 95% Wilson interval. A split win counts by its part, which
/// makes the interval a little wider than it need be.
///
/// ```
/// # use parlour_game_arena::Share;
/// let share = Share::of(90.0, 100);
/// assert_eq!(share.to_string(), "90.0% (82.6 to 94.5)");
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Share {
    /// The share that was observed.
    pub score: f64,
    /// The low end of the interval.
    pub low: f64,
    /// The high end of the interval.
    pub high: f64,
}

impl Share {
    /// `wins` out of `games`.
    pub fn of(wins: f64, games: usize) -> Self {
        Self::observed(wins / games as f64, games)
    }

    /// A `score` that rests on this number of `games`.
    pub(crate) fn observed(score: f64, games: usize) -> Self {
        if games == 0 {
            return Self { score: 0.0, low: 0.0, high: 1.0 };
        }
        let games = games as f64;
        let score = score.clamp(0.0, 1.0);
        let prior = Z * Z / games;
        let centre = (score + prior / 2.0) / (1.0 + prior);
        let spread = Z * ((score * (1.0 - score) + prior / 4.0) / games).sqrt() / (1.0 + prior);
        Self {
            score,
            low: (centre - spread).clamp(0.0, score),
            high: (centre + spread).clamp(score, 1.0),
        }
    }
}

impl std::fmt::Display for Share {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let [score, low, high] = [self.score, self.low, self.high].map(|share| share * 100.0);
        write!(f, "{score:.1}% ({low:.1} to {high:.1})")
    }
}
