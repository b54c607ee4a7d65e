//! The product that learning spends most on: the inputs, which are bits, times a dense matrix.

use parlour_game_ai::network::{BLOCK, PLANE_BITS};
use parlour_game_core::simd::widest;
use rayon::prelude::*;

use crate::matrix::{Matrix, share_of};

/// The columns that are summed at a time. They fill the registers, and all their rows fit in the cache.
const STRIP: usize = 2 * BLOCK;

/// A row of a strip as bfloat16, two to a word. The product waits for memory, so half the bytes make it
/// twice as fast, and they round a weight no more than inference does.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Packed([u32; BLOCK]);

const HIGH_HALF: u32 = 0xffff_0000;

/// A matrix of bits, as the columns that are on, row by row. It has fewer than 65,536 of each.
#[derive(Debug, Default)]
pub(crate) struct BitMatrix {
    columns: Vec<u16>,
    /// Where each row ends among the columns.
    ends: Vec<usize>,
}

impl BitMatrix {
    #[inline(always)]
    pub(crate) fn push_row(&mut self, planes: &[u128]) {
        let words = planes.iter().flat_map(|&plane| [plane as u64, (plane >> 64) as u64]);
        for (first, mut bits) in (0..).step_by(PLANE_BITS / 2).zip(words) {
            self.columns.extend((0..bits.count_ones()).map(|_| {
                let column = first + bits.trailing_zeros() as u16;
                bits &= bits - 1;
                column
            }));
        }
        self.ends.push(self.columns.len());
    }

    /// For each of `width` columns, the share of the rows in which it is on.
    pub(crate) fn means(&self, width: usize) -> Vec<f32> {
        let mut counts = vec![0u32; width];
        self.columns.iter().for_each(|&column| counts[usize::from(column)] += 1);
        counts.into_iter().map(|count| count as f32 / self.ends.len() as f32).collect()
    }

    pub(crate) fn height(&self) -> usize {
        self.ends.len()
    }

    pub(crate) fn row(&self, index: usize) -> &[u16] {
        &self.columns[index.checked_sub(1).map_or(0, |before| self.ends[before])..self.ends[index]]
    }

    pub(crate) fn transposed(&self, width: usize) -> Self {
        let mut ends = vec![0; width];
        self.columns.iter().for_each(|&column| ends[usize::from(column)] += 1);
        let mut start = 0;
        for end in &mut ends {
            (*end, start) = (start, start + *end);
        }
        let mut columns = vec![0; self.columns.len()];
        for row in 0..self.ends.len() {
            for &column in self.row(row) {
                let end = &mut ends[usize::from(column)];
                columns[*end] = row as u16;
                *end += 1;
            }
        }
        Self { columns, ends }
    }

    /// This matrix times `dense`, whose width is a multiple of two blocks. The threads share the rows.
    pub(crate) fn times(&self, dense: &Matrix) -> Matrix {
        let packed = |index: usize| {
            let mut strip = vec![Packed([0; BLOCK]); dense.height()];
            widest(
                #[inline(always)]
                || {
                    for (packed, row) in strip.iter_mut().zip(dense.rows()) {
                        pack(&row.as_chunks().0[index], packed);
                    }
                },
            );
            strip
        };
        let strips: Vec<_> = (0..dense.width / STRIP).into_par_iter().map(packed).collect();
        let mut product = Matrix::zeros(self.ends.len(), dense.width);
        let share = share_of(self.ends.len());
        product.values.par_chunks_mut(share * dense.width).enumerate().for_each(|(part, rows)| {
            widest(
                #[inline(always)]
                || {
                    for (index, strip) in strips.iter().enumerate() {
                        for (number, row) in (part * share..).zip(rows.chunks_mut(dense.width)) {
                            row.as_chunks_mut().0[index] = sum(strip, self.row(number));
                        }
                    }
                },
            );
        });
        product
    }
}

#[inline(always)]
fn pack(values: &[f32; STRIP], packed: &mut Packed) {
    let rounded = |value: f32| value.to_bits().wrapping_add(0x8000);
    for lane in 0..BLOCK {
        packed.0[lane] = rounded(values[lane]) & HIGH_HALF | rounded(values[BLOCK + lane]) >> 16;
    }
}

#[inline(always)]
fn sum(strip: &[Packed], rows: &[u16]) -> [f32; STRIP] {
    let mut sums = [0.0; STRIP];
    for &row in rows {
        let words = &strip[usize::from(row)].0;
        for lane in 0..BLOCK {
            sums[lane] += f32::from_bits(words[lane] & HIGH_HALF);
            sums[BLOCK + lane] += f32::from_bits(words[lane] << 16);
        }
    }
    sums
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_product_sums_the_rows_that_are_on_and_so_does_its_transpose() {
        let value = |index: usize| (index % 251) as f32 - 100.0;
        let dense = Matrix { values: (0..256 * 2 * STRIP).map(value).collect(), width: 2 * STRIP };
        let total = |rows: &[usize]| -> Vec<f32> {
            let of = |column| rows.iter().map(|row| value(row * dense.width + column)).sum();
            (0..dense.width).map(of).collect()
        };
        let mut bits = BitMatrix::default();
        [[1 << 70 | 1, 1 << 127], [0, 0], [1 << 70, 0]].iter().for_each(|row| bits.push_row(row));
        let expected = [total(&[0, 70, 255]), total(&[]), total(&[70])];
        assert_eq!(bits.times(&dense).values, expected.concat());
        assert_eq!(bits.transposed(256).times(&dense).rows().nth(70).unwrap(), total(&[0, 2]));
    }
}
