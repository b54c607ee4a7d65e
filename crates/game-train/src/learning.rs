//! Fitting a model to examples.

use parlour_game_ai::self_play::Example;
use parlour_game_core::Rng;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::batch::Batch;
use crate::centring::Centring;
use crate::model::{Model, Weights};
use crate::optimizer::{Adam, StepSize};
use crate::redundancy::Redundancy;

/// A step learns from this many examples, which the threads share.
const STEP: usize = 1024;

/// Pulls each layer's weights toward 0, so that what only a few examples suggest is forgotten.
const WEIGHT_DECAY: [f32; 3] = [0.3, 0.1, 0.1];

/// No weight, and no bias, grows past these, so that the sums of inference do not overflow.
const LIMITS: (f32, f32) = (4.0, 16.0);

/// The average takes in the model after this many steps.
const AVERAGING_STEPS: usize = 4;

/// How one spell of learning goes.
#[derive(Clone, Copy)]
pub(crate) struct Lesson {
    pub(crate) rate: f32,
    /// Multiplies the weight decay.
    pub(crate) decay: f32,
    pub(crate) auxiliary_weight: f32,
    /// The average goes back over about this many such spells.
    pub(crate) averaged_lessons: f32,
}

/// All that learning carries from one step to the next.
#[derive(Serialize, Deserialize)]
pub(crate) struct Learner {
    pub(crate) model: Model,
    /// The moving average of the model, which has less noise. The weights are made from it.
    pub(crate) average: Model,
    /// For each layer, that of its weights and that of its biases.
    optimizers: [[Adam; 2]; 3],
    redundancy: Redundancy,
}

impl Learner {
    pub(crate) fn new(model: Model) -> Self {
        Self {
            average: model.clone(),
            model,
            optimizers: Default::default(),
            redundancy: Redundancy::default(),
        }
    }

    /// Learns from this `count` of examples, each of which `draw` picks at random.
    pub(crate) fn learn(
        &mut self,
        lesson: Lesson,
        count: usize,
        draw: &(dyn Fn(&mut Rng) -> Example + Sync),
        rng: &mut Rng,
    ) {
        let steps = count.div_ceil(STEP * AVERAGING_STEPS);
        let share = 1.0 / (steps as f32 * lesson.averaged_lessons).max(1.0);
        for _ in 0..steps {
            for _ in 0..AVERAGING_STEPS {
                let seed = rng.next_u64();
                let examples =
                    (0..STEP).into_par_iter().map(|n| draw(&mut Rng::stream(seed, n as u64)));
                self.step(lesson, examples.collect());
            }
            self.average.approach(&self.model, share);
        }
    }

    /// Learns from each of `examples` once, in about equal steps.
    pub(crate) fn learn_once(&mut self, lesson: Lesson, mut examples: Vec<Example>) {
        for steps_left in (1..=examples.len().div_ceil(STEP)).rev() {
            let batch = examples.split_off(examples.len() - examples.len() / steps_left);
            self.step(lesson, batch);
        }
        self.average.approach(&self.model, 1.0 / lesson.averaged_lessons.max(1.0));
    }

    fn step(&mut self, lesson: Lesson, examples: Vec<Example>) {
        let batch = Batch::new(examples, lesson.auxiliary_weight);
        let mut gradients = batch.gradients(&self.model);
        let centring = Centring(batch.inputs.means(self.model.shape().inputs));
        centring.centre(&mut gradients[0]);
        let input_rates = self.redundancy.rates(&batch.inputs, &centring.0);
        let mut step = |n: usize, layer: &mut Weights| {
            let rates = if n == 0 { &input_rates } else { &vec![1.0; layer.matrix.height()] };
            let [weights, biases] = &mut self.optimizers[n];
            let decay = WEIGHT_DECAY[n] * lesson.decay;
            let size = StepSize { rate: lesson.rate, decay, limit: LIMITS.0 };
            weights.step(&mut layer.matrix.values, &gradients[n].matrix.values, size, rates);
            let size = StepSize { decay: 0.0, limit: LIMITS.1, ..size };
            biases.step(&mut layer.biases, &gradients[n].biases, size, &[1.0]);
        };
        let [input, hidden, output] = &mut self.model.0;
        centring.around(input, |layer| step(0, layer));
        input.biases.iter_mut().for_each(|bias| *bias = bias.clamp(-LIMITS.1, LIMITS.1));
        step(1, hidden);
        step(2, output);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::batch::tests::{SHAPE, example};

    const LESSON: Lesson =
        Lesson { rate: 0.01, decay: 1.0, auxiliary_weight: 0.5, averaged_lessons: 0.2 };

    #[test]
    fn learning_lowers_every_loss_and_survives_quantization() {
        let mut rng = Rng::new(2);
        let mut learner = Learner::new(Model::new(SHAPE, &mut rng));
        let unseen = Batch::new((0..500).map(|_| example(&mut rng)).collect(), 1.0);
        let before = unseen.loss(&learner.average);
        (0..2).for_each(|_| learner.learn(LESSON, 50_000, &example, &mut rng));
        let network = learner.average.quantized();
        assert!(Model::of(&network).quantized() == network);
        let after = unseen.loss(&Model::of(&network));
        assert!(after.value < before.value / 10.0, "{before:?} -> {after:?}");
        assert!(after.policy < before.policy / 10.0, "{before:?} -> {after:?}");
        assert!(after.auxiliary < before.auxiliary / 10.0, "{before:?} -> {after:?}");
    }

    #[test]
    fn a_learner_that_was_saved_goes_on_as_if_it_had_not_stopped() {
        let mut learner = Learner::new(Model::new(SHAPE, &mut Rng::new(2)));
        learner.learn(LESSON, 1, &example, &mut Rng::new(3));
        let mut restored: Learner =
            postcard::from_bytes(&postcard::to_stdvec(&learner).unwrap()).unwrap();
        let mut afresh = Learner::new(learner.model.clone());
        for it in [&mut learner, &mut restored, &mut afresh] {
            it.learn(LESSON, 1, &example, &mut Rng::new(4));
        }
        assert!(restored.model == learner.model && afresh.model != learner.model);
    }
}
