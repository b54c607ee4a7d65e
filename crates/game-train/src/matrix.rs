//! Matrices of floats, and the product of a sparse one with a dense one.
//!
//! Most clipped units are 0. General tensor libraries would multiply all those zeros.

use parlour_game_ai::network::BLOCK;
use parlour_game_core::simd::widest;
use serde::{Deserialize, Serialize};

/// How many of `count` things each thread takes.
pub(crate) fn share_of(count: usize) -> usize {
    count.div_ceil(rayon::current_num_threads()).max(1)
}

/// A dense matrix, row by row. Its width is a multiple of [`BLOCK`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Matrix {
    pub(crate) values: Vec<f32>,
    pub(crate) width: usize,
}

impl Matrix {
    pub(crate) fn zeros(height: usize, width: usize) -> Self {
        Self { values: vec![0.0; height * width], width }
    }

    pub(crate) fn height(&self) -> usize {
        self.values.len() / self.width
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = &[f32]> {
        self.values.chunks(self.width)
    }

    pub(crate) fn rows_mut(&mut self) -> impl Iterator<Item = &mut [f32]> {
        self.values.chunks_mut(self.width)
    }

    pub(crate) fn transposed(&self) -> Self {
        let column = |column| self.rows().map(move |row| row[column]);
        let values = (0..self.width).flat_map(column).collect();
        Self { values, width: self.height() }
    }

    /// The sum of its rows.
    pub(crate) fn total(&self) -> Vec<f32> {
        let mut total = vec![0.0; self.width];
        for row in self.rows() {
            total.iter_mut().zip(row).for_each(|(sum, value)| *sum += value);
        }
        total
    }
}

/// A matrix as the columns and values of what is not zero, row by row.
#[derive(Debug, Default)]
pub(crate) struct Sparse {
    entries: Vec<(u32, f32)>,
    /// Where each row ends among the entries.
    ends: Vec<usize>,
}

impl Sparse {
    pub(crate) fn of(matrix: &Matrix) -> Self {
        let mut entries = vec![(0, 0.0); matrix.values.len() + 1];
        let mut count = 0;
        let mut ends = Vec::new();
        for row in matrix.rows() {
            // Writing always and counting sometimes spares a branch that cannot be predicted.
            for (column, &value) in row.iter().enumerate() {
                entries[count] = (column as u32, value);
                count += usize::from(value != 0.0);
            }
            ends.push(count);
        }
        entries.truncate(count);
        Self { entries, ends }
    }

    fn row(&self, index: usize) -> &[(u32, f32)] {
        &self.entries[index.checked_sub(1).map_or(0, |before| self.ends[before])..self.ends[index]]
    }

    pub(crate) fn transposed(&self, width: usize) -> Self {
        let mut ends = vec![0; width];
        self.entries.iter().for_each(|&(column, _)| ends[column as usize] += 1);
        let mut start = 0;
        for end in &mut ends {
            (*end, start) = (start, start + *end);
        }
        let mut entries = vec![(0, 0.0); self.entries.len()];
        for row in 0..self.ends.len() {
            for &(column, value) in self.row(row) {
                entries[ends[column as usize]] = (row as u32, value);
                ends[column as usize] += 1;
            }
        }
        Self { entries, ends }
    }

    /// This matrix times `dense`, with `biases` added to each row if there are any.
    pub(crate) fn times(&self, dense: &Matrix, biases: Option<&[f32]>) -> Matrix {
        let mut product = Matrix::zeros(self.ends.len(), dense.width);
        let mut strip: Vec<Aligned> = Vec::new();
        for first in (0..dense.width).step_by(BLOCK) {
            // One strip of columns at a time stays in the cache.
            let block = |row: &[f32]| Aligned(row.as_chunks().0[first / BLOCK]);
            strip.clear();
            strip.extend(dense.rows().map(block));
            let start = biases.map_or(Aligned([0.0; BLOCK]), block);
            widest(
                #[inline(always)]
                || {
                    for (index, row) in product.rows_mut().enumerate() {
                        let mut sums = start.0;
                        for &(column, value) in self.row(index) {
                            let addends = &strip[column as usize].0;
                            sums.iter_mut().zip(addends).for_each(|(sum, x)| *sum += value * x);
                        }
                        row[first..first + BLOCK].copy_from_slice(&sums);
                    }
                },
            );
        }
        product
    }
}

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Aligned([f32; BLOCK]);
