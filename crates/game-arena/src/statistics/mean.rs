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
        let mut moments = Moments::default();
        samples.iter().for_each(|&sample| moments.add(sample));
        moments.mean(samples.len())
    }
}

/// What a mean needs of its samples.
#[derive(Clone, Copy, Debug, Default)]
pub struct Moments {
    count: f64,
    sum: f64,
    squares: f64,
}

impl Moments {
    /// Counts one more.
    pub fn add(&mut self, sample: f64) {
        self.count += 1.0;
        self.sum += sample;
        self.squares += sample * sample;
    }

    /// How many there are.
    pub fn count(self) -> usize {
        self.count as usize
    }

    /// The sum of their squared distances from `point`.
    pub fn squares_from(self, point: f64) -> f64 {
        self.squares - 2.0 * point * self.sum + self.count * point * point
    }

    /// Their mean, where only `distinct` of them are separate evidence.
    pub fn mean(self, distinct: usize) -> Mean {
        let mean = self.sum / self.count.max(1.0);
        let variance = (self.squares - mean * self.sum).max(0.0) / (self.count - 1.0).max(1.0);
        let spread = Z * (variance / distinct.max(1) as f64).sqrt();
        Mean { mean, low: mean - spread, high: mean + spread }
    }
}

impl std::fmt::Display for Mean {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:.1} ({:.1} to {:.1})", self.mean, self.low, self.high)
    }
}
