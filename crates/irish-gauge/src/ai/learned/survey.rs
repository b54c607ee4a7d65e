//! What is cheap to work out about a position, and hard for a network to learn.

use parlour_game_host::prelude::*;

use crate::ai::outlook::Outlook;
use crate::ai::routes::{self, FAR, Places, Routes};
use crate::rules::{MAP, PerRailway, railways};
use crate::{Cube, IrishGauge, Pounds, Railway};

/// A place this many half points away counts a quarter.
const NEARNESS: f32 = 4.0;

/// With fewer locomotives than this, a railway cannot go for every place that is near.
const ENOUGH_LOCOMOTIVES: f32 = 8.0;

/// A railway is built by about this many half points between two dividends.
const HALF_POINTS_PER_DIVIDEND: f32 = 8.0;

/// The part of a railway's growth that gets built.
const BUILT: f32 = 0.7;

/// How much an unsold share counts as sold while the game is young.
const THINNING: f32 = 0.6;

/// The lead in pounds that makes a win e times as likely: at the end, and more for each dividend.
const UNCERTAINTY: f32 = 3.0;
const UNCERTAINTY_PER_DIVIDEND: f32 = 2.5;

#[derive(Clone, Copy, Default)]
pub(super) struct Prospects {
    /// What a share would earn on average if dividends were called now.
    pub(super) dividend: f32,
    /// The earnings that lie within reach, the nearer ones counting more.
    pub(super) promise: f32,
    /// What more track could earn in the rest of the game.
    pub(super) growth: f32,
    /// The half points to each place, or `FAR` if it is reached already or never can be.
    pub(super) distances: Places,
    /// The locomotives that the bonus still takes, roughly.
    pub(super) to_bonus: f32,
}

pub(super) struct Survey<'a> {
    pub(super) outlook: Outlook<'a>,
    pub(super) prospects: PerRailway<Prospects>,
    pub(super) worths: PerPlayer<f32>,
    /// What each player would get on average if dividends were called now.
    pub(super) payouts: PerPlayer<f32>,
    /// Each player's part of all the promise.
    pub(super) promises: PerPlayer<f32>,
    /// And of all the growth.
    pub(super) growth: PerPlayer<f32>,
}

impl<'a> Survey<'a> {
    #[inline(always)]
    pub(super) fn of(game: &'a IrishGauge) -> Self {
        let outlook = Outlook::of(game);
        let mut incomes = Places::default();
        game.towns().for_each(|town| incomes[town.index()] = 2.0);
        for cube in Cube::ALL {
            let income = 4.0 * outlook.odds.of(cube);
            game.cities[cube as usize].for_each(|city| incomes[city.index()] = income);
        }
        let worths = game.cash.map(|&cash| cash.into());
        let nothing = game.cash.map(|_| 0.0);
        let prospects = PerRailway::default();
        let mut survey = Self {
            outlook,
            prospects,
            worths,
            payouts: nothing,
            promises: nothing,
            growth: nothing,
        };
        let mut builders = PerRailway::from_fn(|_| Builder::IDLE);
        for railway in railways() {
            let routes = routes::from_any(game.track[railway]);
            survey.prospects[railway] = survey.prospects_of(railway, &routes, &incomes);
            let locomotives = game.locomotives_left(railway).into();
            builders[railway] =
                Builder { routes, locomotives, dividends: survey.outlook.dividends };
        }
        // Each step waits for the one before, so the railways take theirs side by side.
        let mut is_building = true;
        while std::mem::take(&mut is_building) {
            for railway in railways() {
                let growth = builders[railway].step(&incomes);
                survey.prospects[railway].growth += growth;
                is_building |= growth > 0.0;
            }
        }
        for railway in railways() {
            let prospects = &survey.prospects[railway];
            let part = 1.0 / f32::from(game.shares_sold(railway).max(1));
            for (&owner, &printed) in game.owners[railway].owners().iter().zip(&MAP[railway].shares)
            {
                let Some(owner) = owner else { break };
                survey.worths[owner] += f32::from(printed);
                survey.payouts[owner] += prospects.dividend;
                survey.promises[owner] += prospects.promise * part;
                survey.growth[owner] += prospects.growth * part;
            }
        }
        survey
    }

