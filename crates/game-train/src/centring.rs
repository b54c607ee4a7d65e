//! Learning as if each input had its mean taken off.
//!
//! Inputs are 0 or 1, and hundreds are on at a time. Adam moves all their weights the same way, so one step can push a
//! sum out of its range for every example, and there it never gets a gradient again. Most sums were lost like that
//! within a minute. With the means taken off, only the bias moves a sum for all examples at once.

use parlour_game_core::simd::widest;

use crate::model::Weights;

/// How often each input is on in a batch.
pub(crate) struct Centring(pub(crate) Vec<f32>);

impl Centring {
    /// Makes `gradient` that of the layer with centred inputs.
    pub(crate) fn centre(&self, Weights { matrix, biases }: &mut Weights) {
        widest(
            #[inline(always)]
            || {
                for (row, &mean) in matrix.rows_mut().zip(&self.0).filter(|it| *it.1 > 0.0) {
                    row.iter_mut().zip(&*biases).for_each(|(it, bias)| *it -= mean * bias);
                }
            },
        );
    }

    /// Lets `step` change the `layer` as one with centred inputs, whose biases are the mean sums.
    pub(crate) fn around(&self, layer: &mut Weights, step: impl FnOnce(&mut Weights)) {
        self.shift(layer, 1.0);
        step(layer);
        self.shift(layer, -1.0);
    }

    fn shift(&self, Weights { matrix, biases }: &mut Weights, sign: f32) {
        widest(
            #[inline(always)]
            || {
                for (row, &mean) in matrix.rows().zip(&self.0).filter(|it| *it.1 > 0.0) {
                    biases.iter_mut().zip(row).for_each(|(bias, it)| *bias += sign * mean * it);
                }
            },
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::matrix::Matrix;

    fn layer(values: [f32; 2], bias: f32) -> Weights {
        Weights { matrix: Matrix { values: values.into(), width: 1 }, biases: vec![bias] }
    }

    #[test]
    fn an_input_that_is_always_on_learns_nothing_and_no_weight_moves_the_mean_sum() {
        let centring = Centring(vec![1.0, 0.25]);
        let mut gradient = layer([2.0, 1.0], 2.0);
        centring.centre(&mut gradient);
        assert_eq!(gradient, layer([0.0, 0.5], 2.0));
        let mut weights = layer([0.5, 0.0], 0.0);
        centring.around(&mut weights, |it| it.matrix.values[1] = 2.0);
        assert_eq!(weights, layer([0.5, 2.0], -0.5));
    }
}
