//! Fitting a model to samples.

use std::fmt;

use anyhow::Result;
use parlour_game_ai::network::{Encoded, Network, PLANE_BITS, softmax};
use parlour_game_core::Rng;
use rayon::prelude::*;

use crate::matrix::{Matrix, Sparse};
use crate::model::{Model, Weights};
use crate::optimizer::{Adam, StepSize};
use crate::record::Sample;
use crate::trainable::Trainable;

/// A step learns from this many batches, which threads can share, of this many samples.
const BATCHES: usize = 2;
const BATCH: usize = 512;

/// How much the value counts beside the choice of move. They share one small layer, and the
/// search needs the value more.
const VALUE_WEIGHT: f32 = 6.0;

/// Pulls each layer's weights toward 0, so that what only a few samples suggest is forgotten.
const WEIGHT_DECAY: [f32; 3] = [0.3, 0.1, 0.1];

/// The learning rate rises over this many steps, while Adam's moments settle.
const WARM_UP_STEPS: f32 = 20.0;

/// How far the model is from the targets, as Kullback-Leibler divergences.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Loss {
    pub(crate) value: f32,
    pub(crate) policy: f32,
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "value {:.4}, policy {:.4}", self.value, self.policy)
    }
}

/// Share of the samples, and of the learning rate, used to fine-tune after quantization.
const FINE_TUNING_SHARE: f32 = 0.1;

/// Trains on draws from `samples`, at a rate that falls to 0, and returns the quantized network.
pub(crate) fn fit<G: Trainable<N>, const N: usize>(
    model: &mut Model,
    samples: &[Sample<G, N>],
    count: usize,
    rate: f32,
    rng: &mut Rng,
) -> Result<Network> {
    gradient_descent(model, samples, count, rate, false, rng);
    // Quantization hurts the later layers most, so they are frozen and the first adapts to them.
    let mut quantized = Model::of(&model.quantized()?);
    gradient_descent(
        &mut quantized,
        samples,
        (count as f32 * FINE_TUNING_SHARE) as usize,
        rate * FINE_TUNING_SHARE,
        true,
        rng,
    );
    quantized.quantized()
}