    #[inline(always)]
    fn prospects_of(&self, railway: Id<Railway>, routes: &Routes, incomes: &Places) -> Prospects {
        let Outlook { game, odds, stops, .. } = &self.outlook;
        let left = f32::from(game.locomotives_left(railway));
        let sold = game.shares_sold(railway);
        let distances = routes::each(|place| {
            let locomotives = routes.locomotives[place];
            if (locomotives > 0.0) & (locomotives <= left) {
                routes.half_points[place]
            } else {
                FAR
            }
        });
        let near = routes::each(|place| {
            let nearness = NEARNESS / (NEARNESS + distances[place]);
            incomes[place] * nearness * nearness
        });
        let (sum, most) = MAP.major_cities.fold((0.0, 0.0_f32), |(sum, most), city| {
            (sum + routes.locomotives[city.index()], most.max(routes.locomotives[city.index()]))
        });
        Prospects {
            dividend: odds
                .expect(|drawn| stops[railway].earnings(drawn).split_rounding_up(sold).into()),
            promise: routes::total(&near) * (left / ENOUGH_LOCOMOTIVES).min(1.0),
            growth: 0.0,
            distances,
            to_bonus: (sum + most) / 2.0,
        }
    }

    /// The scores at the end, if nothing but dividends happened.
    #[inline(always)]
    pub(super) fn projections(&self) -> PerPlayer<f32> {
        self.after(self.outlook.dividends)
    }

    /// A heuristic logit of each player's chance of winning.
    #[inline(always)]
    pub(super) fn value_bias(&self) -> PerPlayer<f32> {
        let Outlook { game, dividends, .. } = self.outlook;
        let mut scores = self.projections();
        let thinning = THINNING * (dividends - 1.0) / 7.0;
        for railway in railways() {
            let Prospects { dividend, growth, .. } = self.prospects[railway];
            let sold = f32::from(game.shares_sold(railway));
            let kept = sold / (sold + thinning * (MAP[railway].shares.len() as f32 - sold));
            let growth = BUILT * growth / sold;
            for &owner in game.owners[railway].owners().iter().flatten() {
                scores[owner] += (dividend * dividends + growth) * kept - dividend * dividends;
            }
        }
        let certainty = 1.0 / (UNCERTAINTY + UNCERTAINTY_PER_DIVIDEND * dividends);
        scores.map(|score| score * certainty)
    }

    /// The scores after this many average `dividends`.
    #[inline(always)]
    pub(super) fn after(&self, dividends: f32) -> PerPlayer<f32> {
        let mut scores = self.worths;
        scores.players().for_each(|player| scores[player] += self.payouts[player] * dividends);
        scores
    }

    /// How the projections change if `buyer` gets `railway`'s next share for `price`.
    #[inline(always)]
    pub(super) fn sale(
        &self,
        railway: Id<Railway>,
        buyer: PlayerId,
        price: Pounds,
    ) -> PerPlayer<f32> {
        let Outlook { game, dividends, earnings, .. } = &self.outlook;
        let sold = f32::from(game.shares_sold(railway));
        let to_come = earnings[railway] * dividends;
        let mut changes = game.cash.map(|_| 0.0);
        for &owner in game.owners[railway].owners().iter().flatten() {
            changes[owner] += to_come / (sold + 1.0) - to_come / sold;
        }
        let printed = f32::from(game.next_share(railway).unwrap_or_default());
        changes[buyer] += to_come / (sold + 1.0) + printed - f32::from(price);
        changes
    }
}

/// Track that always goes on to the place that brings the most for the way.
struct Builder {
    routes: Routes,
    locomotives: f32,
    /// Those that are still to come.
    dividends: f32,
}

impl Builder {
    const IDLE: Self = Self { routes: Routes::NONE, locomotives: 0.0, dividends: 0.0 };

    /// Goes on to the next place, and returns what that adds to the end. It stays at 0 once it is 0.
    #[inline(always)]
    fn step(&mut self, incomes: &Places) -> f32 {
        let rates = routes::each(|place| {
            let needed = self.routes.locomotives[place];
            let rate = incomes[place] / (self.routes.half_points[place] + 1.0);
            if (needed > 0.0) & (needed <= self.locomotives) { rate } else { 0.0 }
        });
        let (best, place) = routes::best(&rates);
        let later = self.dividends - self.routes.half_points[place] / HALF_POINTS_PER_DIVIDEND;
        self.dividends = later.max(0.0) * f32::from(best > 0.0);
        self.locomotives -= self.routes.locomotives[place];
        self.routes.add(Id::new(place));
        incomes[place] * self.dividends
    }
}

/// By how much each of `values` is above the highest of the others.
#[inline(always)]
pub(super) fn leads(mut values: PerPlayer<f32>) -> PerPlayer<f32> {
    let (first, second) = values.values().iter().fold((f32::MIN, f32::MIN), |(a, b), &value| {
        if value > a { (value, a) } else { (a, b.max(value)) }
    });
    for player in values.players() {
        values[player] -= if values[player] == first { second } else { first };
    }
    values
}

/// By how much each of `values` is above their mean.
#[inline(always)]
pub(super) fn edges(mut values: PerPlayer<f32>) -> PerPlayer<f32> {
    let mean = values.values().iter().sum::<f32>() / values.count() as f32;
    values.players().for_each(|player| values[player] -= mean);
    values
}
