//! The sum of the rows of the inputs that are on, kept up to date by what has changed.

use super::encoding::PLANE_BITS;
use super::network::{BLOCK, Block, Network, SUM_SCALE};

/// A search goes from one position to a similar one, so most inputs stay as they were.
/// Sums wrap, which makes them the same by whatever way they were reached.
pub(super) struct Accumulator {
    planes: Vec<u128>,
    sums: Vec<Block>,
    /// Where the rows to add and to take away begin.
    changes: [Vec<usize>; 2],
}

impl Accumulator {
    pub(super) fn new(network: &Network) -> Self {
        let planes = vec![0; network.inputs() / PLANE_BITS];
        Self { planes, sums: network.rows[..network.width].to_vec(), changes: Default::default() }
    }

    #[inline(always)]
    pub(super) fn update(&mut self, network: &Network, planes: &[u128]) {
        let [added, removed] = &mut self.changes;
        added.clear();
        removed.clear();
        for (plane, (old, &new)) in self.planes.iter_mut().zip(planes).enumerate() {
            for (rows, mut bits) in [(&mut *added, new & !*old), (&mut *removed, *old & !new)] {
                while bits != 0 {
                    let input = plane * PLANE_BITS + bits.trailing_zeros() as usize;
                    rows.push((input + 1) * network.width);
                    bits &= bits - 1;
                }
            }
            *old = new;
        }
        // Two blocks of sums stay in registers while all the rows pass.
        for (pair, sums) in self.sums.as_chunks_mut::<2>().0.iter_mut().enumerate() {
            let blocks = &network.rows[2 * pair..];
            let [mut first, mut second] = *sums;
            for &row in added.iter() {
                combine(&mut first, &blocks[row], i16::wrapping_add);
                combine(&mut second, &blocks[row + 1], i16::wrapping_add);
            }
            for &row in removed.iter() {
                combine(&mut first, &blocks[row], i16::wrapping_sub);
                combine(&mut second, &blocks[row + 1], i16::wrapping_sub);
            }
            *sums = [first, second];
        }
    }

    /// The products of the two halves, each clipped to 0..1, as bytes from 0 to 127.
    #[inline(always)]
    pub(super) fn activate(&self, products: &mut [u8]) {
        let (left, right) = self.sums.split_at(self.sums.len() / 2);
        let clipped = |sum: i16| sum.clamp(0, SUM_SCALE - 1) as u16;
        for (n, products) in products.as_chunks_mut::<BLOCK>().0.iter_mut().enumerate() {
            for ((product, &a), &b) in products.iter_mut().zip(&left[n].0).zip(&right[n].0) {
                let halves = (u32::from(clipped(a) << 4) * u32::from(clipped(b))) >> 16;
                *product = (halves as u16).div_ceil(2).min(127) as u8;
            }
        }
    }
}

#[inline(always)]
fn combine(sums: &mut Block, row: &Block, operation: impl Fn(i16, i16) -> i16) {
    for lane in 0..BLOCK {
        sums.0[lane] = operation(sums.0[lane], row.0[lane]);
    }
}
