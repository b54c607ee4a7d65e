//! One pass through a network, from its inputs to its outputs.

use std::sync::Arc;

use parlour_game_core::simd::vectorized;

use super::accumulator::Accumulator;
use super::network::{ACTIVATION_SCALE, BLOCK, Network};

/// What 1.0 is in an output.
const OUTPUT_SCALE: f32 = ACTIVATION_SCALE * Network::WEIGHT_SCALES[1];

/// A network with the buffers of one thread.
pub(crate) struct Forward {
    network: Arc<Network>,
    /// One for each seat that has come first, since the board looks different from each.
    accumulators: Vec<Accumulator>,
    products: Vec<u8>,
    hidden_sums: Vec<i32>,
    hidden: Vec<u8>,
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

    /// Works out the outputs for `planes`, which show the table from `seat`.
    pub(crate) fn run(&mut self, seat: usize, planes: &[u128]) {
        const SCALE: i32 = Network::WEIGHT_SCALES[0] as i32;
        if self.accumulators.len() <= seat {
            self.accumulators.resize_with(seat + 1, || Accumulator::new(&self.network));
        }
        vectorized(
            #[inline(always)]
            || {
                self.accumulators[seat].update(&self.network, planes);
                self.accumulators[seat].activate(&mut self.products);
                self.network.hidden.apply(&self.products, &mut self.hidden_sums);
                for (unit, sum) in self.hidden.iter_mut().zip(&self.hidden_sums) {
                    *unit = (sum.wrapping_add(SCALE / 2) >> SCALE.ilog2()).clamp(0, 127) as u8;
                }
                self.network.output.apply(&self.hidden, &mut self.outputs);
            },
        );
    }

    #[inline]
    pub(crate) fn output(&self, index: usize) -> f32 {
        self.outputs[index] as f32 / OUTPUT_SCALE
    }

    /// The sum of the outputs that make up a move's score.
    #[inline]
    pub(crate) fn score(&self, terms: &[u16; 4]) -> f32 {
        let [a, b, c, d] = terms.map(|index| self.outputs[usize::from(index)]);
        (a + b + c + d) as f32 / OUTPUT_SCALE
    }
}
