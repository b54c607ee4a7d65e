//! The sum of the rows of the inputs that are on, kept up to date by what has changed.

use super::encoding::PLANE_BITS;
use super::network::{BLOCK, Block, Network, WEIGHT_SCALE};

/// A search goes from one position to a similar one, so most inputs stay as they were.
/// Sums wrap, which makes them the same by whatever way they were reached.
pub(super) struct Accumulator {
    /// The inputs, 64 at a time.
    words: Vec<u64>,
    sums: Vec<Block>,
    /// Where the rows that changed begin: those to add from the front, and those to take away from the back.
    changes: Vec<u32>,
}

impl Accumulator {
    pub(super) fn new(network: &Network) -> Self {
        Self {
            words: vec![0; network.inputs() / PLANE_BITS * 2],
            sums: network.rows[..network.width].to_vec(),
            changes: vec![0; network.inputs() + 1],
        }
    }

    /// Turns to `planes`, and gives the `products` of the two halves, each clipped to 0..1.
    #[inline(always)]
    pub(super) fn update(&mut self, network: &Network, planes: &[u128], products: &mut [i16]) {
        let (added, removed) = self.list_changes(planes, network.width);
        let half = network.width / 2;
        let (left, right) = self.sums.split_at_mut(half);
        let blocks = left.iter_mut().zip(right).zip(products.as_chunks_mut::<BLOCK>().0);
        // A block of each half stays in registers while all the rows pass.
        for (index, ((left, right), products)) in blocks.enumerate() {
            let rows = &network.rows[index..];
            let [mut first, mut second] = [*left, *right];
            for &row in &self.changes[..added] {
                combine(&mut second, &rows[row as usize + half], i16::wrapping_add);
                combine(&mut first, &rows[row as usize], i16::wrapping_add);
            }
            for &row in &self.changes[removed..] {
                combine(&mut second, &rows[row as usize + half], i16::wrapping_sub);
                combine(&mut first, &rows[row as usize], i16::wrapping_sub);
            }
            [*left, *right] = [first, second];
            let clipped = |sum: i16| u32::from((sum.clamp(0, WEIGHT_SCALE - 1) as u16) << 4);
            for (lane, product) in products.iter_mut().enumerate() {
                *product = ((clipped(first.0[lane]) * clipped(second.0[lane])) >> 16) as i16;
            }
        }
    }

    /// Fills `changes`, and returns where its front ends and its back begins.
    #[inline(always)]
    fn list_changes(&mut self, planes: &[u128], width: usize) -> (usize, usize) {
        let mut added = 0;
        let mut removed = self.changes.len();
        let words = self.words.as_chunks_mut::<2>().0.iter_mut().zip(planes);
        for (plane, (old, &new)) in words.enumerate() {
            for (half, new) in [new as u64, (new >> 64) as u64].into_iter().enumerate() {
                let mut changed = new ^ std::mem::replace(&mut old[half], new);
                while changed != 0 {
                    let bit = changed.trailing_zeros() as usize;
                    changed &= changed - 1;
                    let row = ((plane * PLANE_BITS + half * 64 + bit + 1) * width) as u32;
                    // Writing at both ends and counting at one spares a branch that cannot be predicted.
                    let is_on = (new >> bit & 1) as usize;
                    self.changes[added] = row;
                    self.changes[removed - 1] = row;
                    added += is_on;
                    removed -= 1 - is_on;
                }
            }
        }
        (added, removed)
    }
}

#[inline(always)]
fn combine(sums: &mut Block, row: &Block, operation: impl Fn(i16, i16) -> i16) {
    for lane in 0..BLOCK {
        sums.0[lane] = operation(sums.0[lane], row.0[lane]);
    }
}
