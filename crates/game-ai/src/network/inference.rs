//! Running a network on one position after another.

use std::sync::Arc;

use parlour_game_core::simd::vectorized;

use super::accumulator::Accumulator;
use super::encoding::{Encoded, Encoding};
use super::weights::{ACTIVATION_SCALE, BLOCK, Network};
use crate::graph::Candidates;

/// What 1.0 is in an output.
const OUTPUT_SCALE: f32 = ACTIVATION_SCALE * Network::WEIGHT_SCALES[1];

/// A network at work on one thread, for a game of up to `N` players.
pub struct Inference<const N: usize> {
    network: Arc<Network>,
    /// One for each seat that can come first, since the board looks different from each.
    accumulators: [Accumulator; N],
    encoded: Encoded,
    products: Vec<u8>,
    hidden_sums: Vec<i32>,
    hidden: Vec<u8>,
    outputs: Vec<i32>,
}

impl<const N: usize> Clone for Inference<N> {
    fn clone(&self) -> Self {
        Self::new(self.network.clone())
    }
}

impl<const N: usize> Inference<N> {
    /// Prepares to run `network`.
    pub fn new(network: Arc<Network>) -> Self {
        Self {
            accumulators: std::array::from_fn(|_| Accumulator::new(&network)),
            encoded: Encoded::default(),
            products: vec![0; network.width * BLOCK / 2],
            hidden_sums: vec![0; network.hidden.outputs()],
            hidden: vec![0; network.hidden.outputs()],
            outputs: vec![0; network.outputs()],
            network,
        }
    }

    /// Each seat's chance of winning `position`, where a player is to move. Its moves and
    /// their scores go to `candidates`.
    pub fn evaluate<G: Encoding>(&mut self, position: &G, candidates: &mut Candidates) -> [f32; N] {
        self.encoded.set(position, 0);
        let first = self.encoded.first_seat;
        vectorized(
            #[inline(always)]
            || self.run(first),
        );
        let outputs = &self.outputs[..];
        let output = |index: u16| outputs[usize::from(index)];
        let score = |&[a, b, c, d]: &[u16; 4]| output(a) + output(b) + output(c) + output(d);
        let scores = self.encoded.terms.iter().map(|terms| score(terms) as f32 / OUTPUT_SCALE);
        candidates.extend(&self.encoded.moves, scores);
        let mut probabilities = [0.0; N];
        let seats = position.seats().min(N);
        for (place, seat) in (first..seats).chain(0..first).enumerate() {
            probabilities[seat] =
                outputs[place] as f32 / OUTPUT_SCALE + self.encoded.value_bias[seat];
        }
        softmax(&mut probabilities[..seats]);
        probabilities
    }

    #[inline(always)]
    fn run(&mut self, side: usize) {
        const SCALE: i32 = Network::WEIGHT_SCALES[0] as i32;
        self.accumulators[side].update(&self.network, &self.encoded.planes);
        self.accumulators[side].activate(&mut self.products);
        self.network.hidden.apply(&self.products, &mut self.hidden_sums);
        for (unit, sum) in self.hidden.iter_mut().zip(&self.hidden_sums) {
            *unit = (sum.wrapping_add(SCALE / 2) >> SCALE.ilog2()).clamp(0, 127) as u8;
        }
        self.network.output.apply(&self.hidden, &mut self.outputs);
    }
}

/// Turns scores into probabilities that sum to 1: a point more is e times as likely. It uses plain
/// arithmetic alone, so every machine gives the same bits.
///
/// ```
/// let mut probabilities = [1.0, 1.0 + 3f32.ln()];
/// parlour_game_ai::network::softmax(&mut probabilities);
/// assert!((probabilities[1] - 0.75).abs() < 1e-4);
/// ```
#[inline(always)]
pub fn softmax(scores: &mut [f32]) {
    let larger = |a: f32, b: f32| if a > b { a } else { b };
    let highest = fold_in_lanes(scores, f32::MIN, larger);
    scores.iter_mut().for_each(|score| *score = exp(larger(*score - highest, -30.0)));
    let scale = 1.0 / fold_in_lanes(scores, 0.0, |a, b| a + b);
    scores.iter_mut().for_each(|score| *score *= scale);
}

/// The compiler may not reorder a fold over floats, so this spells out eight at a time.
#[inline(always)]
fn fold_in_lanes(values: &[f32], start: f32, fold: impl Fn(f32, f32) -> f32) -> f32 {
    let (chunks, rest) = values.as_chunks::<8>();
    let mut lanes = [start; 8];
    for chunk in chunks {
        lanes = std::array::from_fn(|lane| fold(lanes[lane], chunk[lane]));
    }
    lanes.iter().chain(rest).fold(start, |all, &value| fold(all, value))
}

/// e to the power of `x` from -30 to 0, to four digits.
#[inline(always)]
fn exp(x: f32) -> f32 {
    // Adding this leaves a small number rounded in the low bits.
    const ROUNDER: f32 = 12_582_912.0;
    let rounded = x * std::f32::consts::LOG2_E + ROUNDER;
    let rest = x - (rounded - ROUNDER) * std::f32::consts::LN_2;
    let series = 1.0 + rest * (1.0 + rest * (0.5 + rest * (1.0 / 6.0 + rest * (1.0 / 24.0))));
    f32::from_bits(series.to_bits().wrapping_add(rounded.to_bits() << 23))
}
