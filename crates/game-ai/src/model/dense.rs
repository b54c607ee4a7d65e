//! A fully connected layer in bytes: the one kernel that is written twice.

use fearless_simd::Level;
use parlour_game_core::simd::level;

use super::network::BLOCK;

/// The inputs that are multiplied and summed in one instruction.
const GROUP: usize = 4;

/// The weights from a group of inputs to a block of outputs, output by output.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
struct Tile([[i8; GROUP]; BLOCK]);

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Dense {
    pub(super) biases: Vec<i32>,
    /// For each block of outputs, a tile for each group of inputs.
    tiles: Vec<Tile>,
}

impl Dense {
    /// The layer with these bytes from a file.
    pub(super) fn new(biases: &[u8], weights: &[u8]) -> Self {
        let biases: Vec<i32> =
            biases.as_chunks().0.iter().map(|&b| i32::from_le_bytes(b)).collect();
        let tiles = vec![Tile([[0; GROUP]; BLOCK]); weights.len() / (GROUP * BLOCK)];
        let mut layer = Self { biases, tiles };
        for (index, &weight) in weights.iter().enumerate() {
            let (tile, output, input) = layer.place(index);
            layer.tiles[tile].0[output][input] = weight as i8;
        }
        layer
    }

    pub(super) fn write(&self, bytes: &mut Vec<u8>) {
        bytes.extend(self.biases.iter().flat_map(|bias| bias.to_le_bytes()));
        bytes.extend(self.weights().map(|weight| weight as u8));
    }

    /// The weights in the order of a file.
    pub(super) fn weights(&self) -> impl Iterator<Item = i8> {
        let places = (0..self.tiles.len() * GROUP * BLOCK).map(|index| self.place(index));
        places.map(|(tile, output, input)| self.tiles[tile].0[output][input])
    }

    /// Where the weight at `index` of a file is kept.
    fn place(&self, index: usize) -> (usize, usize, usize) {
        let input = index / self.outputs();
        let output = index % self.outputs();
        let groups = self.tiles.len() * BLOCK / self.outputs();
        (output / BLOCK * groups + input / GROUP, output % BLOCK, input % GROUP)
    }

    pub(super) fn outputs(&self) -> usize {
        self.biases.len()
    }

    /// Inputs are at most 127, so that two products fit in 16 bits.
    pub(super) fn apply(&self, inputs: &[u8], outputs: &mut [i32]) {
        let groups = inputs.as_chunks().0;
        outputs.copy_from_slice(&self.biases);
        for (sums, tiles) in
            outputs.as_chunks_mut().0.iter_mut().zip(self.tiles.chunks(groups.len()))
        {
            add_products(groups, tiles, sums, level());
        }
    }
}

#[inline]
#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
fn add_products(groups: &[[u8; GROUP]], tiles: &[Tile], sums: &mut [i32; BLOCK], level: Level) {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = level.as_avx2() {
        return add_products_avx2(avx2, groups, tiles, sums);
    }
    for (group, tile) in groups.iter().zip(tiles).filter(|(group, _)| **group != [0; GROUP]) {
        let [a, b, c, d] = group.map(i16::from);
        for (sum, weights) in sums.iter_mut().zip(&tile.0) {
            // Bytes are taken apart with shifts, which every vector unit has.
            let packed = i32::from_le_bytes(weights.map(|weight| weight as u8));
            let weight = |byte: i32| packed << (24 - 8 * byte) >> 24;
            let product = |input, byte| i32::from(input) * weight(byte);
            *sum += product(a, 0) + product(b, 1) + product(c, 2) + product(d, 3);
        }
    }
}

#[cfg(target_arch = "x86_64")]
fearless_simd::kernel!(
    fn add_products_avx2(
        _avx2: Avx2,
        groups: &[[u8; GROUP]],
        tiles: &[Tile],
        sums: &mut [i32; BLOCK],
    ) {
        use std::arch::x86_64::*;

        use bytemuck::{must_cast, must_cast_ref};

        let mut totals: [__m256i; BLOCK / 8] = must_cast(*sums);
        for (group, tile) in groups.iter().zip(tiles) {
            let inputs = _mm256_set1_epi32(i32::from_le_bytes(*group));
            let weights: &[[i8; 32]; BLOCK / 8] = must_cast_ref(&tile.0);
            for (total, &weights) in totals.iter_mut().zip(weights) {
                let pairs = _mm256_maddubs_epi16(inputs, must_cast(weights));
                *total = _mm256_add_epi32(*total, _mm256_madd_epi16(pairs, _mm256_set1_epi16(1)));
            }
        }
        *sums = must_cast(totals);
    }
);

#[cfg(test)]
mod tests {
    use parlour_game_core::Rng;

    use super::*;

    #[test]
    fn both_kernels_give_the_plain_sum_of_products_even_at_the_extremes() {
        let mut rng = Rng::new(1);
        for round in 0..50 {
            let mut any =
                |extreme: u8, limit| if round < 2 { extreme } else { rng.below(limit) as u8 };
            let weights: Vec<u8> = (0..32 * BLOCK).map(|_| any(127 + round, 256)).collect();
            let inputs: Vec<u8> = (0..32).map(|_| any(127, 128)).collect();
            let layer = Dense::new(&[0; 4 * BLOCK], &weights);
            let expected: [i32; BLOCK] = std::array::from_fn(|output| {
                (0..32)
                    .map(|n| i32::from(inputs[n]) * i32::from(weights[n * BLOCK + output] as i8))
                    .sum()
            });
            for level in [Level::baseline(), Level::new()] {
                let mut sums = [0; BLOCK];
                add_products(inputs.as_chunks().0, &layer.tiles, &mut sums, level);
                assert_eq!(sums, expected);
            }
        }
    }
}
