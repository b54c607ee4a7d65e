//! An average, with how sure we can be of it.

use super::share::Z;

/// A mean with its 95% interval, by the normal approximation.
///
/// ```
/// # use parlour_game_arena::Mean;
/// assert_eq!(Mean::of(&[9.0, 11.0, 9.0, 11.0]).to_string(), "10.0 (8.9 to 11.1)");
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mean {
    /// The average that was observed.
    pub mean: f64,
    /// The low end of the interval.
    pub low: f64,
    /// The high end of the interval.
    pub high: f64,
}

impl Mean {
    /// The mean of `samples`; 0 if there are none.
    pub fn of(samples: &[f64]) -> Self {
        Self::observed(samples, samples.len())
    }

    /// The same where only so many of them are `distinct` evidence.
    pub(crate) fn observed(samples: &[f64], distinct: usize) -> Self {
        let count = samples.len().max(1) as f64;
        let mean = samples.iter().sum::<f64>() / count;
        let variance = samples.iter().map(|sample| (sample - mean).powi(2)).sum::<f64>()
            / (count - 1.0).max(1.0);
        let spread = Z * (variance / distinct.max(1) as f64).sqrt();
        Self { mean, low: mean - spread, high: mean + spread }
    }
}

impl std::fmt::Display for Mean {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:.1} ({:.1} to {:.1})", self.mean, self.low, self.high)
    }
}
