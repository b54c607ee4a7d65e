//! A network as bytes.

use super::network::{Network, Sizes, WeightsError};

const MAGIC: &[u8; 8] = b"PARLNET2";

/// The format of release 0.1, whose later layers were bytes.
const FIRST_MAGIC: &[u8; 8] = b"PARLNET1";

/// For each list in that format: the bytes of a number, and what brings it to today's scale.
const FIRST_LISTS: [(usize, i32); 6] = [(2, 1), (2, 1), (4, 512), (1, 16), (4, 1024), (1, 32)];

const CUT_SHORT: WeightsError = WeightsError("they are cut short");

impl Network {
    /// Reads a network. After `PARLNET2` come the numbers of inputs, sums, hidden units and outputs as
    /// little-endian `u32`. Then come each layer's biases, and its weights input by input, as zigzag
    /// varints. A weight counts in 1,024ths, as does a bias of the first layer, and any other bias in
    /// 2²²nds. `PARLNET1` is read too.
    pub fn from_bytes(mut bytes: &[u8]) -> Result<Self, WeightsError> {
        let network = Self::read(&mut bytes)?;
        bytes.is_empty().then_some(network).ok_or(WeightsError("there are bytes left over"))
    }

    /// Takes a network off the front of `bytes`.
    pub(super) fn read(bytes: &mut &[u8]) -> Result<Self, WeightsError> {
        let (magic, rest) = bytes
            .split_first_chunk()
            .filter(|(magic, _)| [MAGIC, FIRST_MAGIC].contains(magic))
            .ok_or(WeightsError("the header is wrong"))?;
        let (sizes, mut rest) = rest.split_first_chunk::<16>().ok_or(CUT_SHORT)?;
        let size = |n: usize| u32::from_le_bytes(sizes.as_chunks().0[n]) as usize;
        let counts = Sizes(std::array::from_fn(size)).counts()?;
        let mut lists: [Vec<i32>; 6] = Default::default();
        for ((list, count), first) in lists.iter_mut().zip(counts).zip(FIRST_LISTS) {
            let read = match magic {
                MAGIC => varints(&mut rest, count),
                _ => fixed_width(&mut rest, count, first),
            };
            *list = read.ok_or(CUT_SHORT)?;
        }
        *bytes = rest;
        Ok(Self::of_lists(lists))
    }

    /// The bytes that [`from_bytes`](Self::from_bytes) reads.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = MAGIC.to_vec();
        bytes.extend(self.sizes().0.iter().flat_map(|&size| (size as u32).to_le_bytes()));
        let write = |bytes, number| postcard::to_extend(number, bytes).expect("a Vec has room");
        self.lists().iter().flatten().fold(bytes, write)
    }
}

fn varints(rest: &mut &[u8], count: usize) -> Option<Vec<i32>> {
    let take = |_| {
        let (number, after) = postcard::take_from_bytes(rest).ok()?;
        *rest = after;
        Some(number)
    };
    (0..count).map(take).collect()
}

fn fixed_width(rest: &mut &[u8], count: usize, (width, scale): (usize, i32)) -> Option<Vec<i32>> {
    let number = |bytes: &[u8]| {
        let high = bytes.iter().fold(0, |high, &byte| high >> 8 | u32::from(byte) << 24);
        (high as i32 >> (32 - 8 * width)).saturating_mul(scale)
    };
    Some(rest.split_off(..count * width)?.chunks(width).map(number).collect())
}
