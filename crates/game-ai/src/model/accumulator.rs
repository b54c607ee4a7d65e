//! The sum of the rows of the inputs that are on, kept up to date by what has changed.

use fearless_simd::i16x32;
use fearless_simd::prelude::*;

use super::encoding::PLANE_BITS;
use super::network::{BLOCK, Block, Network, WEIGHT_SCALE};

/// The changed inputs of a word are listed this many at a time, whether or not there are as many. A loop
/// that stopped at the last would end on a branch that cannot be predicted.
const UNROLLED: usize = 4;

/// A search goes from one position to a similar one, so most inputs stay as they were.
/// Sums wrap, which makes them the same by whatever way they were reached.
pub(super) struct Accumulator {
    /// The inputs, 64 at a time.
    words: Vec<u64>,
    sums: Vec<Block>,
    /// The inputs that have changed, with room for those that are listed beyond the last.
    changes: Vec<u16>,
}

impl Accumulator {
    pub(super) fn new(network: &Network) -> Self {
        Self {
            words: vec![0; network.inputs() / PLANE_BITS * 2],
            sums: network.rows[..network.width].to_vec(),
            changes: vec![0; network.inputs() + UNROLLED],
        }
    }

    #[inline(always)]
    pub(super) fn update<S: Simd>(&mut self, simd: S, network: &Network, planes: &[u128]) {
        let changes = self.list_changes(planes);
        let mut done = 0;
        // As many blocks as the registers hold stay there while all the rows pass.
        if S::i16s::LEN >= 32 {
            done = self.add_rows::<8>(simd, network, changes, done);
            done = self.add_rows::<4>(simd, network, changes, done);
        }
        self.add_rows::<2>(simd, network, changes, done);
    }

    /// Fills `changes`, and returns their number.
    #[inline(always)]
    fn list_changes(&mut self, planes: &[u128]) -> usize {
        let mut count = 0;
        let words = self.words.as_chunks_mut::<2>().0.iter_mut().zip(planes);
        for (plane, (old, &new)) in words.enumerate() {
            for (half, new) in [new as u64, (new >> 64) as u64].into_iter().enumerate() {
                let mut changed = new ^ std::mem::replace(&mut old[half], new);
                let first = (plane * PLANE_BITS + half * 64) as u16;
                let end = count + changed.count_ones() as usize;
                loop {
                    for input in &mut self.changes[count..][..UNROLLED] {
                        *input = first + changed.trailing_zeros() as u16;
                        changed &= changed.wrapping_sub(1);
                    }
                    count += UNROLLED;
                    if changed == 0 {
                        break;
                    }
                }
                count = end;
            }
        }
        count
    }

    /// Brings the sums up to date from the block `first` on, `N` at a time, and returns how far it got.
    #[inline(always)]
    fn add_rows<const N: usize>(
        &mut self,
        simd: impl Simd,
        network: &Network,
        changes: usize,
        first: usize,
    ) -> usize {
        let (parts, rest) = self.sums[first..].as_chunks_mut::<N>();
        for (part, stored) in parts.iter_mut().enumerate() {
            let rows = &network.rows[network.width + first + part * N..];
            let mut sums = [[i16x32::splat(simd, 0); 2]; N];
            for (sums, block) in sums.iter_mut().zip(&*stored) {
                *sums = load(simd, block);
            }
            for input in self.changes[..changes].iter().map(|&input| usize::from(input)) {
                let sign = (self.words[input / 64] >> (input % 64) & 1) as i16 * 2 - 1;
                for (sums, block) in sums.iter_mut().zip(&rows[input * network.width..][..N]) {
                    let [low, high] = load(simd, block);
                    *sums = [sums[0] + low * sign, sums[1] + high * sign];
                }
            }
            for (sums, block) in sums.iter().zip(stored) {
                sums[0].store_slice(&mut block.0[..BLOCK / 2]);
                sums[1].store_slice(&mut block.0[BLOCK / 2..]);
            }
        }
        network.width - rest.len()
    }

    /// The products of the two halves, each clipped to 0..1.
    #[inline(always)]
    pub(super) fn activate(&self, products: &mut [i16]) {
        let (left, right) = self.sums.split_at(self.sums.len() / 2);
        let clipped = |sum: i16| u32::from((sum.clamp(0, WEIGHT_SCALE - 1) as u16) << 4);
        let blocks = products.as_chunks_mut::<BLOCK>().0.iter_mut().zip(left.iter().zip(right));
        for (products, (&Block(left), &Block(right))) in blocks {
            for (lane, product) in products.iter_mut().enumerate() {
                *product = ((clipped(left[lane]) * clipped(right[lane])) >> 16) as i16;
            }
        }
    }
}

#[inline(always)]
fn load<S: Simd>(simd: S, block: &Block) -> [i16x32<S>; 2] {
    let (low, high) = block.0.split_at(BLOCK / 2);
    [i16x32::from_slice(simd, low), i16x32::from_slice(simd, high)]
}
