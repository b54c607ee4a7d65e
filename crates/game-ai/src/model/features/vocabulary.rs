//! Which inputs of a network stand for which tokens.

use std::collections::BTreeMap;

use foldhash::HashMap;
use serde::{Deserialize, Serialize};

use super::Token;
use crate::model::PLANE_BITS;

/// An unsigned number with a wider range than this may be a set, so its bits are inputs too.
const NARROW: u64 = 16;

/// A number with a wider range than this is taken to be nothing but a set.
const WIDE: u64 = 1 << 14;

/// The lowest and the highest value that each path has had.
#[derive(Default)]
pub(crate) struct Census(BTreeMap<u64, (u64, u64)>);

impl Census {
    pub(crate) fn count(&mut self, tokens: &[Token]) {
        for &Token { path, value } in tokens {
            let (low, high) = self.0.entry(path).or_insert((value, value));
            *low = value.min(*low);
            *high = value.max(*high);
        }
    }

    /// The finest vocabulary that needs at most `max_inputs`, and `max_levels` for a number, if there is one.
    pub(crate) fn vocabulary(&self, max_inputs: usize, max_levels: u64) -> Option<Vocabulary> {
        let with_levels = |levels| {
            let slots = self.0.iter().map(|(&path, &range)| Slot::new(path, range, levels));
            Vocabulary::from(slots.collect::<Vec<_>>())
        };
        let levels = [64, 32, 16, 8, 4].into_iter().filter(|&levels| levels <= max_levels);
        levels.map(with_levels).find(|it| it.inputs <= max_inputs)
    }
}

/// The inputs of one path: a thermometer code of the number, then its lowest bits.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Slot {
    path: u64,
    /// The number that turns no level on. It wraps round below a constant 0.
    low: u64,
    /// A level is 2 to this power.
    shift: u8,
    levels: u8,
    bits: u8,
}

impl Slot {
    fn new(path: u64, (low, high): (u64, u64), max_levels: u64) -> Self {
        let range = high - low;
        if range == 0 {
            return Self { path, low: low.wrapping_sub(1), shift: 0, levels: 1, bits: 0 };
        }
        let has_bits = path & 1 == 1 && range > NARROW;
        let bits = if has_bits { high.ilog2() as u8 + 1 } else { 0 };
        if has_bits && range > WIDE {
            return Self { path, low, shift: 0, levels: 0, bits };
        }
        // Better players than the census saw reach higher numbers.
        let range = if range > NARROW { range.saturating_add(range / 4) } else { range };
        let shift = range.div_ceil(max_levels).next_power_of_two().ilog2();
        Self { path, low, shift: shift as u8, levels: (range >> shift) as u8, bits }
    }

    /// The inputs that `value` turns on.
    #[inline]
    fn code(&self, value: u64) -> u128 {
        let ones = |count: u64| (1u128 << count.min(64)) - 1;
        let above =
            if value == self.low.wrapping_add(1) { 1 } else { value.saturating_sub(self.low) };
        let level = above.wrapping_shr(self.shift.into()).min(self.levels.into());
        ones(level) | (u128::from(value) & ones(self.bits.into())) << self.levels.min(64)
    }

    fn width(&self) -> usize {
        usize::from(self.levels.min(64) + self.bits.min(64))
    }
}

/// A path that it does not know is ignored, and a number beyond its range is clamped.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Vec<Slot>", into = "Vec<Slot>")]
pub(crate) struct Vocabulary {
    /// With the first input of each.
    slots: HashMap<u64, (usize, Slot)>,
    inputs: usize,
}

impl From<Vec<Slot>> for Vocabulary {
    fn from(slots: Vec<Slot>) -> Self {
        let mut inputs = 0;
        let place = |slot: Slot| {
            inputs += slot.width();
            (slot.path, (inputs - slot.width(), slot))
        };
        Self { slots: slots.into_iter().map(place).collect(), inputs }
    }
}

impl From<Vocabulary> for Vec<Slot> {
    fn from(vocabulary: Vocabulary) -> Self {
        let mut slots: Vec<_> = vocabulary.slots.into_values().collect();
        slots.sort_by_key(|&(first, _)| first);
        slots.into_iter().map(|(_, slot)| slot).collect()
    }
}

impl Vocabulary {
    pub(crate) fn planes(&self) -> usize {
        self.inputs.div_ceil(PLANE_BITS).max(1)
    }

    /// How many inputs stand for `path`.
    pub(crate) fn inputs_of(&self, path: u64) -> usize {
        self.slots.get(&path).map_or(0, |(_, slot)| slot.width())
    }

    /// Replaces `planes` with the inputs that `tokens` turn on.
    pub(crate) fn encode(&self, tokens: &[Token], planes: &mut Vec<u128>) {
        planes.clear();
        planes.resize(self.planes(), 0);
        self.turn_on(tokens, planes);
    }

    /// Turns on the inputs of `tokens` in the first of `planes`.
    pub(crate) fn turn_on(&self, tokens: &[Token], planes: &mut [u128]) {
        for token in tokens {
            if let Some((first, slot)) = self.slots.get(&token.path) {
                turn_on(planes, *first, slot.code(token.value));
            }
        }
    }
}

/// Turns on `bits`, from the input `first` on.
#[inline]
pub(crate) fn turn_on(planes: &mut [u128], first: usize, bits: u128) {
    let offset = first % PLANE_BITS;
    let parts = [bits << offset, bits >> 1 >> (PLANE_BITS - 1 - offset)];
    planes.iter_mut().skip(first / PLANE_BITS).zip(parts).for_each(|(plane, part)| *plane |= part);
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use parlour_game_core::Rng;

    use super::*;

    #[test]
    fn values_that_the_census_saw_get_different_inputs_that_no_other_path_shares() {
        let mut rng = Rng::new(1);
        let boards: Vec<u64> = (0..50).map(|_| rng.next_u64()).collect();
        let signed: Vec<u64> = (-20..20).map(|it: i64| (it ^ i64::MIN) as u64).collect();
        let fields =
            [(1, boards), (2, signed), (3, (0..500).collect()), (5, vec![0]), (7, vec![0, 1])];
        let mut census = Census::default();
        for &(path, ref values) in &fields {
            values.iter().for_each(|&value| census.count(&[Token { path, value }]));
        }
        let vocabulary = census.vocabulary(1000, 64).unwrap();
        let stored = serde_json::to_string(&vocabulary).unwrap();
        assert_eq!(serde_json::from_str::<Vocabulary>(&stored).unwrap(), vocabulary);
        let mut taken = vec![0; vocabulary.planes()];
        for (path, values) in fields {
            let encode = |&value: &u64| {
                let mut planes = Vec::new();
                vocabulary.encode(&[Token { path, value }], &mut planes);
                planes
            };
            let codes: BTreeSet<_> = values.iter().map(encode).collect();
            assert_eq!(codes.len(), values.len(), "path {path}");
            let own = |plane: usize| codes.iter().fold(0, |all, code| all | code[plane]);
            assert!((0..taken.len()).any(|plane| own(plane) != 0), "path {path}");
            for (plane, taken) in taken.iter_mut().enumerate() {
                assert_eq!(*taken & own(plane), 0, "path {path}");
                *taken |= own(plane);
            }
        }
        assert!(census.vocabulary(50, 64).is_none());
    }
}
