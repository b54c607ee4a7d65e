//! A batch of examples, and the loss of a model on it.

use parlour_game_ai::network::softmax;
use parlour_game_ai::self_play::{Example, Head, PolicyTarget};
use parlour_game_core::simd::widest;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::bit_matrix::BitMatrix;
use crate::matrix::{Matrix, share_of};
use crate::model::{Model, Weights};

/// How much the value counts beside the choice of move. They share one small layer, and the
/// search needs the value more.
const VALUE_WEIGHT: f32 = 6.0;

/// Makes a squared error about as steep as the divergence of two shares near a half.
const LINEAR_WEIGHT: f32 = 0.25;

/// An auxiliary error counts as no more than this, so that a target of the wrong size does little harm.
const MAX_AUXILIARY_ERROR: f32 = 3.0;

/// How far a model is from the targets: a Kullback-Leibler divergence, or a squared error.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Loss {
    /// Of who wins.
    pub value: f32,
    /// Of the choice of move.
    pub policy: f32,
    /// Of the auxiliary targets together.
    pub auxiliary: f32,
}

pub(crate) struct Batch {
    pub(crate) inputs: BitMatrix,
    examples: Vec<Example>,
    auxiliary_weight: f32,
}

impl Batch {
    pub(crate) fn new(examples: Vec<Example>, auxiliary_weight: f32) -> Self {
        let mut inputs = BitMatrix::default();
        widest(
            #[inline(always)]
            || examples.iter().for_each(|example| inputs.push_row(&example.planes)),
        );
        Self { inputs, examples, auxiliary_weight }
    }

    pub(crate) fn gradients(&self, model: &Model) -> [Weights; 3] {
        let mut sums = self.inputs.times(&model.0[0].matrix);
        let width = sums.width;
        let share = share_of(self.examples.len());
        // Each thread takes its examples through the later layers, and turns their sums into errors.
        let parts = sums.values.par_chunks_mut(share * width).zip(self.examples.par_chunks(share));
        let later = parts.map(|(sums, examples)| {
            let pass = model.forward(Matrix { values: sums.to_vec(), width });
            let errors = self.errors(examples, &pass.outputs, None);
            let (errors, gradients) = model.backward(pass, &errors);
            sums.copy_from_slice(&errors.values);
            gradients
        });
        let add = |mut total: [Weights; 2], part: [Weights; 2]| {
            total.iter_mut().zip(&part).for_each(|(total, part)| total.add(part));
            total
        };
        let (later, transposed) = rayon::join(
            || later.reduce_with(add).expect("a batch has examples"),
            || self.inputs.transposed(model.shape().inputs),
        );
        let [hidden, output] = later;
        [Weights { matrix: transposed.times(&sums), biases: sums.total() }, hidden, output]
    }

    /// The mean over the examples.
    pub(crate) fn loss(&self, model: &Model) -> Loss {
        let mut loss = Loss::default();
        let pass = model.forward(self.inputs.times(&model.0[0].matrix));
        self.errors(&self.examples, &pass.outputs, Some(&mut loss));
        loss
    }

    /// The gradient of the mean loss by each output of some `examples`. The loss itself is added to `loss`.
    fn errors(
        &self,
        examples: &[Example],
        outputs: &Matrix,
        mut loss: Option<&mut Loss>,
    ) -> Matrix {
        let mut errors = Matrix::zeros(examples.len(), outputs.width);
        let scale = 1.0 / self.examples.len() as f32;
        let (mut probabilities, mut slopes) = (Vec::new(), Vec::new());
        for (example, (outputs, errors)) in
            examples.iter().zip(outputs.rows().zip(errors.rows_mut()))
        {
            let Example { head, values: targets, value_bias, terms, .. } = example;
            let mut values = *value_bias;
            values.iter_mut().zip(outputs).for_each(|(value, output)| *value += output);
            let (count, weight) = match *head {
                Head::Softmax(count) => {
                    softmax(&mut values[..count]);
                    (count, 1.0)
                }
                Head::Linear => (1, LINEAR_WEIGHT),
                Head::Unused => (0, 0.0),
            };
            for n in 0..count {
                errors[n] = (values[n] - targets[n]) * weight * scale * VALUE_WEIGHT;
            }

            let mut squares = 0.0;
            for (n, target) in (example.first_auxiliary..).zip(&example.auxiliary) {
                let error = (outputs[n] - target).clamp(-MAX_AUXILIARY_ERROR, MAX_AUXILIARY_ERROR);
                errors[n] = error * scale * self.auxiliary_weight;
                squares += error * error;
            }

            let score =
                |terms: &[u16; 4]| terms.iter().map(|&n| outputs[usize::from(n)]).sum::<f32>();
            probabilities.clear();
            probabilities.extend(terms.iter().map(score));
            softmax(&mut probabilities);
            let policy_loss =
                policy_errors(&example.policy, &probabilities, &mut slopes, loss.is_some());
            for (terms, slope) in terms.iter().zip(&slopes) {
                terms.iter().for_each(|&n| errors[usize::from(n)] += slope * scale);
            }

            if let Some(loss) = &mut loss {
                loss.value += scale
                    * match head {
                        Head::Softmax(_) => divergence(&targets[..count], &values),
                        Head::Linear => weight * (values[0] - targets[0]).powi(2) / 2.0,
                        Head::Unused => 0.0,
                    };
                loss.policy += scale * policy_loss;
                loss.auxiliary += scale * squares / 2.0;
            }
        }
        errors
    }
}

