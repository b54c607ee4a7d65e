//! The network in floats, as it is trained: forward and backward.

use parlour_game_ai::network::{BLOCK, Layer, Network};
use parlour_game_ai::self_play::Shape;
use parlour_game_core::Rng;
use serde::{Deserialize, Serialize};

use crate::matrix::{Matrix, Sparse};

/// The first layer's weights begin within this of 0. Much of what they begin with outlasts a run, and is then noise
/// between similar positions. So they are only large enough to tell the sums apart.
const FIRST_SPREAD: f32 = 0.004;

/// One layer's weights and biases, or their gradients.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Weights {
    pub(crate) matrix: Matrix,
    pub(crate) biases: Vec<f32>,
}

impl Weights {
    fn random(inputs: usize, outputs: usize, spread: f32, bias: f32, rng: &mut Rng) -> Self {
        let values = (0..inputs * outputs).map(|_| (2.0 * rng.fraction() - 1.0) * spread).collect();
        Self { matrix: Matrix { values, width: outputs }, biases: vec![bias; outputs] }
    }

    pub(crate) fn add(&mut self, other: &Self) {
        let add = |sums: &mut [f32], addends: &[f32]| {
            sums.iter_mut().zip(addends).for_each(|(sum, addend)| *sum += addend);
        };
        add(&mut self.matrix.values, &other.matrix.values);
        add(&mut self.biases, &other.biases);
    }

    fn apply(&self, inputs: &Sparse) -> Matrix {
        inputs.times(&self.matrix, Some(&self.biases))
    }

    fn gradient(&self, inputs: &Sparse, errors: &Matrix) -> Self {
        let inputs = inputs.transposed(self.matrix.height());
        Self { matrix: inputs.times(errors, None), biases: errors.total() }
    }

    /// The errors of this layer's inputs.
    fn backpropagate(&self, errors: &Matrix) -> Matrix {
        Sparse::of(errors).times(&self.matrix.transposed(), None)
    }
}

/// The input, hidden and output layers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Model(pub(crate) [Weights; 3]);

/// The activations of each layer for a batch.
pub(crate) struct Pass {
    sums: Matrix,
    products: Sparse,
    hidden: Matrix,
    pub(crate) outputs: Matrix,
}

impl Model {
    /// An untrained model, with each size rounded up to one that a network can have.
    pub(crate) fn new(shape: Shape, rng: &mut Rng) -> Self {
        let Shape { inputs, accumulator_width, hidden, outputs } = shape;
        let sums = accumulator_width.clamp(1, 1 << 14).next_multiple_of(2 * BLOCK);
        Self([
            Weights::random(inputs, sums, FIRST_SPREAD, 0.3, rng),
            Weights::random(sums / 2, hidden, (8.0 / sums as f32).sqrt(), 0.2, rng),
            Weights::random(hidden, outputs.next_multiple_of(BLOCK), 0.05, 0.0, rng),
        ])
    }

    /// The model that quantizes to `network` with no loss.
    pub(crate) fn of(network: &Network) -> Self {
        Self(network.to_floats().map(|(values, biases)| Weights {
            matrix: Matrix { values, width: biases.len() },
            biases,
        }))
    }

    /// The same function with room for at least `shape`. What is new has no effect until it learns.
    pub(crate) fn grown(&self, shape: Shape, rng: &mut Rng) -> Self {
        let own = self.shape();
        let mut grown = Self::new(self.shape_for(shape), rng);
        let [input, hidden, output] = &mut grown.0;
        // A sum stays in its half, to be multiplied with the same one as before.
        let keep_halves = |new: &mut [f32], old: Option<&[f32]>| {
            let half = own.accumulator_width / 2;
            for (side, new) in new.chunks_mut(new.len() / 2).enumerate() {
                match old {
                    Some(old) => new[..half].copy_from_slice(&old[side * half..][..half]),
                    None => new[..half].fill(0.0),
                }
            }
        };
        keep_halves(&mut input.biases, Some(&self.0[0].biases));
        let mut old_rows = self.0[0].matrix.rows();
        input.matrix.rows_mut().for_each(|row| keep_halves(row, old_rows.next()));
        for (new, old) in [hidden, output].into_iter().zip(&self.0[1..]) {
            new.matrix.values.fill(0.0);
            let rows = new.matrix.rows_mut().zip(old.matrix.rows());
            for (new, old) in rows.chain([(&mut new.biases[..], &old.biases[..])]) {
                new[..old.len()].copy_from_slice(old);
            }
        }
        grown
    }

    /// Its shape once it has grown to at least `shape`. The second layer stays as it is.
    pub(crate) fn shape_for(&self, shape: Shape) -> Shape {
        let own = self.shape();
        Shape {
            inputs: shape.inputs.max(own.inputs),
            accumulator_width: shape
                .accumulator_width
                .next_multiple_of(2 * BLOCK)
                .max(own.accumulator_width),
            outputs: shape.outputs.next_multiple_of(BLOCK).max(own.outputs),
            ..own
        }
    }

