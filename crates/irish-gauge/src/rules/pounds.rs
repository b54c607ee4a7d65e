//! Money.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Mul, SubAssign};

use serde::{Deserialize, Serialize};

/// A sum of money, displayed as `£7`.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Pounds(pub u16);

impl Pounds {
    pub(crate) const ZERO: Self = Self(0);

    pub(crate) fn split_rounding_up(self, shares: u8) -> Self {
        Self(self.0.div_ceil(shares.max(1).into()))
    }

    /// Every whole sum from this one to `most`.
    pub(crate) fn up_to(self, most: Self) -> impl Iterator<Item = Self> {
        (self.0..=most.0).map(Self)
    }
}

impl fmt::Display for Pounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "£{}", self.0)
    }
}

impl From<Pounds> for f32 {
    fn from(sum: Pounds) -> Self {
        sum.0.into()
    }
}

impl From<Pounds> for i32 {
    fn from(sum: Pounds) -> Self {
        sum.0.into()
    }
}

impl Add for Pounds {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl AddAssign for Pounds {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl SubAssign for Pounds {
    fn sub_assign(&mut self, other: Self) {
        self.0 -= other.0;
    }
}

impl Mul<u8> for Pounds {
    type Output = Self;
    fn mul(self, times: u8) -> Self {
        Self(self.0 * u16::from(times))
    }
}

impl Sum for Pounds {
    fn sum<I: Iterator<Item = Self>>(sums: I) -> Self {
        sums.fold(Self::ZERO, Add::add)
    }
}
