//! A network's weights, as the integers that inference uses.

use super::dense::Dense;

/// The sums and the outputs of every layer come in multiples of this.
pub const BLOCK: usize = 64;

/// What 1.0 is in the sum of the input rows, and in every weight.
pub(super) const WEIGHT_SCALE: i16 = 1024;

/// What 1.0 is between layers.
pub(super) const ACTIVATION_SCALE: i16 = 4096;

/// What 1.0 is in the biases and the sums of the later layers.
pub(super) const DENSE_SCALE: f32 = WEIGHT_SCALE as f32 * ACTIVATION_SCALE as f32;

/// The most inputs or outputs of a layer.
const MAX_WIDTH: usize = 1 << 14;

/// Why bytes are not a network.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("these are not a network's weights: {0}")]
pub struct WeightsError(pub(crate) &'static str);

/// A layer as it is trained.
#[derive(Clone, Copy, Debug)]
pub struct Layer<'a> {
    /// For each input, its weight in each output.
    pub weights: &'a [f32],
    /// One for each output.
    pub biases: &'a [f32],
}

/// A piece of an input's row that fills two cache lines exactly.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
pub(super) struct Block(pub(super) [i16; BLOCK]);

/// The numbers of inputs, sums, hidden units and outputs.
#[derive(Clone, Copy)]
pub(super) struct Sizes(pub(super) [usize; 4]);

impl Sizes {
    /// How many biases and weights each layer has, in the order of a file.
    pub(super) fn counts(self) -> Result<[usize; 6], WeightsError> {
        let [inputs, sums, hidden, outputs] = self.0;
        let is_usable = |size: usize| (1..=MAX_WIDTH).contains(&size) && size.is_multiple_of(BLOCK);
        if ![inputs, sums, sums / 2, hidden, outputs].into_iter().all(is_usable) {
            return Err(WeightsError("a layer has an unusable size"));
        }
        Ok([sums, inputs * sums, hidden, sums / 2 * hidden, outputs, hidden * outputs])
    }
}

/// What 1.0 is in each of those six lists.
const SCALES: [f32; 6] = {
    let weight = WEIGHT_SCALE as f32;
    [weight, weight, DENSE_SCALE, weight, DENSE_SCALE, weight]
};

/// The weights of a network, shared by all who search with it.
#[derive(Clone, Debug, PartialEq)]
pub struct Network {
    /// The biases, then a row for each input.
    pub(super) rows: Vec<Block>,
    /// The blocks in a row.
    pub(super) width: usize,
    pub(super) hidden: Dense,
    pub(super) output: Dense,
}

impl Network {
    /// The highest activation of a hidden unit.
    pub const CEILING: f32 = 127.0 / 128.0;

    /// Rounds the input, hidden and output layers of a trained network.
    pub fn quantize(layers: [Layer<'_>; 3]) -> Result<Self, WeightsError> {
        let [input, hidden, output] = layers;
        let inputs = input.weights.len() / input.biases.len().max(1);
        let sizes = Sizes([inputs, input.biases.len(), hidden.biases.len(), output.biases.len()]);
        let lists = layers.map(|layer| [layer.biases, layer.weights]);
        let lists = lists.as_flattened();
        if !lists.iter().map(|list| list.len()).eq(sizes.counts()?) {
            return Err(WeightsError("the layers do not fit together"));
        }
        let round = |n: usize| lists[n].iter().map(|it| (it * SCALES[n]).round() as i32).collect();
        Ok(Self::of_lists(std::array::from_fn(round)))
    }

    /// The weights and biases of each layer as [`quantize`](Self::quantize) takes them.
    pub fn to_floats(&self) -> [(Vec<f32>, Vec<f32>); 3] {
        let lists = self.lists();
        let floats = |n: usize| lists[n].iter().map(|&it| it as f32 / SCALES[n]).collect();
        std::array::from_fn(|layer| (floats(2 * layer + 1), floats(2 * layer)))
    }

    /// From lists as long as [`Sizes::counts`] says.
    pub(super) fn of_lists(lists: [Vec<i32>; 6]) -> Self {
        let [biases, weights, hidden_biases, hidden, output_biases, output] = lists;
        let blocks = biases.as_chunks().0.iter().chain(weights.as_chunks().0);
        Self {
            rows: blocks.map(|block| Block(block.map(|weight| weight as i16))).collect(),
            width: biases.len() / BLOCK,
            hidden: Dense::new(hidden_biases, &hidden),
            output: Dense::new(output_biases, &output),
        }
    }

    /// Each layer's biases, and then its weights input by input.
    pub(super) fn lists(&self) -> [Vec<i32>; 6] {
        let list = |blocks: &[Block]| blocks.iter().flat_map(|it| it.0).map(i32::from).collect();
        let (biases, weights) = self.rows.split_at(self.width);
        [
            list(biases),
            list(weights),
            self.hidden.biases.clone(),
            self.hidden.weights(),
            self.output.biases.clone(),
            self.output.weights(),
        ]
    }

    pub(super) fn sizes(&self) -> Sizes {
        Sizes([self.inputs(), self.width * BLOCK, self.hidden.outputs(), self.outputs()])
    }

    /// How many inputs it takes.
    pub fn inputs(&self) -> usize {
        self.rows.len() / self.width - 1
    }

    /// How many outputs it has.
    pub fn outputs(&self) -> usize {
        self.output.outputs()
    }
}
