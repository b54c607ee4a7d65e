//! What the moves do.

use parlour_game_host::prelude::mechanics::Hammer;
use parlour_game_host::prelude::*;

use super::map::{Company, Hex, MAP, Terrain, WABASH, companies};
use super::{Action, Auction, ChicagoExpress, Dollars, Phase};

pub(crate) const BUILDS_IN_A_TURN: u8 = 3;

/// What a house in a forest pays into the treasury.
pub(crate) const TIMBER: Dollars = Dollars::new(2);

impl ChicagoExpress {
    pub(super) fn open(&mut self, company: Id<Company>) {
        let home = MAP.land.find(&MAP.companies[company].home).expect("a test reads the map");
        self.lay(company, home);
        self.income[company] = MAP.companies[company].income + self.incomes_of(home)[0];
    }

    pub(super) fn bid_or_pass(&mut self, bid: Option<Dollars>) {
        let is_opening = matches!(self.phase, Phase::OpeningAuction(_));
        let (Phase::OpeningAuction(auction) | Phase::Auction(auction)) = &mut self.phase else {
            return;
        };
        let Auction { lot, opener, .. } = *auction;
        let (buyer, price) = match auction.act(bid) {
            None => return,
            Some(Hammer::Sold(buyer, price)) => (buyer, price),
            Some(Hammer::Unsold) if is_opening => (opener, Dollars::ZERO),
            Some(Hammer::Unsold) => return self.end_turn(opener),
        };
        self.shares[lot].sell(buyer);
        self.cash[buyer] -= price;
        self.treasury[lot] += price;
        match Id::new(lot.index() + 1) {
            _ if !is_opening => self.end_turn(opener),
            next if next == WABASH => {
                self.phase = Phase::Action(self.shares[Id::new(0)].owners()[0].unwrap_or(buyer))
            }
            next => {
                self.phase = Phase::OpeningAuction(Auction::new(next, buyer, self.cash.count()))
            }
        }
    }

    /// Puts a locomotive on `hex`, and pays for it.
    pub(crate) fn place(&mut self, company: Id<Company>, hex: Hex) {
        let (cost, income) = (self.cost(hex), self.incomes_of(hex)[0]);
        self.treasury[company] -= cost;
        self.income[company] += income;
        self.lay(company, hex);
    }

    fn lay(&mut self, company: Id<Company>, hex: Hex) {
        self.track[company] = self.track[company].with(hex);
        self.surroundings[company] =
            (self.surroundings[company] | MAP.land[hex].neighbours) - self.track[company];
    }

    pub(super) fn build(&mut self, builder: PlayerId, company: Id<Company>, hex: Hex) {
        let (built, reached_chicago) = match self.phase {
            Phase::Build { built, reached_chicago, .. } => (built + 1, reached_chicago),
            _ => (1, false),
        };
        self.place(company, hex);
        let reached_chicago = reached_chicago || hex == MAP.chicago;
        self.phase = Phase::Build { builder, company, built, reached_chicago };
        if built == BUILDS_IN_A_TURN || self.sites(company).is_empty() {
            self.end_build();
        }
    }

    pub(super) fn end_build(&mut self) {
        let Phase::Build { builder, company, reached_chicago, .. } = self.phase else { return };
        if reached_chicago {
            self.pay_dividend(company);
        }
        if !reached_chicago || !self.track[WABASH].is_empty() {
            return self.end_turn(builder);
        }
        self.open(WABASH);
        self.phase = Phase::Auction(Auction::new(WABASH, builder, self.cash.count()));
    }

    /// Takes `hex` to its next stage.
    pub(crate) fn develop(&mut self, hex: Hex) {
        let gain = self.incomes_of(hex)[1] - self.incomes_of(hex)[0];
        let kind = MAP.land[hex].terrain.kind;
        for company in companies().filter(|&company| self.track[company].contains(hex)) {
            self.income[company] += gain;
            self.treasury[company] += TIMBER * u8::from(kind == Terrain::Forest);
        }
        match kind {
            Terrain::Industrial(city) => self.industry[city] += 1,
            _ => self.houses = self.houses.with(hex),
        }
    }

    fn pay_dividend(&mut self, company: Id<Company>) {
        self.shares[company].pay_each(self.dividend(company), &mut self.cash);
    }

    pub(super) fn end_turn(&mut self, player: PlayerId) {
        self.phase = Phase::Action(player.next(self.cash.count()));
        if Action::ALL.iter().filter(|&&action| self.uses_left(action) == 0).count() < 2 {
            return;
        }
        companies().for_each(|company| self.pay_dividend(company));
        if self.is_last_round() {
            return self.phase = Phase::Over;
        }
        self.dials = [0; 3];
        self.develop(MAP.industrial[0]);
    }
}
