//! A fully connected layer in 16 bits. One source serves AVX-512, AVX2, NEON and WebAssembly, and
//! integers make them agree exactly.

use fearless_simd::prelude::*;
use fearless_simd::{i16x32, i32x16};

use super::network::BLOCK;

/// The 32-bit lanes of a vector. Each holds a pair of inputs, or of weights, or one sum.
const LANES: usize = 16;

/// The weights from a pair of inputs to a block of outputs, output by output.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
struct Tile([i16; 2 * BLOCK]);

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Dense {
    pub(super) biases: Vec<i32>,
    /// For each block of outputs, a tile for each pair of inputs.
    tiles: Vec<Tile>,
}

impl Dense {
    /// The layer with these `weights`, input by input.
    pub(super) fn new(biases: Vec<i32>, weights: &[i32]) -> Self {
        let tiles = vec![Tile([0; _]); weights.len() / (2 * BLOCK)];
        let mut layer = Self { biases, tiles };
        for (index, &weight) in weights.iter().enumerate() {
            let (tile, lane) = layer.place(index);
            layer.tiles[tile].0[lane] = weight as i16;
        }
        layer
    }

    /// The weights, input by input.
    pub(super) fn weights(&self) -> Vec<i32> {
        let places = (0..self.tiles.len() * 2 * BLOCK).map(|index| self.place(index));
        places.map(|(tile, lane)| self.tiles[tile].0[lane].into()).collect()
    }

    /// Where the weight at `index` of that list is kept.
    fn place(&self, index: usize) -> (usize, usize) {
        let input = index / self.outputs();
        let output = index % self.outputs();
        let pairs = self.tiles.len() * BLOCK / self.outputs();
        (output / BLOCK * pairs + input / 2, output % BLOCK * 2 + input % 2)
    }

    pub(super) fn outputs(&self) -> usize {
        self.biases.len()
    }

    /// Works out as many blocks of `outputs` as there is room for. Most inputs are 0, and are skipped.
    #[inline(always)]
    pub(super) fn apply<S: Simd>(&self, simd: S, inputs: &[i16], outputs: &mut [i32]) {
        let blocks = outputs.as_chunks_mut::<BLOCK>().0.iter_mut().zip(self.biases.chunks(BLOCK));
        for ((outputs, biases), tiles) in blocks.zip(self.tiles.chunks(inputs.len() / 2)) {
            let mut sums: [i32x16<S>; BLOCK / LANES] = [i32x16::splat(simd, 0); _];
            for (sum, biases) in sums.iter_mut().zip(biases.chunks(LANES)) {
                *sum = i32x16::from_slice(simd, biases);
            }
            for (inputs, tiles) in inputs.chunks(2 * 64).zip(tiles.chunks(64)) {
                let mut pairs = nonzero_pairs(simd, inputs);
                let pair =
                    |index| bytemuck::must_cast::<[i16; 2], i32>(inputs.as_chunks().0[index]);
                // Two pairs at a time halve the additions that wait for each other.
                while pairs != 0 {
                    let low = pairs.trailing_zeros() as usize;
                    pairs &= pairs - 1;
                    let high = if pairs == 0 { low } else { pairs.trailing_zeros() as usize };
                    let lows: i16x32<S> = i32x16::splat(simd, pair(low)).bitcast();
                    let highs: i16x32<S> =
                        i32x16::splat(simd, pair(high) * i32::from(pairs != 0)).bitcast();
                    pairs &= pairs.wrapping_sub(1);
                    for (index, sum) in sums.iter_mut().enumerate() {
                        let weights = |pair: usize| &tiles[pair].0.as_chunks().0[index];
                        *sum += lows
                            .pairwise_dot_product(i16x32::load_array_ref(simd, weights(low)))
                            + highs
                                .pairwise_dot_product(i16x32::load_array_ref(simd, weights(high)));
                    }
                }
            }
            for (sum, outputs) in sums.iter().zip(outputs.as_chunks_mut().0) {
                sum.store_array(outputs);
            }
        }
    }
}

/// A bit for each of up to 64 pairs of `inputs` that is not 0.
#[inline(always)]
fn nonzero_pairs<S: Simd>(simd: S, inputs: &[i16]) -> u64 {
    let mut bits = 0;
    for (index, inputs) in inputs.as_chunks().0.iter().enumerate() {
        let pairs: i32x16<S> = i16x32::load_array_ref(simd, inputs).bitcast();
        bits |= pairs.simd_ne(0).to_bitmask() << (index * LANES);
    }
    bits
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};
    use parlour_game_core::Rng;

    use super::*;

    #[test]
    fn every_processor_gives_the_plain_sum_of_products_even_at_the_extremes() {
        const INPUTS: usize = 3 * BLOCK;
        const OUTPUTS: usize = 2 * BLOCK;
        let mut rng = Rng::new(1);
        for round in 0..20 {
            let weight = |_| [i16::MIN, i16::MAX, rng.next_u64() as i16][round.min(2)].into();
            let weights: Vec<i32> = (0..INPUTS * OUTPUTS).map(weight).collect();
            let input = |_| if round < 2 { 4095 } else { (rng.below(2) * rng.below(4096)) as i16 };
            let inputs: Vec<i16> = (0..INPUTS).map(input).collect();
            let layer = Dense::new((0..OUTPUTS as i32).collect(), &weights);
            assert_eq!(layer.weights(), weights);
            let expected: [i32; OUTPUTS] = std::array::from_fn(|output| {
                let product = |n: usize| i32::from(inputs[n]) * weights[n * OUTPUTS + output];
                (0..INPUTS).map(product).fold(output as i32, i32::wrapping_add)
            });
            for level in [Level::baseline(), Level::new()] {
                let mut sums = [0; OUTPUTS];
                dispatch!(level, simd => layer.apply(simd, &inputs, &mut sums));
                assert_eq!(sums, expected);
            }
        }
    }
}
