//! Fitting a model to examples.

use parlour_game_ai::network::Network;
use parlour_game_ai::self_play::Example;
use parlour_game_core::Rng;
use rayon::prelude::*;

use crate::batch::Batch;
use crate::model::Model;
use crate::optimizer::{Adam, StepSize};

/// A step learns from this many examples, which the threads share.
const STEP: usize = 1024;

/// More threads than this would spend longer adding their gradients than they save.
const MAX_THREADS: usize = 8;

/// Pulls each layer's weights toward 0, so that what only a few examples suggest is forgotten.
const WEIGHT_DECAY: [f32; 3] = [0.3, 0.1, 0.1];

/// The learning rate rises over this many steps, while Adam's moments settle.
const WARM_UP_STEPS: f32 = 20.0;

/// Share of the examples, and of the learning rate, used to fine-tune after quantization.
const FINE_TUNING_SHARE: f32 = 0.1;

/// One spell of learning.
#[derive(Clone, Copy)]
pub(crate) struct Lesson<'a> {
    /// Gives a random example.
    pub(crate) draw: &'a (dyn Fn(&mut Rng) -> Example + Sync),
    pub(crate) examples: usize,
    /// The highest learning rate, from which it falls to 0.
    pub(crate) rate: f32,
    /// Multiplies the weight decay.
    pub(crate) decay: f32,
}

impl Lesson<'_> {
    pub(crate) fn teach(self, model: &mut Model, rng: &mut Rng) {
        self.descend(model, false, rng);
    }

    /// The network that is most like `model`.
    pub(crate) fn quantize(self, model: &Model, rng: &mut Rng) -> Network {
        // Quantization hurts the later layers most, so they are frozen and the first adapts to them.
        let mut quantized = Model::of(&model.quantized());
        let examples = (self.examples as f32 * FINE_TUNING_SHARE) as usize;
        Self { examples, rate: self.rate * FINE_TUNING_SHARE, ..self }.descend(
            &mut quantized,
            true,
            rng,
        );
        quantized.quantized()
    }

    fn descend(&self, model: &mut Model, is_quantized: bool, rng: &mut Rng) {
        let mut optimizers: [[Adam; 2]; 3] = Default::default();
        let limits = [4.0, 127.0 / Network::WEIGHT_SCALES[0], 127.0 / Network::WEIGHT_SCALES[1]];
        let threads = rayon::current_num_threads().min(MAX_THREADS);
        let steps = self.examples.div_ceil(STEP);
        for step in 0..steps {
            let seeds: Vec<u64> = (0..threads).map(|_| rng.next_u64()).collect();
            let batch_gradients = |&seed: &u64| {
                let mut rng = Rng::new(seed);
                Batch::new((0..STEP / threads).map(|_| (self.draw)(&mut rng)).collect())
                    .gradients(model)
            };
            let mut parts: Vec<_> = seeds.par_iter().map(batch_gradients).collect();
            let mut gradients = parts.remove(0);
            for part in parts {
                gradients.iter_mut().zip(&part).for_each(|(sum, addend)| sum.add(addend));
            }
            let rate = self.rate
                * (1.0 - step as f32 / steps as f32)
                * ((step + 1) as f32 / WARM_UP_STEPS).min(1.0);
            for (n, (layer, [weights, biases])) in
                model.0.iter_mut().zip(&mut optimizers).enumerate()
            {
                let size = StepSize { rate, decay: WEIGHT_DECAY[n] * self.decay, limit: limits[n] };
                if n == 0 || !is_quantized {
                    weights.step(&mut layer.matrix.values, &gradients[n].matrix.values, size);
                }
                biases.step(
                    &mut layer.biases,
                    &gradients[n].biases,
                    StepSize { decay: 0.0, limit: 16.0, ..size },
                );
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::batch::tests::{SHAPE, example};

    #[test]
    fn learning_lowers_the_loss_and_survives_quantization() {
        let mut rng = Rng::new(2);
        let mut model = Model::new(SHAPE, &mut rng);
        let unseen = Batch::new((0..500).map(|_| example(&mut rng)).collect());
        let before = unseen.loss(&model);
        let lesson = Lesson { draw: &example, examples: 100_000, rate: 0.01, decay: 1.0 };
        lesson.teach(&mut model, &mut rng);
        let network = lesson.quantize(&model, &mut rng);
        assert!(Model::of(&network).quantized() == network);
        let after = unseen.loss(&Model::of(&network));
        assert!(after.value < before.value / 10.0, "{before:?} -> {after:?}");
        assert!(after.policy < before.policy / 10.0, "{before:?} -> {after:?}");
    }
}