    pub(crate) fn shape(&self) -> Shape {
        Shape {
            inputs: self.0[0].matrix.height(),
            accumulator_width: self.0[0].matrix.width,
            hidden: self.0[1].biases.len(),
            outputs: self.0[2].biases.len(),
        }
    }

    /// Moves every weight this `share` of the way to that of `other`.
    pub(crate) fn approach(&mut self, other: &Self, share: f32) {
        let approach = |weights: &mut [f32], goals: &[f32]| {
            weights.iter_mut().zip(goals).for_each(|(it, goal)| *it += share * (goal - *it));
        };
        for (own, other) in self.0.iter_mut().zip(&other.0) {
            approach(&mut own.matrix.values, &other.matrix.values);
            approach(&mut own.biases, &other.biases);
        }
    }

    /// Goes on from the `sums` of the first layer's rows.
    pub(crate) fn forward(&self, mut sums: Matrix) -> Pass {
        for row in sums.rows_mut() {
            let biased = row.iter_mut().zip(&self.0[0].biases);
            biased.for_each(|(sum, bias)| *sum = (*sum + bias).clamp(0.0, 1.0));
        }
        let mut products = Matrix { values: Vec::new(), width: sums.width / 2 };
        for row in sums.rows() {
            let (left, right) = row.split_at(products.width);
            products.values.extend(left.iter().zip(right).map(|(a, b)| a * b));
        }
        let products = Sparse::of(&products);
        let mut hidden = self.0[1].apply(&products);
        hidden.values.iter_mut().for_each(|unit| *unit = unit.clamp(0.0, Network::CEILING));
        let outputs = self.0[2].apply(&Sparse::of(&hidden));
        Pass { sums, products, hidden, outputs }
    }

    /// From the `errors` of the outputs of a `pass`: those of its sums, and the later layers' gradients.
    pub(crate) fn backward(&self, pass: Pass, errors: &Matrix) -> (Matrix, [Weights; 2]) {
        let Pass { mut sums, products, hidden, .. } = pass;
        let clip_slope = |value: f32, top: f32| f32::from((value > 0.0) & (value < top));
        let mut hidden_errors = self.0[2].backpropagate(errors);
        for (error, &unit) in hidden_errors.values.iter_mut().zip(&hidden.values) {
            *error *= clip_slope(unit, Network::CEILING);
        }
        let product_errors = self.0[1].backpropagate(&hidden_errors);
        for (sums, errors) in sums.rows_mut().zip(product_errors.rows()) {
            let (left, right) = sums.split_at_mut(errors.len());
            for ((a, b), error) in left.iter_mut().zip(right).zip(errors) {
                (*a, *b) = (error * *b * clip_slope(*a, 1.0), error * *a * clip_slope(*b, 1.0));
            }
        }
        let gradients = [
            self.0[1].gradient(&products, &hidden_errors),
            self.0[2].gradient(&Sparse::of(&hidden), errors),
        ];
        (sums, gradients)
    }

    pub(crate) fn quantized(&self) -> Network {
        let layers = self
            .0
            .each_ref()
            .map(|layer| Layer { weights: &layer.matrix.values, biases: &layer.biases });
        Network::quantize(layers).expect("a model has the sizes of a network")
    }

    /// Whether it has the sizes of `network`.
    pub(crate) fn is_shaped_like(&self, network: &Network) -> bool {
        let shape = |Weights { matrix, biases }: &Weights| {
            [matrix.values.len(), matrix.width, biases.len()]
        };
        self.0.iter().map(shape).eq(Self::of(network).0.iter().map(shape))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::batch::tests::SHAPE;
    use crate::bit_matrix::BitMatrix;

    fn numbers(model: &Model) -> impl Iterator<Item = f32> {
        model.0.iter().flat_map(|layer| layer.matrix.values.iter().chain(&layer.biases)).copied()
    }

    #[test]
    fn a_model_that_has_grown_says_what_it_said_before() {
        let mut rng = Rng::new(4);
        let small = Model::new(SHAPE, &mut rng);
        let shape = Shape::new(256, 384, 128);
        let large = small.grown(shape, &mut rng);
        assert_eq!(large.shape(), shape);
        let outputs = |model: &Model, planes: &[u128]| {
            let mut inputs = BitMatrix::default();
            inputs.push_row(planes);
            model.forward(inputs.times(&model.0[0].matrix)).outputs.values
        };
        assert_eq!(outputs(&large, &[0xf0f, 0b101])[..64], outputs(&small, &[0xf0f]));
        assert_eq!(large.grown(SHAPE, &mut rng), large);
    }

    #[test]
    fn every_weight_and_bias_goes_its_share_of_the_way() {
        let mut rng = Rng::new(3);
        let (from, mut to) = (Model::new(SHAPE, &mut rng), Model::new(SHAPE, &mut rng));
        to.0.iter_mut().for_each(|layer| layer.biases.fill(1.0));
        let mut average = from.clone();
        average.approach(&to, 0.25);
        for ((from, to), average) in numbers(&from).zip(numbers(&to)).zip(numbers(&average)) {
            assert!((average - (0.75 * from + 0.25 * to)).abs() < 1e-6);
        }
    }
}
