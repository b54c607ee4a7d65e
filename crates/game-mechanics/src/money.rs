//! Money.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Mul, Sub, SubAssign};
use std::str::FromStr;

use parlour_game_core::Refusal;
use parlour_game_core::text::quoted;
use serde::{Deserialize, Serialize};

/// A sum of money, which is written after its `SIGN`.
///
/// It assumes whole sums from 0 to 65,535. There is no debt, so check a payment before you make it.
///
/// ```
/// # use parlour_game_mechanics::Money;
/// type Dollars = Money<'$'>;
/// let income: Dollars = "$16".parse()?;
/// assert_eq!(income.split_rounding_up(3).to_string(), "$6");
/// # Ok::<(), parlour_game_core::Refusal>(())
/// ```
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Money<const SIGN: char>(pub u16);

impl<const SIGN: char> Money<SIGN> {
    /// Nothing.
    pub const ZERO: Self = Self(0);

    /// The sign as text, for a panel.
    pub const UNIT: &'static str =
        match str::from_utf8(Self::SIGN_BYTES.split_at(SIGN.len_utf8()).0) {
            Ok(sign) => sign,
            Err(_) => unreachable!(),
        };

    const SIGN_BYTES: &'static [u8; 4] = &{
        let mut bytes = [0; 4];
        SIGN.encode_utf8(&mut bytes);
        bytes
    };

    /// This number of pounds, dollars or the like.
    #[inline]
    pub const fn new(sum: u16) -> Self {
        Self(sum)
    }

    /// One of this number of equal `parts`, rounded up. No parts count as one.
    #[inline]
    pub fn split_rounding_up(self, parts: u8) -> Self {
        Self(self.0.div_ceil(parts.max(1).into()))
    }

    /// Every whole sum from this one to `most`.
    #[inline]
    pub fn up_to(self, most: Self) -> impl Iterator<Item = Self> {
        (self.0..=most.0).map(Self)
    }
}

impl<const SIGN: char> fmt::Display for Money<SIGN> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{SIGN}{}", self.0)
    }
}

/// The sign may be left out.
impl<const SIGN: char> FromStr for Money<SIGN> {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let number = text.strip_prefix(SIGN).unwrap_or(text).trim_start().parse();
        number.map(Self).map_err(|_| {
            Refusal::new(format!("{} is not a whole sum that anyone could have", quoted(text)))
        })
    }
}

impl<const SIGN: char> From<Money<SIGN>> for f32 {
    #[inline]
    fn from(sum: Money<SIGN>) -> Self {
        sum.0.into()
    }
}

impl<const SIGN: char> From<Money<SIGN>> for i32 {
    #[inline]
    fn from(sum: Money<SIGN>) -> Self {
        sum.0.into()
    }
}

impl<const SIGN: char> Add for Money<SIGN> {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl<const SIGN: char> Sub for Money<SIGN> {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl<const SIGN: char> AddAssign for Money<SIGN> {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl<const SIGN: char> SubAssign for Money<SIGN> {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        self.0 -= other.0;
    }
}

impl<const SIGN: char> Mul<u8> for Money<SIGN> {
    type Output = Self;
    #[inline]
    fn mul(self, times: u8) -> Self {
        Self(self.0 * u16::from(times))
    }
}

impl<const SIGN: char> Sum for Money<SIGN> {
    #[inline]
    fn sum<I: Iterator<Item = Self>>(sums: I) -> Self {
        sums.fold(Self::ZERO, Add::add)
    }
}
