//! AdamW: Adam with decoupled weight decay.

use parlour_game_core::simd::widest;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::matrix::share_of;

/// The decay rates of the running means of the gradient and of its square.
const BETAS: [f32; 2] = [0.9, 0.995];

/// Keeps a rarely used weight from leaping when it gets a gradient at last.
const EPSILON: f32 = 1e-7;

/// The learning rate rises over this many steps, while the running means settle.
const WARM_UP_STEPS: f32 = 20.0;

/// Fewer weights than this are not worth another thread.
const LEAST_SHARE: usize = 1 << 14;

/// The running means for one list of weights.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Adam {
    means: Vec<f32>,
    squares: Vec<f32>,
    steps: i32,
}

/// How far one step goes.
#[derive(Clone, Copy)]
pub(crate) struct StepSize {
    pub(crate) rate: f32,
    pub(crate) decay: f32,
    /// No weight grows past this, so that it still fits when it is quantized.
    pub(crate) limit: f32,
}

impl Adam {
    /// The `weights` have as many rows as there are `rates`, which multiply that of the step.
    pub(crate) fn step(
        &mut self,
        weights: &mut [f32],
        gradients: &[f32],
        size: StepSize,
        rates: &[f32],
    ) {
        self.means.resize(weights.len(), 0.0);
        self.squares.resize(weights.len(), 0.0);
        self.steps = self.steps.saturating_add(1);
        let [first, second] = BETAS.map(|beta| 1.0 - beta.powi(self.steps));
        let size =
            StepSize { rate: size.rate * (self.steps as f32 / WARM_UP_STEPS).min(1.0), ..size };
        let rate = size.rate * second.sqrt() / first;
        let width = weights.len() / rates.len();
        let rows = share_of(rates.len()).max(LEAST_SHARE.div_ceil(width));
        let share = rows * width;
        let moments = self.means.par_chunks_mut(share).zip(self.squares.par_chunks_mut(share));
        let parts = weights.par_chunks_mut(share).zip(gradients.par_chunks(share)).zip(moments);
        parts.zip(rates.par_chunks(rows)).for_each(
            |(((weights, gradients), (means, squares)), rates)| {
                widest(
                    #[inline(always)]
                    || {
                        for (row, own) in rates.iter().enumerate() {
                            let at = row * width..(row + 1) * width;
                            let moments = [&mut means[at.clone()], &mut squares[at.clone()]];
                            let sizes =
                                [own * rate, 1.0 - own * size.rate * size.decay, size.limit];
                            update(&mut weights[at.clone()], &gradients[at], moments, sizes);
                        }
                    },
                );
            },
        );
    }
}

#[inline(always)]
fn update(
    weights: &mut [f32],
    gradients: &[f32],
    [means, squares]: [&mut [f32]; 2],
    [rate, keep, limit]: [f32; 3],
) {
    let moments = means.iter_mut().zip(squares);
    for ((weight, &gradient), (mean, square)) in weights.iter_mut().zip(gradients).zip(moments) {
        // The tiny terms keep idle means from fading into slow subnormal numbers.
        *mean += (1.0 - BETAS[0]) * (gradient - *mean) + 1e-20;
        *square += (1.0 - BETAS[1]) * (gradient * gradient - *square) + 1e-24;
        let moved = *weight * keep - rate * *mean / (square.sqrt() + EPSILON);
        *weight = moved.max(-limit).min(limit);
    }
}
