//! A network's weights: rounding them from training, and their file.

use super::dense::Dense;

/// The sums and the outputs of every layer come in multiples of this.
pub const BLOCK: usize = 64;

/// What 1.0 is in the sum of the input rows.
pub(super) const SUM_SCALE: i16 = 1024;

/// What 1.0 is between layers.
pub(super) const ACTIVATION_SCALE: f32 = 128.0;

const MAGIC: &[u8; 8] = b"PARLNET1";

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
    /// What 1.0 is in the weights of the hidden and the output layer, which are bytes.
    pub const WEIGHT_SCALES: [f32; 2] = [64.0, 32.0];

    /// Rounds the input, hidden and output layers of a trained network.
    pub fn quantize(layers: [Layer<'_>; 3]) -> Result<Self, WeightsError> {
        let [input, hidden, output] = layers;
        let inputs = input.weights.len() / input.biases.len().max(1);
        let sizes = [inputs, input.biases.len(), hidden.biases.len(), output.biases.len()];
        let mut bytes = MAGIC.to_vec();
        bytes.extend(sizes.iter().flat_map(|&size| (size as u32).to_le_bytes()));
        let summand = |weight: &f32| ((weight * f32::from(SUM_SCALE)).round() as i16).to_le_bytes();
        bytes.extend(input.biases.iter().chain(input.weights).flat_map(summand));
        for (layer, scale) in [hidden, output].into_iter().zip(Self::WEIGHT_SCALES) {
            let bias =
                |bias: &f32| ((bias * scale * ACTIVATION_SCALE).round() as i32).to_le_bytes();
            bytes.extend(layer.biases.iter().flat_map(bias));
            bytes.extend(layer.weights.iter().map(|weight| (weight * scale).round() as i8 as u8));
        }
        Self::from_bytes(&bytes)
    }

    /// The weights and biases of each layer as [`quantize`](Self::quantize) takes them.
    pub fn to_floats(&self) -> [(Vec<f32>, Vec<f32>); 3] {
        let summands = self.rows.iter().flat_map(|block| block.0);
        let mut biases: Vec<f32> =
            summands.map(|sum| f32::from(sum) / f32::from(SUM_SCALE)).collect();
        let dense = |layer: &Dense, scale: f32| {
            let bias = |&bias: &i32| bias as f32 / (scale * ACTIVATION_SCALE);
            let weights = layer.weights().map(|weight| f32::from(weight) / scale);
            (weights.collect(), layer.biases.iter().map(bias).collect())
        };
        let [hidden, output] = Self::WEIGHT_SCALES;
        let input = (biases.split_off(self.width * BLOCK), biases);
        [input, dense(&self.hidden, hidden), dense(&self.output, output)]
    }

    /// Reads a file of weights. After `PARLNET1` come the numbers of inputs, sums, hidden units
    /// and outputs as `u32`, then each layer's biases and its weights input by input: `i16` in
    /// the first layer, `i32` and `i8` in the others. All are little-endian.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, WeightsError> {
        let mut rest = bytes.strip_prefix(MAGIC).ok_or(WeightsError("the header is wrong"))?;
        let mut take = |count| rest.split_off(..count).ok_or(WeightsError("they are cut short"));
        let header = take(16)?.as_chunks().0;
        let sizes: [usize; 4] = std::array::from_fn(|n| u32::from_le_bytes(header[n]) as usize);
        let [inputs, sums, hidden, outputs] = sizes;
        let is_usable = |&size: &usize| (1..=MAX_WIDTH).contains(&size) && size % BLOCK == 0;
        if !sizes.iter().all(is_usable) || !is_usable(&(sums / 2)) {
            return Err(WeightsError("a layer has an unusable size"));
        }
        let summands = take((inputs + 1) * sums * 2)?.as_chunks::<2>().0.as_chunks::<BLOCK>().0;
        let rows = summands.iter().map(|block| Block(block.map(i16::from_le_bytes))).collect();
        let hidden_layer = Dense::new(take(hidden * 4)?, take(sums / 2 * hidden)?);
        let output = Dense::new(take(outputs * 4)?, take(hidden * outputs)?);
        if !rest.is_empty() {
            return Err(WeightsError("there are bytes left over"));
        }
        Ok(Self { rows, width: sums / BLOCK, hidden: hidden_layer, output })
    }

    /// The file of these weights.
    pub fn to_bytes(&self) -> Vec<u8> {
        let sizes = [self.inputs(), self.width * BLOCK, self.hidden.outputs(), self.outputs()];
        let mut bytes = MAGIC.to_vec();
        bytes.extend(sizes.iter().flat_map(|&size| (size as u32).to_le_bytes()));
        bytes.extend(self.rows.iter().flat_map(|block| block.0).flat_map(i16::to_le_bytes));
        self.hidden.write(&mut bytes);
        self.output.write(&mut bytes);
        bytes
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
