//! One pass through a network, from its inputs to its outputs.

use std::sync::Arc;

use fearless_simd::{Simd, dispatch};
use parlour_game_core::simd::level;

use super::accumulator::Accumulator;
use super::network::{ACTIVATION_SCALE, BLOCK, DENSE_SCALE, Network, WEIGHT_SCALE};

/// A network with the buffers of one thread.
pub(crate) struct Forward {
    network: Arc<Network>,
    /// One for each seat that has come first, since the board looks different from each.
    accumulators: Vec<Accumulator>,
    products: Vec<i16>,
    hidden_sums: Vec<i32>,
    hidden: Vec<i16>,
    outputs: Vec<i32>,
}

impl Clone for Forward {
    fn clone(&self) -> Self {
        Self::new(self.network.clone())
    }
}

impl Forward {
    pub(crate) fn new(network: Arc<Network>) -> Self {
        Self {
            accumulators: Vec::new(),
            products: vec![0; network.width * BLOCK / 2],
            hidden_sums: vec![0; network.hidden.outputs()],
            hidden: vec![0; network.hidden.outputs()],
            outputs: vec![0; network.outputs()],
            network,
        }
    }

    /// Works out the first `outputs`, and the rest of their last block, for `planes`, which show the table from `seat`.
    pub(crate) fn run(&mut self, seat: usize, planes: &[u128], outputs: usize) {
        if self.accumulators.len() <= seat {
            self.accumulators.resize_with(seat + 1, || Accumulator::new(&self.network));
        }
        dispatch!(level(), simd => self.run_with(simd, seat, planes, outputs));
    }

    #[inline(always)]
    fn run_with(&mut self, simd: impl Simd, seat: usize, planes: &[u128], outputs: usize) {
        const CEILING: i32 = (Network::CEILING * ACTIVATION_SCALE as f32) as i32;
        self.accumulators[seat].update(simd, &self.network, planes);
        self.accumulators[seat].activate(&mut self.products);
        self.network.hidden.apply(simd, &self.products, &mut self.hidden_sums);
        let sums = self.hidden_sums.as_chunks::<BLOCK>().0;
        for (units, sums) in self.hidden.as_chunks_mut::<BLOCK>().0.iter_mut().zip(sums) {
            for (unit, sum) in units.iter_mut().zip(sums) {
                *unit = (sum >> WEIGHT_SCALE.ilog2()).clamp(0, CEILING) as i16;
            }
        }
        let outputs = &mut self.outputs[..outputs.next_multiple_of(BLOCK)];
        self.network.output.apply(simd, &self.hidden, outputs);
    }

    #[inline]
    pub(crate) fn output(&self, index: usize) -> f32 {
        self.outputs[index] as f32 / DENSE_SCALE
    }

    /// The sum of the outputs that make up a move's score.
    #[inline]
    pub(crate) fn score(&self, terms: &[u16; 4]) -> f32 {
        let outputs = terms.iter().map(|&index| self.outputs[usize::from(index)]);
        outputs.fold(0, i32::wrapping_add) as f32 / DENSE_SCALE
    }
}
