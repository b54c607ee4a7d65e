//! Rough figures that a player would work out: how long the game will last, and what things will earn.

use parlour_game_host::prelude::*;

use super::geography::{GEOGRAPHY, Geography, PLACES};
use crate::rules::map::{Company, Hex, MAP, PerCompany, WABASH, companies};
use crate::{Action, ChicagoExpress};

/// About how many shares are sold in a round, and how many houses are placed.
const SHARES_IN_A_ROUND: f32 = 2.4;
const HOUSES_IN_A_ROUND: f32 = 2.6;

/// About what each locomotive adds to a company's income, and how many it places in a round.
const INCOME_OF_A_LOCOMOTIVE: f32 = 0.9;
const LOCOMOTIVES_IN_A_ROUND: f32 = 3.0;

/// The share of a company's unsold shares that are sold in a round.
const DILUTION: f32 = 0.22;

/// The extra dividend makes Chicago draw a company more than its income alone: by this share of the
/// company's income.
const LURE_OF_CHICAGO: f32 = 0.5;

pub(crate) struct Outlook<'a> {
    pub(super) game: &'a ChicagoExpress,
    /// About how many more times every company pays.
    pub(crate) rounds: f32,
    /// The fewest sales after which three companies are sold out.
    pub(super) sales_to_the_end: u8,
    /// The fewest locomotives and dollars that take each company to Chicago, if nobody is in its way.
    pub(super) to_chicago: PerCompany<(u8, u8)>,
}

impl<'a> Outlook<'a> {
    #[inline(always)]
    pub(crate) fn of(game: &'a ChicagoExpress) -> Self {
        let is_closed = |company: Id<Company>| game.track[company].is_empty();
        let sales = |company| if is_closed(company) { 9 } else { game.unsold(company) };
        let mut sales = *PerCompany::from_fn(sales).values();
        sales.sort_unstable();
        let sales_to_the_end = sales[..3].iter().sum::<u8>();
        let [.., (houses, most_houses), (round, last_round)] = game.endings();
        let beyond_this_round = |needed: f32, action, in_a_round: f32| {
            (needed - 0.8 * f32::from(game.uses_left(action))).max(0.0) / in_a_round
        };
        let later = beyond_this_round(sales_to_the_end.into(), Action::Auction, SHARES_IN_A_ROUND)
            .min(beyond_this_round(
                most_houses as f32 - houses as f32,
                Action::Develop,
                HOUSES_IN_A_ROUND,
            ))
            .min((last_round - round) as f32);
        let geography = &*GEOGRAPHY;
        let mut to_chicago = PerCompany::new([(20, 40); _]);
        for company in companies() {
            let (steps, cost) = &mut to_chicago[company];
            for hex in game.track[company] {
                *steps = geography.steps_to_chicago[hex.index()].min(*steps);
                *cost = geography.cost_to_chicago[hex.index()].min(*cost);
            }
        }
        let rounds = if game.is_last_round() { 1.0 } else { 1.0 + later };
        Self { game, rounds, sales_to_the_end, to_chicago }
    }

    #[inline(always)]
    pub(super) fn can_reach_chicago(&self, company: Id<Company>) -> bool {
        (1..=self.game.locomotives_left(company)).contains(&self.to_chicago[company].0)
    }

    /// About what one share of `company` will earn from now on, once `sold` of them are sold.
    #[inline(always)]
    pub(crate) fn earnings(&self, company: Id<Company>, sold: u8) -> f32 {
        // Both growth and dilution are taken as they will stand halfway.
        let halfway = (self.rounds - 0.7) / 2.0;
        let locomotives =
            f32::from(self.game.locomotives_left(company)).min(halfway * LOCOMOTIVES_IN_A_ROUND);
        let income = f32::from(self.game.income[company]) + locomotives * INCOME_OF_A_LOCOMOTIVE;
        let unsold = f32::from(MAP.companies[company].shares.saturating_sub(sold));
        let shares = f32::from(sold.max(1)) + unsold * (halfway * DILUTION).min(1.0);
        let is_near = self.can_reach_chicago(company)
            && (self.to_chicago[company].0 <= 6 || company == WABASH);
        income / shares * (self.rounds + if is_near { 0.6 } else { 0.0 })
    }

