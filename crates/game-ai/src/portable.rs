//! Arithmetic that gives the same result on every machine and in a browser, so that a seed and a
//! number of nodes decide a move.

use std::hash::{Hash, Hasher};

use crate::features::mix;

/// Math libraries differ in the last bit, which the wider type leaves out of the result.
#[inline]
pub(crate) fn ln(number: f32) -> f32 {
    f64::from(number).ln() as f32
}

/// A hash that does not depend on the width of `usize`.
#[inline]
pub(crate) fn hash(value: impl Hash) -> u64 {
    let mut hasher = Widening(0);
    value.hash(&mut hasher);
    hasher.finish()
}

struct Widening(u64);

impl Hasher for Widening {
    #[inline]
    fn finish(&self) -> u64 {
        mix(self.0, 0)
    }

    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            self.0 = mix(self.0, u64::from_le_bytes(word));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_hashes_alike_at_either_width() {
        assert_eq!(hash((7_u32, 1_u8)), hash((7_u64, 1_u8)));
        assert_ne!(hash((7_u32, 1_u8)), hash((1_u32, 7_u8)));
    }
}
