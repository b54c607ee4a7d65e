//! The generalized sequential probability ratio test, on pairs of games.

use super::elo::expected_score;
use super::mean::Moments;

/// The chance of each kind of wrong verdict: alpha and beta.
const ERROR_RATE: f64 = 0.05;

/// Enough halvings to find a root to the precision of an `f64`.
pub(super) const BISECTIONS: usize = 50;

/// Asks whether a player is `elo0` or `elo1` stronger than its opponent, in logistic Elo.
///
/// ```
/// # use parlour_game_arena::*;
/// let test = Sprt::new(0.0, 50.0).unwrap();
/// assert_eq!(test.judge([1, 0, 3, 0, 6]).verdict, None);
/// assert_eq!(test.judge([10, 0, 30, 0, 60]).verdict, Some(Hypothesis::H1));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprt {
    elo0: f64,
    elo1: f64,
}

/// What a test can conclude.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hypothesis {
    /// The difference is `elo0` or less, rather than `elo1`: the player fails.
    H0,
    /// The difference is `elo1` or more, rather than `elo0`: the player passes.
    H1,
}

/// Where a test stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SprtReport {
    /// What was asked.
    pub test: Sprt,
    /// How many pairs gave the player 0, ½, 1, 1½ and 2 points.
    pub pairs: [usize; 5],
    /// The log-likelihood ratio of H1 to H0.
    pub llr: f64,
    /// The ratio at which H0 is accepted.
    pub lower: f64,
    /// The ratio at which H1 is accepted.
    pub upper: f64,
    /// The hypothesis that is accepted, once a bound is reached.
    pub verdict: Option<Hypothesis>,
}

impl Sprt {
    /// The largest difference that a hypothesis may state.
    pub const MAX_ELO: f64 = 1000.0;

    /// The test, if `elo0` is less than `elo1` and both are within [`MAX_ELO`](Self::MAX_ELO) of 0.
    pub fn new(elo0: f64, elo1: f64) -> Option<Self> {
        (-Self::MAX_ELO <= elo0 && elo0 < elo1 && elo1 <= Self::MAX_ELO)
            .then_some(Self { elo0, elo1 })
    }

    /// `elo0` and `elo1`.
    pub fn hypotheses(self) -> [f64; 2] {
        [self.elo0, self.elo1]
    }

    /// Weighs `pairs`: how many pairs of games gave the player 0, ½, 1, 1½ and 2 points.
    pub fn judge(self, pairs: [usize; 5]) -> SprtReport {
        let [misfit0, misfit1] = self.hypotheses().map(|elo| misfit(pairs, expected_score(elo)));
        let llr = misfit0 - misfit1;
        SprtReport {
            test: self,
            pairs,
            llr,
            lower: -bound(),
            upper: bound(),
            verdict: verdict(llr),
        }
    }

    /// Weighs `scores` of any size, such as those with their luck taken out. They are taken to be
    /// normal, with whatever variance suits each hypothesis best.
    pub fn judge_scores(self, mut scores: Moments) -> Option<Hypothesis> {
        // With a win and a loss added, a few scores that happen to be alike decide nothing.
        scores.add(0.0);
        scores.add(1.0);
        let [squares0, squares1] =
            self.hypotheses().map(|elo| scores.squares_from(expected_score(elo)));
        verdict(scores.count() as f64 / 2.0 * (squares0 / squares1).ln())
    }
}

/// The log-likelihood ratio that decides a test.
fn bound() -> f64 {
    ((1.0 - ERROR_RATE) / ERROR_RATE).ln()
}

fn verdict(llr: f64) -> Option<Hypothesis> {
    (llr.abs() >= bound()).then_some(if llr > 0.0 { Hypothesis::H1 } else { Hypothesis::H0 })
}

/// The log-likelihood that `pairs` lose under the likeliest distribution whose mean is `score`.
///
/// That distribution divides each observed frequency by `1 + tilt * (result - score)`. Unlike
/// the normal approximation, this holds for few pairs, and for pairs that all end alike.
pub(super) fn misfit(pairs: [usize; 5], score: f64) -> f64 {
    let sum = |term: &dyn Fn(f64) -> f64| -> f64 {
        let seen = (0u8..).zip(pairs).filter(|&(_, count)| count > 0);
        seen.map(|(halves, count)| count as f64 * term(f64::from(halves) / 4.0 - score)).sum()
    };
    let mut low = -1.0 / (1.0 - score);
    let mut high = 1.0 / score;
    for _ in 0..BISECTIONS {
        let tilt = f64::midpoint(low, high);
        if sum(&|gap| gap / (1.0 + tilt * gap)) > 0.0 { low = tilt } else { high = tilt }
    }
    sum(&|gap| (f64::midpoint(low, high) * gap).ln_1p())
}

#[cfg(test)]
mod tests {
    use parlour_game_core::Rng;

    use super::*;

    #[test]
    fn many_pairs_agree_with_the_normal_approximation() {
        // The mean is 0.51 and the variance 0.0749.
        let [s0, s1] = [0.0, 10.0].map(expected_score);
        let approximation = 1000.0 * (s1 - s0) * (2.0 * 0.51 - s0 - s1) / (2.0 * 0.0749);
        let llr = Sprt::new(0.0, 10.0).unwrap().judge([100, 180, 400, 220, 100]).llr;
        assert!((llr - approximation).abs() < 0.01, "{llr} is not {approximation}");
    }

    #[test]
    fn pairs_that_all_end_alike_are_weighed_as_coin_flips() {
        let test = Sprt::new(0.0, 10.0).unwrap();
        let one_win = (expected_score(10.0) / 0.5).ln();
        assert!((test.judge([0, 0, 0, 0, 7]).llr - 7.0 * one_win).abs() < 1e-9);
        assert_eq!(test.judge([0; 5]).llr, 0.0);
        assert_eq!(test.judge([0, 0, 200, 0, 0]).verdict, Some(Hypothesis::H0));
    }

    #[test]
    fn scores_of_any_size_are_misjudged_about_one_time_in_twenty() {
        let test = Sprt::new(0.0, 10.0).unwrap();
        let mut rng = Rng::new(1);
        for (elo, wrong) in [(0.0, Hypothesis::H1), (10.0, Hypothesis::H0)] {
            let mut verdict = || {
                let mut scores = Moments::default();
                loop {
                    scores.add(expected_score(elo) + f64::from(rng.fraction() - 0.5) * 0.4);
                    if let Some(verdict) = test.judge_scores(scores) {
                        return verdict;
                    }
                }
            };
            let errors = (0..500).filter(|_| verdict() == wrong).count();
            assert!((5..=35).contains(&errors), "{errors} in 500 at {elo} Elo");
        }
    }

    #[test]
    fn each_wrong_verdict_comes_about_one_time_in_twenty() {
        let test = Sprt::new(0.0, 80.0).unwrap();
        let mut rng = Rng::new(1);
        for (elo, wrong) in [(0.0, Hypothesis::H1), (80.0, Hypothesis::H0)] {
            let mut verdict = || {
                let mut pairs = [0; 5];
                loop {
                    let wins = (0..2).filter(|_| f64::from(rng.fraction()) < expected_score(elo));
                    pairs[2 * wins.count()] += 1;
                    if let Some(verdict) = test.judge(pairs).verdict {
                        return verdict;
                    }
                }
            };
            let errors = (0..1000).filter(|_| verdict() == wrong).count();
            assert!((20..=70).contains(&errors), "{errors} in 1000 at {elo} Elo");
        }
    }
}
