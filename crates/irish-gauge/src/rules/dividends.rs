//! Dividends: what each railway earns from the cubes drawn, and who gets it.

use parlour_game_core::simd::vectorized;
use parlour_game_host::prelude::*;

use super::cubes::{Colours, Cubes, DRAW, Odds};
use super::map::{count_places, railways};
use super::{Cube, IrishGauge, Phase, Pounds, Railway};

const PAYING_CITY: Pounds = Pounds::new(4);
const TOWN: Pounds = Pounds::new(2);

/// The places on a railway's track.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Stops {
    pub(crate) cities: Cubes,
    pub(crate) towns: u8,
}

impl Stops {
    /// Nothing, unless there are two paying cities, or one and a town.
    #[inline(always)]
    pub(crate) fn earnings(self, drawn: Colours) -> Pounds {
        let paying = drawn.count(self.cities);
        let form_a_route = paying >= 1 && paying + self.towns >= 2;
        if form_a_route { PAYING_CITY * paying + TOWN * self.towns } else { Pounds::ZERO }
    }
}

impl IrishGauge {
    #[inline(always)]
    pub(crate) fn stops(&self, railway: Id<Railway>) -> Stops {
        let track = self.track[railway];
        let cities = Cubes::new(self.cities.map(|cities| count_places(cities & track)));
        Stops { cities, towns: count_places(self.towns() & track) }
    }

    /// What one share of `railway` earns when `drawn` comes out of the bag.
    #[inline(always)]
    pub(crate) fn dividend(&self, railway: Id<Railway>, drawn: Colours) -> Pounds {
        self.owners[railway].dividend(self.stops(railway).earnings(drawn))
    }

    /// What one share of `railway` would earn on average if dividends were called now.
    pub(crate) fn expected_dividend(&self, railway: Id<Railway>) -> f32 {
        Odds::drawing_from(self.bag).expect(|drawn| self.dividend(railway, drawn).into())
    }

    /// What `player` would get on average if dividends were called now.
    pub(crate) fn expected_payout(&self, player: PlayerId) -> f32 {
        let from = |railway| {
            self.expected_dividend(railway) * f32::from(self.shares_held(player, railway))
        };
        railways().map(from).sum()
    }

    /// If dividends have just been called: the position once everyone has their expected payout, to the pound, and
    /// each colour has lost about its share of the draw.
    pub(crate) fn after_mean_draw(&self) -> Option<Self> {
        let Phase::Dividends { caller, drawn } = self.phase else { return None };
        (drawn.total() == 0).then_some(())?;
        let odds = Odds::drawing_from(self.bag);
        let mut payouts = self.cash.map(|_| 0.0);
        vectorized(
            #[inline(always)]
            || {
                for railway in railways() {
                    let (stops, shares) = (self.stops(railway), &self.owners[railway]);
                    let each = odds.expect(|drawn| shares.dividend(stops.earnings(drawn)).into());
                    shares.owners().iter().flatten().for_each(|&owner| payouts[owner] += each);
                }
            },
        );
        let mut after = *self;
        for (player, payout) in payouts.iter() {
            after.cash[player] += Pounds::new((payout + 0.5) as u16);
        }
        let draw = DRAW.min(self.bag.total());
        let mut shortfalls = self.bag.counts().map(|cubes| i32::from(cubes * draw));
        for _ in 0..draw {
            let cube = Cube::ALL.into_iter().max_by_key(|&cube| shortfalls[cube as usize])?;
            shortfalls[cube as usize] -= i32::from(self.bag.total());
            after.bag[cube] -= 1;
        }
        after.end_turn_of(caller);
        Some(after)
    }

    /// What each player gets when `drawn` comes out of the bag.
    pub(crate) fn payouts(&self, drawn: Colours) -> PerPlayer<Pounds> {
        let mut paid = Self { cash: self.cash.map(|_| Pounds::ZERO), ..*self };
        paid.pay_dividends(drawn);
        paid.cash
    }

    /// All the cubes of the dividend under way, if `cube` is its last.
    pub(crate) fn draw_completed_by(&self, cube: Cube) -> Option<Cubes> {
        let Phase::Dividends { mut drawn, .. } = self.phase else { return None };
        drawn[cube] += 1;
        (drawn.total() == DRAW || self.bag.total() == 1).then_some(drawn)
    }

    pub(super) fn draw_for_dividends(&mut self, caller: PlayerId, mut drawn: Cubes, cube: Cube) {
        let is_last = self.draw_completed_by(cube).is_some();
        self.bag[cube] -= 1;
        drawn[cube] += 1;
        if is_last {
            self.pay_dividends(Colours::of(drawn));
            self.end_turn_of(caller);
        } else {
            self.phase = Phase::Dividends { caller, drawn };
        }
    }

    fn pay_dividends(&mut self, drawn: Colours) {
        vectorized(
            #[inline(always)]
            || {
                for railway in railways() {
                    self.owners[railway].pay_each(self.dividend(railway, drawn), &mut self.cash);
                }
            },
        );
    }
}
