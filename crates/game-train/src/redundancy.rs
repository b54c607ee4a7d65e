//! A learning rate for each input, which is lower the more other inputs say the same.
//!
//! The levels of one number go on and off together, so under Adam a number with twenty of them would learn twenty times
//! as loudly as one bit of a set, and drown it in its noise.

use parlour_game_core::simd::widest;
use serde::{Deserialize, Serialize};

use crate::bit_matrix::BitMatrix;

/// It is measured again after this many steps, and moves this share of the way to the new figure.
const PERIOD: u32 = 128;
const SMOOTHING: f32 = 0.3;

/// An input that is on, or off, in less than this share of a batch has no correlation to speak of.
const RARE: f32 = 0.005;

/// A smaller squared correlation is taken for chance.
const LEAST_CORRELATION: f32 = 0.05;

/// For each input, the sum of its squared correlations with all, itself included.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Redundancy {
    sums: Vec<f32>,
    steps_left: u32,
}

impl Redundancy {
    /// Takes in a batch of `inputs` with their `means`, and returns what multiplies each one's rate.
    pub(crate) fn rates(&mut self, inputs: &BitMatrix, means: &[f32]) -> Vec<f32> {
        if self.steps_left == 0 {
            let now = measure(inputs, means);
            self.sums.extend(&now[self.sums.len()..]);
            self.sums.iter_mut().zip(now).for_each(|(sum, now)| *sum += SMOOTHING * (now - *sum));
            self.steps_left = PERIOD;
        }
        self.steps_left -= 1;
        self.sums.iter().map(|sum| sum.recip()).collect()
    }
}

fn measure(inputs: &BitMatrix, means: &[f32]) -> Vec<f32> {
    let is_common = |&input: &usize| (RARE..1.0 - RARE).contains(&means[input]);
    let (by_input, rows) = (inputs.transposed(means.len()), inputs.height());
    let examples_with = |input: usize| {
        let mut bits = vec![0u64; rows.div_ceil(64)];
        by_input.row(input).iter().for_each(|&row| bits[usize::from(row) / 64] |= 1 << (row % 64));
        (input, bits)
    };
    let columns: Vec<_> = (0..means.len()).filter(is_common).map(examples_with).collect();
    let mut sums = vec![1.0; means.len()];
    let variance = |input: usize| means[input] * (1.0 - means[input]);
    widest(
        #[inline(always)]
        || {
            for (index, (one, bits)) in columns.iter().enumerate() {
                for (other, others) in &columns[..index] {
                    let both: u32 =
                        bits.iter().zip(others).map(|(a, b)| (a & b).count_ones()).sum();
                    let covariance = both as f32 / rows as f32 - means[*one] * means[*other];
                    let square = covariance * covariance / (variance(*one) * variance(*other));
                    if square > LEAST_CORRELATION {
                        sums[*one] += square;
                        sums[*other] += square;
                    }
                }
            }
        },
    );
    sums
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn inputs_that_say_the_same_share_one_rate() {
        let mut inputs = BitMatrix::default();
        [0b0000, 0b0111, 0b1000, 0b1111].iter().for_each(|&row| inputs.push_row(&[row]));
        let rates = Redundancy::default().rates(&inputs, &inputs.means(5));
        assert_eq!(rates, [1.0 / 3.0, 1.0 / 3.0, 1.0 / 3.0, 1.0, 1.0]);
    }
}