fn gradient_descent<G: Trainable<N>, const N: usize>(
    model: &mut Model,
    samples: &[Sample<G, N>],
    count: usize,
    rate: f32,
    is_quantized: bool,
    rng: &mut Rng,
) {
    let mut optimizers: [[Adam; 2]; 3] = Default::default();
    let limits = [4.0, 127.0 / Network::WEIGHT_SCALES[0], 127.0 / Network::WEIGHT_SCALES[1]];
    let steps = count.div_ceil(BATCHES * BATCH);
    for step in 0..steps {
        let seeds: [u64; BATCHES] = std::array::from_fn(|_| rng.next_u64());
        let batch_gradients = |&seed: &u64| {
            let mut rng = Rng::new(seed);
            let draw = |_| (&samples[rng.below(samples.len())], rng.below(G::SYMMETRIES));
            Batch::new((0..BATCH).map(draw)).gradients(model)
        };
        let mut parts: Vec<_> = seeds.par_iter().map(batch_gradients).collect();
        let mut gradients = parts.remove(0);
        for part in parts {
            gradients.iter_mut().zip(&part).for_each(|(sum, addend)| sum.add(addend));
        }
        let rate = rate
            * (1.0 - step as f32 / steps as f32)
            * ((step + 1) as f32 / WARM_UP_STEPS).min(1.0);
        for (n, (layer, [weights, biases])) in model.0.iter_mut().zip(&mut optimizers).enumerate() {
            let size = StepSize {
                rate,
                decay: WEIGHT_DECAY[n] * G::HYPERPARAMETERS.decay,
                limit: limits[n],
            };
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

/// The mean loss on `samples`.
pub(crate) fn loss<G: Trainable<N>, const N: usize>(
    model: &Model,
    samples: &[Sample<G, N>],
) -> Loss {
    let mut loss = Loss::default();
    for samples in samples.chunks(BATCH) {
        let batch = Batch::new(samples.iter().map(|sample| (sample, 0)));
        batch.errors(&model.forward(&batch.inputs).outputs, Some(&mut loss));
    }
    let count = samples.len().max(1) as f32;
    Loss { value: loss.value / count, policy: loss.policy / count }
}

struct Batch<const N: usize> {
    inputs: Sparse,
    /// In the order of the outputs, with the number of players.
    values: Vec<([f32; N], usize)>,
    value_bias: Vec<[f32; N]>,
    /// The terms and the target of every legal move, and how many each sample has.
    terms: Vec<[u16; 4]>,
    shares: Vec<f32>,
    counts: Vec<usize>,
}

impl<const N: usize> Batch<N> {
    fn new<'a, G: Trainable<N>>(samples: impl Iterator<Item = (&'a Sample<G, N>, usize)>) -> Self {
        let (inputs, values, value_bias, terms, shares, counts) = Default::default();
        let mut batch = Self { inputs, values, value_bias, terms, shares, counts };
        let mut encoded = Encoded::default();
        let mut share_of = vec![0.0; 1 << 16];
        for (sample, symmetry) in samples {
            encoded.set(&sample.position, symmetry);
            let on = encoded.planes.iter().enumerate().flat_map(|(plane, &bits)| {
                let rest =
                    std::iter::successors(Some(bits), |bits| Some(bits & bits.wrapping_sub(1)));
                rest.take_while(|&bits| bits != 0)
                    .map(move |bits| (plane * PLANE_BITS) as u32 + bits.trailing_zeros())
            });
            batch.inputs.push_row(on.map(|input| (input, 1.0)));
            let first = encoded.first_seat;
            let seats = sample.position.seats();
            batch.values.push((std::array::from_fn(|n| sample.values[(first + n) % seats]), seats));
            batch.value_bias.push(std::array::from_fn(|n| encoded.value_bias[(first + n) % seats]));
            for &(code, share) in &sample.policy {
                share_of[usize::from(code)] += f32::from(share);
            }
            // The epsilon keeps the sum above 0 if no move of the target is among the candidates.
            let shares = encoded.moves.iter().map(|&code| share_of[usize::from(code)] + 1e-3);
            let total: f32 = shares.clone().sum();
            batch.shares.extend(shares.map(|share| share / total));
            sample.policy.iter().for_each(|&(code, _)| share_of[usize::from(code)] = 0.0);
            batch.terms.extend(&encoded.terms);
            batch.counts.push(encoded.terms.len());
        }
        batch
    }

    fn gradients(&self, model: &Model) -> [Weights; 3] {
        let pass = model.forward(&self.inputs);
        let errors = self.errors(&pass.outputs, None);
        model.backward(&self.inputs, pass, &errors)
    }

    /// The gradient of the mean loss by each output. The loss itself is added to `loss`.
    fn errors(&self, outputs: &Matrix, mut loss: Option<&mut Loss>) -> Matrix {
        let mut errors = Matrix::zeros(self.counts.len(), outputs.width);
        let scale = 1.0 / self.counts.len() as f32;
        let mut first = 0;
        let mut probabilities = Vec::new();
        for (sample, (outputs, errors)) in outputs.rows().zip(errors.rows_mut()).enumerate() {
            let moves = first..first + self.counts[sample];
            first = moves.end;
            let terms = &self.terms[moves.clone()];
            let shares = &self.shares[moves];
            let mut values: [f32; N] =
                std::array::from_fn(|n| outputs[n] + self.value_bias[sample][n]);
            let (targets, seats) = &self.values[sample];
            softmax(&mut values[..*seats]);
            for n in 0..*seats {
                errors[n] = (values[n] - targets[n]) * scale * VALUE_WEIGHT;
            }
            probabilities.clear();
            probabilities.extend(
                terms
                    .iter()
                    .map(|terms| terms.iter().map(|&n| outputs[usize::from(n)]).sum::<f32>()),
            );
            softmax(&mut probabilities);
            for ((terms, probability), share) in terms.iter().zip(&probabilities).zip(shares) {
                terms.iter().for_each(|&n| errors[usize::from(n)] += (probability - share) * scale);
            }
            if let Some(loss) = &mut loss {
                loss.value += divergence(&targets[..*seats], &values);
                loss.policy += divergence(shares, &probabilities);
            }
        }
        errors
    }
}

fn divergence(targets: &[f32], probabilities: &[f32]) -> f32 {
    let terms = targets.iter().zip(probabilities).filter(|&(&target, _)| target != 0.0);
    terms.map(|(target, probability)| target * (target.abs() / probability).ln()).sum()
}

#[cfg(test)]
mod tests {
    use parlour_game_ai::graph::Candidates;
    use parlour_game_ai::network::Inference;
    use parlour_quoridor::Quoridor;

    use super::*;
    use crate::self_play;

    fn model_and_samples() -> (Model, Vec<Sample<Quoridor, 2>>) {
        let mut rng = Rng::new(1);
        let model = Model::new::<Quoridor>(128, 64, &mut rng);
        let pool =
            self_play::Pool { champion: model.quantized().unwrap().into(), earlier: Vec::new() };
        let game = |_| self_play::play::<Quoridor, 2>(&pool, 30, &mut rng).unwrap();
        (model, (0..4).map(game).flat_map(|record| record.samples().unwrap()).collect())
    }

    #[test]
    fn each_layers_gradient_is_the_slope_of_the_loss() {
        let (model, samples) = model_and_samples();
        let gradients = Batch::new(samples.iter().map(|sample| (sample, 0))).gradients(&model);
        for (layer, gradient) in gradients.iter().enumerate() {
            let values = gradient.matrix.values.iter().chain(&gradient.biases);
            let slope = values.clone().map(|value| value * value).sum::<f32>().sqrt();
            let loss_after = |step: f32| {
                let mut moved = model.clone();
                let Weights { matrix, biases } = &mut moved.0[layer];
                for (weight, value) in matrix.values.iter_mut().chain(biases).zip(values.clone()) {
                    *weight += step * value / slope;
                }
                let Loss { value, policy } = loss(&moved, &samples);
                VALUE_WEIGHT * value + policy
            };
            let measured = (loss_after(0.01) - loss_after(-0.01)) / 0.02;
            assert!((measured / slope - 1.0).abs() < 0.05, "layer {layer}: {measured}, {slope}");
        }
    }

    #[test]
    fn training_lowers_the_loss_and_survives_quantization() {
        let (mut model, samples) = model_and_samples();
        let before = loss(&model, &samples);
        let network = fit(&mut model, &samples, 30_000, 0.01, &mut Rng::new(2)).unwrap();
        let after = loss(&model, &samples);
        assert!(after.value < before.value / 2.0, "{before} -> {after}");
        assert!(after.policy < before.policy * 0.7, "{before} -> {after}");

        let model = Model::of(&network);
        assert!(model.quantized().unwrap() == network);
        let fine_tuned = loss(&model, &samples);
        assert!(fine_tuned.value < after.value * 1.05, "{after} -> {fine_tuned}");
        let mut inference = Inference::<2>::new(network.into());
        let batch = Batch::new(samples.iter().map(|sample| (sample, 0)));
        for (sample, outputs) in samples.iter().zip(model.forward(&batch.inputs).outputs.rows()) {
            let mut exact = [outputs[0], outputs[1]];
            softmax(&mut exact);
            let mover = parlour_game_core::Game::actor(&sample.position).player().unwrap();
            let quantized = inference.evaluate(&sample.position, &mut Candidates::default());
            assert!((quantized[mover.index()] - exact[0]).abs() < 0.02, "{quantized:?}, {exact:?}");
        }
    }
}
