//! What shares, track and cubes are likely to be worth over the rest of the game, in pounds.

use parlour_game_host::prelude::*;

use super::routes::{self, Places};
use crate::rules::{BONUS, DRAW, MAP, Odds, PerRailway, Points, Stops, count_places, railways};
use crate::{Cube, IrishGauge, Railway, Tile};

/// What each unplaced locomotive adds to a railway's earnings, averaged over the dividends to come.
const GROWTH_PER_LOCOMOTIVE: f32 = 0.28;

/// There is time to place only about this many locomotives between two dividends.
const LOCOMOTIVES_PER_DIVIDEND: f32 = 4.0;

/// How heavily each unsold share counts against a buyer while the game is young. It will thin
/// the dividends, and a thinned railway is built with less zeal.
const DILUTION: f32 = 2.0;

/// Cash that is spent cannot buy the next share. This is that loss, for each dividend to come.
const INTEREST_RATE: f32 = 0.14;

/// A place is worth at least this much, as a step toward a route that pays.
const LEAST_PLACE_WORTH: f32 = 2.0;

/// How much other places than the best one draw track toward them.
const CLUSTER_PULL: f32 = 0.075;

pub(crate) struct Outlook<'a> {
    pub(super) game: &'a IrishGauge,
    pub(super) odds: Odds,
    pub(super) stops: PerRailway<Stops>,
    /// What each railway would earn on average if dividends were called now.
    pub(super) earnings: PerRailway<f32>,
    /// How many dividends are still to come.
    pub(super) dividends: f32,
}

/// What each place would add to one railway's earnings.
pub(super) struct Targets {
    pub(super) worth: Places,
    pub(super) locomotives: f32,
}

impl Targets {
    /// The earnings that a whole turn adds, on average, if it heads through `tile`.
    #[inline(always)]
    pub(super) fn pull(&self, tile: Id<Tile>, cost: Points) -> f32 {
        let routes = routes::from(tile);
        let cost = f32::from(cost.halves());
        let rates = routes::each(|place| {
            let worth =
                if routes.locomotives[place] < self.locomotives { self.worth[place] } else { 0.0 };
            worth / (routes.half_points[place] + cost + 1.0)
        });
        (routes::most(&rates) + CLUSTER_PULL * routes::total(&rates))
            * f32::from(Points::TURN.halves())
    }
}

impl<'a> Outlook<'a> {
    #[inline(always)]
    pub(crate) fn of(game: &'a IrishGauge) -> Self {
        let odds = Odds::drawing_from(game.bag);
        let dividends = game.bag.total().div_ceil(DRAW).into();
        let (stops, earnings) = Default::default();
        let mut outlook = Self { game, odds, stops, earnings, dividends };
        for railway in railways() {
            outlook.stops[railway] = game.stops(railway);
            outlook.earnings[railway] = outlook.expected(outlook.stops[railway]);
        }
        outlook
    }

    #[inline(always)]
    fn expected(&self, stops: Stops) -> f32 {
        self.odds.expect(|drawn| stops.earnings(drawn).into())
    }

    /// The part of `railway`'s earnings that goes to `player`.
    pub(super) fn part(&self, player: PlayerId, railway: Id<Railway>) -> f32 {
        f32::from(self.game.shares_held(player, railway))
            / f32::from(self.game.shares_sold(railway).max(1))
    }

    /// What `player` gains on the average rival for each pound that `railway` earns.
    pub(super) fn stake(&self, player: PlayerId, railway: Id<Railway>) -> f32 {
        let part = self.part(player, railway);
        part - (1.0 - part) / (self.game.cash.count() - 1) as f32
    }

    /// What `railway`'s next share would add to `player`'s dividends over the rest of the game.
    #[inline]
    pub(crate) fn share_income(&self, player: PlayerId, railway: Id<Railway>) -> f32 {
        let game = self.game;
        let held = f32::from(game.shares_held(player, railway));
        let sold = f32::from(game.shares_sold(railway));
        let unsold_after = MAP[railway].shares.len() as f32 - sold - 1.0;
        let diluters = unsold_after * DILUTION * (self.dividends - 1.0) / 7.0;
        let gained_part =
            (held + 1.0) / (sold + 1.0 + diluters) - held / (sold + diluters).max(1.0);
        let placed = f32::from(game.locomotives_left(railway))
            .min((self.dividends - 1.0) * LOCOMOTIVES_PER_DIVIDEND);
        (self.earnings[railway] + placed * GROWTH_PER_LOCOMOTIVE) * self.dividends * gained_part
    }

    /// The most that `player` should pay for `railway`'s next share.
    pub(super) fn price_limit(&self, player: PlayerId, railway: Id<Railway>) -> f32 {
        let printed = f32::from(self.game.next_share(railway).unwrap_or_default());
        printed
            + self.share_income(player, railway) / (1.0 + INTEREST_RATE * (self.dividends - 1.0))
    }

    #[inline(always)]
    pub(super) fn targets(&self, railway: Id<Railway>) -> Targets {
        let game = self.game;
        let stops = self.stops[railway];
        let now = self.earnings[railway];
        let gain = |more: Stops| (self.expected(more) - now).max(LEAST_PLACE_WORTH);
        let town = gain(Stops { towns: stops.towns + 1, ..stops });
        let mut worth = Places::default();
        for place in game.towns() - game.track[railway] {
            worth[place.index()] = town;
        }
        for cube in Cube::ALL {
            let mut more = stops;
            more.cities[cube] += 1;
            let city = gain(more);
            for place in game.cities[cube as usize] - game.track[railway] {
                worth[place.index()] = city;
            }
        }
        let missing = MAP.major_cities - game.track[railway];
        for city in missing {
            worth[city.index()] +=
                f32::from(BONUS) / self.dividends / f32::from(count_places(missing).pow(2));
        }
        Targets { worth, locomotives: game.locomotives_left(railway).into() }
    }

    /// What `player` gains on the rivals if `town` becomes a city of `cube`'s colour.
    pub(super) fn interest_gain(&self, player: PlayerId, town: Id<Tile>, cube: Cube) -> f32 {
        let gain = |railway| {
            let stops = self.stops[railway];
            let mut changed = Stops { towns: stops.towns - 1, ..stops };
            changed.cities[cube] += 1;
            (self.expected(changed) - self.earnings[railway]) * self.stake(player, railway)
        };
        self.game.railways_on(town).map(gain).sum::<f32>() * (self.dividends - 1.0)
    }

    /// How far `player` would be ahead of the best rival after dividends, counting each
    /// player's `base` and their expected payout.
    pub(super) fn lead_after_dividends(
        &self,
        player: PlayerId,
        base: impl Fn(PlayerId) -> f32,
    ) -> f32 {
        let mut totals = parlour_game_core::PerPlayer::from_fn(self.game.cash.count(), base);
        for railway in railways() {
            let each = self.earnings[railway] / f32::from(self.game.shares_sold(railway).max(1));
            self.game.owners[railway]
                .owners()
                .iter()
                .flatten()
                .for_each(|&owner| totals[owner] += each);
        }
        let rivals = totals.iter().filter(|&(other, _)| other != player).map(|(_, &total)| total);
        totals[player] - rivals.fold(0.0, f32::max)
    }
}