    /// About what `player` gains by the next share of `company`, less what it takes from their others.
    #[inline(always)]
    pub(crate) fn share_worth(&self, player: PlayerId, company: Id<Company>) -> f32 {
        let shares = &self.game.shares[company];
        let after = self.earnings(company, shares.sold() + 1);
        after - f32::from(shares.held_by(player)) * (self.earnings(company, shares.sold()) - after)
    }

    /// About what each player will have at the end. A high bid counts as if it had won.
    #[inline(always)]
    pub(super) fn projections(&self) -> PerPlayer<f32> {
        let game = self.game;
        let mut totals = game.cash.map(|&cash| f32::from(cash));
        let sale = game.auction().and_then(|auction| Some((auction.lot, auction.high_bid?)));
        for company in companies() {
            let mut shares = game.shares[company];
            if let Some((_, (buyer, price))) = sale.filter(|&(lot, _)| lot == company) {
                shares.sell(buyer);
                totals[buyer] -= f32::from(price);
            }
            let each = self.earnings(company, shares.sold());
            shares.owners().iter().flatten().for_each(|&owner| totals[owner] += each);
        }
        totals
    }

    /// What `player` gains on the others from a dollar more of the income of `company`: from -1 to 1.
    #[inline(always)]
    pub(super) fn edge(&self, player: PlayerId, company: Id<Company>) -> f32 {
        let shares = &self.game.shares[company];
        let rivals = self.game.cash.players().filter(|&rival| rival != player);
        let most = rivals.map(|rival| shares.held_by(rival)).max().unwrap_or_default();
        let own = shares.held_by(player);
        let average = f32::from(shares.sold() - own) / (self.game.cash.count() - 1) as f32;
        (f32::from(own) - (f32::from(most) + average) / 2.0) / f32::from(shares.sold().max(1))
    }

    /// The income that each place would add to each company.
    #[inline(always)]
    pub(super) fn targets(&self) -> Targets {
        let game = self.game;
        let closed = game.closed();
        let mut open = [0.0; PLACES];
        for place in Hex::all(PLACES) {
            let income = game.incomes_of(place).first().filter(|_| !closed.contains(place));
            open[place.index()] = income.map_or(0.0, |&income| income.into());
        }
        let mut targets = PerCompany::new([open; _]);
        for company in companies() {
            let (incomes, reached) = (&mut targets[company], game.track[company].words()[0] as u32);
            for (place, income) in incomes.iter_mut().enumerate() {
                *income = if reached & 1 << place == 0 { *income } else { 0.0 };
            }
            let lure = 1.0 + LURE_OF_CHICAGO * f32::from(game.income[company]) / 7.0;
            incomes[MAP.chicago.index()] *=
                if self.can_reach_chicago(company) { lure } else { 0.0 };
        }
        Targets { incomes: targets, geography: &GEOGRAPHY }
    }
}

pub(super) struct Targets {
    incomes: PerCompany<[f32; PLACES]>,
    geography: &'static Geography,
}

impl Targets {
    /// The income that a locomotive of `company` on `hex` gains or heads for.
    #[inline(always)]
    pub(super) fn pull(&self, company: Id<Company>, hex: Hex) -> f32 {
        let nearness = &self.geography.nearness[hex.index()];
        let incomes = &self.incomes[company];
        let mut pulls: [f32; PLACES] = std::array::from_fn(|n| incomes[n] * nearness[n]);
        // The greatest is found by halves, since a fold is not vectorized.
        for half in [16, 8, 4, 2, 1] {
            for n in 0..half {
                pulls[n] = if pulls[n] > pulls[n + half] { pulls[n] } else { pulls[n + half] };
            }
        }
        pulls[0] + self.geography.narrow_income[hex.index()]
    }
}
