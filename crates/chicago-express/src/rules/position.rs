//! A position, and what can be read from it.

use parlour_game_host::prelude::mechanics::Shares;
use parlour_game_host::prelude::*;

use super::map::{Company, DEAREST, Hex, Hexes, MAP, PerCompany, Terrain, companies};
use super::{Action, Auction, Dollars};

pub(crate) const HOUSES: usize = 20;

/// A position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ChicagoExpress {
    pub(crate) cash: PerPlayer<Dollars>,
    pub(crate) shares: PerCompany<Shares<6>>,
    pub(crate) treasury: PerCompany<Dollars>,
    pub(crate) income: PerCompany<Dollars>,
    pub(crate) track: PerCompany<Hexes>,
    /// The hexes that touch each company's track and do not hold it.
    pub(super) surroundings: PerCompany<Hexes>,
    pub(crate) houses: Hexes,
    /// The stage of each industrial city. Detroit's counts the rounds.
    pub(crate) industry: [u8; 3],
    /// How often each action has been used in this round.
    pub(crate) dials: [u8; 3],
    pub(crate) phase: Phase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Phase {
    OpeningAuction(Auction),
    Action(PlayerId),
    Auction(Auction),
    Build { builder: PlayerId, company: Id<Company>, built: u8, reached_chicago: bool },
    Over,
}

impl ChicagoExpress {
    pub(crate) fn auction(&self) -> Option<Auction> {
        let (Phase::OpeningAuction(it) | Phase::Auction(it)) = self.phase else { return None };
        Some(it)
    }

    pub(crate) fn uses_left(&self, action: Action) -> u8 {
        action.uses_in_a_round() - self.dials[action as usize]
    }

    #[inline(always)]
    pub(crate) fn unsold(&self, company: Id<Company>) -> u8 {
        MAP.companies[company].shares - self.shares[company].sold()
    }

    pub(crate) fn is_on_sale(&self, company: Id<Company>) -> bool {
        !self.track[company].is_empty() && self.unsold(company) > 0
    }

    #[inline(always)]
    pub(crate) fn locomotives_left(&self, company: Id<Company>) -> u8 {
        MAP.companies[company].locomotives - self.track[company].len() as u8
    }

    #[inline(always)]
    pub(crate) fn dividend(&self, company: Id<Company>) -> Dollars {
        self.shares[company].dividend(self.income[company])
    }

    /// What `player` gets when every company pays a dividend.
    #[inline(always)]
    pub(crate) fn payout(&self, player: PlayerId) -> Dollars {
        companies().map(|it| self.dividend(it) * self.shares[it].held_by(player)).sum()
    }

    /// The least first bid for the next share.
    pub(crate) fn reserve(&self, company: Id<Company>) -> Dollars {
        self.income[company].split_rounding_up(self.shares[company].sold() + 1)
    }

    pub(crate) fn companies_on(&self, hex: Hex) -> impl Iterator<Item = Id<Company>> + Clone {
        companies().filter(move |&company| self.track[company].contains(hex))
    }

    #[inline(always)]
    pub(crate) fn occupied(&self) -> Hexes {
        companies().fold(Hexes::EMPTY, |all, company| all | self.track[company])
    }

    /// What one more company pays to build on `hex`.
    #[inline(always)]
    pub(crate) fn cost(&self, hex: Hex) -> Dollars {
        MAP.land[hex].terrain.cost * (self.companies_on(hex).count() as u8 + 1)
    }

    /// The income of `hex` now, and after each development that is still to come.
    #[inline(always)]
    pub(crate) fn incomes_of(&self, hex: Hex) -> &'static [Dollars] {
        let land = &MAP.land[hex].terrain;
        &land.incomes[match land.kind {
            Terrain::Industrial(city) => usize::from(self.industry[city]),
            _ => usize::from(self.houses.contains(hex)),
        }..]
    }

    /// The hexes that no further company may enter.
    #[inline(always)]
    pub(crate) fn closed(&self) -> Hexes {
        MAP.homes | MAP.narrow & self.occupied()
    }

    /// Where `company` can build its next locomotive, and pay for it.
    #[inline(always)]
    pub(crate) fn sites(&self, company: Id<Company>) -> Hexes {
        let treasury = usize::from(self.treasury[company].0);
        if treasury == 0 || self.locomotives_left(company) == 0 {
            return Hexes::EMPTY;
        }
        // `shared[n]` has the hexes that more than n companies are on.
        let mut shared = [Hexes::EMPTY; 4];
        for other in companies() {
            for count in (1..shared.len()).rev() {
                shared[count] = shared[count] | shared[count - 1] & self.track[other];
            }
            shared[0] = shared[0] | self.track[other];
        }
        let affordable = |times: usize| MAP.costing_at_most[(treasury / times).min(DEAREST)];
        let mut sites = self.surroundings[company] & affordable(1);
        for (count, shared) in shared.into_iter().enumerate() {
            sites = sites - (shared - affordable(count + 2));
        }
        sites - MAP.homes - (MAP.narrow & shared[0])
    }

    /// The hexes that can be developed, once a company is there.
    #[inline(always)]
    pub(crate) fn developable(&self) -> Hexes {
        let cities = MAP.industrial[1..].iter().filter(|&&city| self.incomes_of(city).len() > 1);
        cities.fold(MAP.developable - self.houses, |all, &city| all.with(city))
    }

    pub(crate) fn can_develop(&self, hex: Hex) -> bool {
        self.developable().contains(hex)
    }

    /// For each of the four endings: how far it has come, and how far it must. They go by the companies
    /// with no locomotives, those with no shares, the houses that are placed, and Detroit's income.
    #[inline(always)]
    pub(crate) fn endings(&self) -> [(usize, usize); 4] {
        let spent = companies().filter(|&it| self.locomotives_left(it) == 0).count();
        let sold_out = companies().filter(|&it| self.unsold(it) == 0).count();
        let detroit = usize::from(self.industry[0]) + 1;
        [(spent, 3), (sold_out, 3), (self.houses.len(), HOUSES - 3), (detroit, 8)]
    }

    #[inline(always)]
    pub(crate) fn is_last_round(&self) -> bool {
        self.endings().iter().any(|(reached, end)| reached >= end)
    }
}
