//! A company's share ledger.

use parlour_game_core::{PerPlayer, PlayerId};

use crate::Money;

/// Who holds each of a company's shares, of which it has at most `N`.
///
/// It assumes that shares are sold once, in order, and that only sold shares are paid.
///
/// ```
/// # use parlour_game_core::{PerPlayer, PlayerId};
/// # use parlour_game_mechanics::{Money, Shares};
/// let (mut shares, mut cash) = (Shares::<4>::default(), PerPlayer::new(2, Money::<'$'>(0)));
/// for seat in [0, 1, 0] {
///     shares.sell(PlayerId::new(seat));
/// }
/// shares.pay_each(shares.dividend(Money(16)), &mut cash);
/// assert_eq!(cash.values(), [Money(12), Money(6)]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shares<const N: usize>([Option<PlayerId>; N]);

impl<const N: usize> Default for Shares<N> {
    fn default() -> Self {
        Self([None; N])
    }
}

impl<const N: usize> Shares<N> {
    /// The holder of each share, in the order of sale.
    #[inline(always)]
    pub fn owners(&self) -> &[Option<PlayerId>; N] {
        &self.0
    }

    /// How many are sold.
    #[inline(always)]
    pub fn sold(&self) -> u8 {
        self.0.iter().map(|owner| u8::from(owner.is_some())).sum()
    }

    /// How many `player` holds.
    #[inline(always)]
    pub fn held_by(&self, player: PlayerId) -> u8 {
        let number = |owner: &Option<PlayerId>| owner.map_or(0, PlayerId::number);
        self.0.iter().map(|owner| u8::from(number(owner) == player.number())).sum()
    }

    /// Gives `buyer` the next share.
    ///
    /// # Panics
    /// If all `N` are sold.
    #[inline]
    pub fn sell(&mut self, buyer: PlayerId) {
        self.0[usize::from(self.sold())] = Some(buyer);
    }

    /// Each sold share's part of `income`, rounded up.
    #[inline(always)]
    pub fn dividend<const SIGN: char>(&self, income: Money<SIGN>) -> Money<SIGN> {
        income.split_rounding_up(self.sold())
    }

    /// Adds `sum` to the holder's `cash` for each sold share.
    #[inline(always)]
    pub fn pay_each<const SIGN: char>(&self, sum: Money<SIGN>, cash: &mut PerPlayer<Money<SIGN>>) {
        for &owner in self.0.iter().flatten() {
            cash[owner] += sum;
        }
    }
}