/// Fills `slopes` with the gradient of the loss by each move's score, and returns that loss if it `is_wanted`.
fn policy_errors(
    target: &PolicyTarget,
    probabilities: &[f32],
    slopes: &mut Vec<f32>,
    is_wanted: bool,
) -> f32 {
    slopes.clear();
    match target {
        PolicyTarget::Shares(shares) => {
            // The epsilon keeps the sum above 0 if no move of the target is among the candidates.
            let total: f32 = shares.iter().map(|share| share + 1e-8).sum();
            slopes.extend(shares.iter().map(|share| (share + 1e-8) / total));
            let loss = if is_wanted { divergence(slopes, probabilities) } else { 0.0 };
            slopes
                .iter_mut()
                .zip(probabilities)
                .for_each(|(it, probability)| *it = probability - *it);
            loss
        }
        PolicyTarget::Rewards { rewards, temperature, power } => {
            let costs = probabilities.iter().zip(rewards);
            slopes
                .extend(costs.map(|(probability, reward)| temperature * probability.ln() - reward));
            let loss = slopes
                .iter()
                .zip(probabilities)
                .map(|(cost, probability)| cost * probability)
                .sum();
            let weights: Vec<f32> = probabilities.iter().map(|it| it.powf(*power)).collect();
            let weighted: f32 = slopes.iter().zip(&weights).map(|(cost, it)| cost * it).sum();
            let mean = weighted / weights.iter().sum::<f32>();
            slopes.iter_mut().zip(weights).for_each(|(it, weight)| *it = weight * (*it - mean));
            loss
        }
    }
}

fn divergence(targets: &[f32], probabilities: &[f32]) -> f32 {
    let terms = targets.iter().zip(probabilities).filter(|&(&target, _)| target != 0.0);
    terms.map(|(target, probability)| target * (target.abs() / probability).ln()).sum()
}

#[cfg(test)]
pub(crate) mod tests {
    use parlour_game_ai::self_play::Shape;
    use parlour_game_core::Rng;

    use super::*;

    pub(crate) const SHAPE: Shape = Shape::new(128, 128, 18);

    /// The lowest bit says who wins, or what is scored, the next two which move is best, and the next
    /// an auxiliary target.
    pub(crate) fn example(rng: &mut Rng) -> Example {
        let bits = rng.next_u64() & 0xffff;
        let won = (bits & 1) as f32;
        let best: Vec<f32> = (0..4).map(|mv| f32::from(mv == bits >> 1 & 3)).collect();
        Example {
            planes: vec![bits.into()],
            head: if bits >> 8 & 1 == 0 { Head::Softmax(2) } else { Head::Linear },
            values: [won, 1.0 - won, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0],
            value_bias: [0.1; _],
            terms: (0..4).map(|mv| [9 + mv, 13 + mv % 2, 8, 8]).collect(),
            policy: match bits >> 9 & 1 {
                0 => PolicyTarget::Shares(best),
                _ => PolicyTarget::Rewards {
                    rewards: best.iter().map(|it| it - 1.0).collect(),
                    temperature: 0.1,
                    power: 1.0,
                },
            },
            first_seat: 0,
            auxiliary: vec![(bits >> 3 & 1) as f32, -1.0],
            first_auxiliary: 16,
        }
    }

    #[test]
    fn each_layers_gradient_is_the_slope_of_the_loss() {
        let mut rng = Rng::new(1);
        let model = Model::new(SHAPE, &mut rng);
        let batch = Batch::new((0..100).map(|_| example(&mut rng)).collect(), 0.5);
        for (layer, gradient) in batch.gradients(&model).iter().enumerate() {
            let values = gradient.matrix.values.iter().chain(&gradient.biases);
            let slope = values.clone().map(|value| value * value).sum::<f32>().sqrt();
            let loss_after = |step: f32| {
                let mut moved = model.clone();
                let Weights { matrix, biases } = &mut moved.0[layer];
                for (weight, value) in matrix.values.iter_mut().chain(biases).zip(values.clone()) {
                    *weight += step * value / slope;
                }
                let Loss { value, policy, auxiliary } = batch.loss(&moved);
                VALUE_WEIGHT * value + policy + 0.5 * auxiliary
            };
            let measured = (loss_after(0.01) - loss_after(-0.01)) / 0.02;
            assert!((measured / slope - 1.0).abs() < 0.05, "layer {layer}: {measured}, {slope}");
        }
    }
}
