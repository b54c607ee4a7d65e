//! Numbers as bits, which is all that the network reads.

use super::PLANE_BITS;

/// The least number that a scale tells from those below it.
const LOWEST: i32 = -128;

/// Steps at which a number counts as higher. It tells numbers apart from -128 to 127.
///
/// ```
/// # use parlour_game_ai::network::{PlaneWriter, Scale};
/// const CASH: Scale = Scale::new(&[5, 10, 20], 0);
/// let mut planes = [0];
/// let mut writer = PlaneWriter::new(&mut planes);
/// writer.flag(true);
/// writer.number(&CASH, 12_u8);
/// assert_eq!(planes, [0b011_1]);
/// ```
pub struct Scale {
    /// How many steps each number has reached, from `LOWEST` on.
    reached: [u8; 256],
    steps: u32,
    /// The bar of the usual number. Only what differs from it is on, which keeps the inputs few.
    usual: u64,
}

impl Scale {
    /// A scale with at most 63 rising `steps`. The `usual` number is written with every input off.
    ///
    /// # Panics
    /// If the steps do not rise, or are too many.
    pub const fn new(steps: &[i32], usual: i32) -> Self {
        let mut levels = [0; 256];
        let mut number = 0;
        let mut level = 0;
        while number < 256 {
            if level < steps.len() && steps[level] == number as i32 + LOWEST {
                level += 1;
            }
            levels[number] = level as u8;
            number += 1;
        }
        assert!(level == steps.len() && level < 64, "there are at most 63 steps, which must rise");
        Self {
            reached: levels,
            steps: level as u32,
            usual: (1 << levels[(usual - LOWEST) as usize]) - 1,
        }
    }

    /// How many levels there are.
    pub const fn levels(&self) -> u16 {
        self.steps as u16 + 1
    }

    /// How many steps `number` reaches, once it is rounded.
    #[inline(always)]
    pub fn level(&self, number: impl Into<f32>) -> u16 {
        self.reached[usize::from((number.into() + (0.5 - LOWEST as f32)) as u8)].into()
    }
}

/// Writes bits one after another into planes that are all off.
pub struct PlaneWriter<'a> {
    planes: &'a mut [u128],
    written: usize,
}

impl<'a> PlaneWriter<'a> {
    /// Starts at the first bit. Writing beyond the last panics.
    pub fn new(planes: &'a mut [u128]) -> Self {
        Self { planes, written: 0 }
    }

    /// Writes the lowest `count` of `bits`, whose others are off.
    #[inline(always)]
    pub fn bits(&mut self, bits: u64, count: u32) {
        let plane = self.written / PLANE_BITS;
        let offset = self.written % PLANE_BITS;
        self.planes[plane] |= u128::from(bits) << offset;
        if offset + count as usize > PLANE_BITS {
            self.planes[plane + 1] |= u128::from(bits) >> (PLANE_BITS - offset);
        }
        self.written += count as usize;
    }

    /// Writes one bit.
    #[inline(always)]
    pub fn flag(&mut self, is_on: bool) {
        self.bits(is_on.into(), 1);
    }

    /// As many bits as `number` out of `most`, so that a small change alters few.
    #[inline(always)]
    pub fn bar(&mut self, number: u8, most: u32) {
        self.bits((1 << most.min(number.into())) - 1, most);
    }

    /// Writes a bit for each step of `scale`.
    #[inline(always)]
    pub fn number(&mut self, scale: &Scale, number: impl Into<f32>) {
        self.bits(((1 << scale.level(number)) - 1) ^ scale.usual, scale.steps);
    }

    /// Leaves everything off up to `bit`.
    #[inline(always)]
    pub fn go_to(&mut self, bit: usize) {
        debug_assert!(self.written <= bit, "{} bits overrun {bit}", self.written);
        self.written = bit;
    }
}
