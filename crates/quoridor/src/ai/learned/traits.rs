//! Sets of fences, turned into a byte for each fence.

use crate::rules::Fences;

/// For each orientation and slot, a bit for each of `sets` that holds that fence.
#[inline(always)]
pub(super) fn traits_by_slot<const SETS: usize>(sets: [Fences; SETS]) -> [[u8; 128]; 2] {
    /// Each bit of a byte, moved to the bottom of a byte of its own.
    const SPREAD: [u64; 256] = {
        let mut spread = [0; 256];
        let mut byte = 1;
        while byte < 256 {
            spread[byte] = spread[byte / 2] << 8 | byte as u64 & 1;
            byte += 1;
        }
        spread
    };
    let mut traits = [[0; 128]; 2];
    for set in sets.iter().rev() {
        for (traits, slots) in traits.iter_mut().zip([set.horizontal, set.vertical]) {
            let bytes = slots.bits().to_le_bytes();
            for (eight, &byte) in traits.as_chunks_mut().0.iter_mut().zip(&bytes[..14]) {
                *eight =
                    (u64::from_le_bytes(*eight) << 1 | SPREAD[usize::from(byte)]).to_le_bytes();
            }
        }
    }
    traits
}
