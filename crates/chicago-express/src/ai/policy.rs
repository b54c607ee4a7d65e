//! The moves that are searched, and the network's outputs that add up to the score of each.

use arrayvec::ArrayVec;
use parlour_game_ai::network::{Encoded, Scale};
use parlour_game_host::prelude::mechanics::telling_bids;
use parlour_game_host::prelude::*;

use super::geography::HEXES;
use super::inputs::MAX_SEATS;
use super::inputs::{LEAD, PRICE};
use super::outlook::{Outlook, Targets};
use crate::rules::map::{Company, MAP, Terrain, companies};
use crate::rules::{Auction, Dollars, Phase};
use crate::{Action, Move};

/// By how much a bid may top the least one.
const RAISES: [u16; 5] = [0, 1, 2, 4, 7];

/// A bid funds the company, so it may go this far beyond what any rival could pay.
const GENEROSITY: Dollars = Dollars::new(4);

const RAISE: Scale = Scale::new(&[1, 2, 3, 5, 8], 0);

/// A player's edge in a company, in tenths.
const EDGE: Scale = Scale::new(&[-2, 0, 2, 5, 9], 0);

/// A hex's pull, in percent of the best.
const PULL: Scale = Scale::new(&[30, 45, 60, 72, 85, 95, 100], 0);
const COST: Scale = Scale::new(&[2, 3, 5], 0);
const INCOME: Scale = Scale::new(&[1, 2, 3, 5], 0);

// Where each group of outputs begins. The players' scores come first.
const NOTHING: u16 = MAX_SEATS as u16;
const PASS: u16 = NOTHING + 1;
const DONE: u16 = PASS + 1;
const SKIP: u16 = DONE + 1;
const BID: u16 = SKIP + 3;
const BARGAIN: u16 = BID + PRICE.levels();
const RAISED: u16 = BARGAIN + LEAD.levels();
const SHUT_OUT: u16 = RAISED + RAISE.levels();
const SALE: u16 = SHUT_OUT + 6;
const SALE_EDGE: u16 = SALE + 5;
const SALE_MEANS: u16 = SALE_EDGE + EDGE.levels();
const DEVELOP: u16 = SALE_MEANS + 3;
const DEVELOP_EDGE: u16 = DEVELOP + 4;
const DEVELOP_FOR: u16 = DEVELOP_EDGE + LEAD.levels();
const BUILD_FOR: u16 = DEVELOP_FOR + 5;
const PULLED: u16 = BUILD_FOR + 5;
const ARRIVAL: u16 = PULLED + EDGE.levels() * PULL.levels();
const HEX: u16 = ARRIVAL + INCOME.levels() * COST.levels();
pub(super) const OUTPUTS: u16 = HEX + HEXES as u16;

#[inline(always)]
pub(super) fn list(
    outlook: &Outlook<'_>,
    targets: &Targets,
    mover: PlayerId,
    encoded: &mut Encoded<Move>,
) {
    let game = outlook.game;
    let mut list = List { outlook, targets, mover, encoded };
    match game.phase {
        Phase::OpeningAuction(auction) | Phase::Auction(auction) => {
            list.add(Move::Pass, &[PASS]);
            list.bids(&auction);
        }
        Phase::Build { company, .. } => {
            list.add(Move::Done, &[DONE]);
            list.builds(company);
        }
        _ => {
            for action in Action::ALL.into_iter().filter(|&action| game.uses_left(action) > 0) {
                list.add(Move::Skip(action), &[SKIP + action as u16]);
                match action {
                    Action::Auction => list.sales(),
                    Action::Develop => list.developments(),
                    Action::Build => {
                        for own in companies().filter(|&it| game.shares[it].held_by(mover) > 0) {
                            list.builds(own);
                        }
                    }
                }
            }
        }
    }
}

struct List<'a> {
    outlook: &'a Outlook<'a>,
    targets: &'a Targets,
    mover: PlayerId,
    encoded: &'a mut Encoded<Move>,
}

impl List<'_> {
    #[inline(always)]
    fn add(&mut self, mv: Move, terms: &[u16]) {
        self.encoded.moves.push(mv);
        self.encoded.terms.push(std::array::from_fn(|n| *terms.get(n).unwrap_or(&NOTHING)));
    }

    #[inline(always)]
    fn edge(&self, company: Id<Company>) -> u16 {
        EDGE.level(10.0 * self.outlook.edge(self.mover, company))
    }

    #[inline(always)]
    fn bids(&mut self, auction: &Auction) {
        let game = self.outlook.game;
        let least = auction.least_bid(game.reserve(auction.lot));
        let rivals = auction.still_in.without(self.mover).iter();
        let purses: ArrayVec<Dollars, MAX_SEATS> = rivals.map(|rival| game.cash[rival]).collect();
        let most = game.cash[self.mover]
            .min(purses.iter().copied().fold(least, Dollars::max) + GENEROSITY);
        let worth = self.outlook.share_worth(self.mover, auction.lot);
        for bid in telling_bids(least..=most, &RAISES, &purses) {
            let richer = purses.iter().filter(|&&purse| purse > bid).count().min(2) as u16;
            let terms = [
                BID + PRICE.level(bid),
                BARGAIN + LEAD.level(worth - f32::from(bid)),
                RAISED + RAISE.level(bid - least),
                SHUT_OUT + 2 * richer + u16::from(purses.contains(&bid)),
            ];
            self.add(Move::Bid(bid), &terms);
        }
    }

    #[inline(always)]
    fn sales(&mut self) {
        let game = self.outlook.game;
        let cash = game.cash[self.mover];
        let is_richest = game.cash.values().iter().all(|&other| other <= cash);
        for company in companies().filter(|&company| game.is_on_sale(company)) {
            let means = u16::from(cash >= game.reserve(company)) * (1 + u16::from(is_richest));
            let terms =
                [SALE + company.index() as u16, SALE_EDGE + self.edge(company), SALE_MEANS + means];
            self.add(Move::Auction(company), &terms);
        }
    }

    /// A company's forests are all alike, and so are its mountains, so only one of each is listed.
    #[inline(always)]
    fn developments(&mut self) {
        let game = self.outlook.game;
        let mut listed = [[false; 2]; 5];
        for hex in game.occupied() & game.developable() {
            let first = game.companies_on(hex).next().map_or(0, Id::index);
            let kind = match MAP.land[hex].terrain.kind {
                Terrain::Forest => 0,
                Terrain::Mountain => 1,
                Terrain::City => 2,
                _ => 3,
            };
            if listed[first].get_mut(kind).is_some_and(|listed| std::mem::replace(listed, true)) {
                continue;
            }
            let growth = f32::from(game.incomes_of(hex)[1] - game.incomes_of(hex)[0]).max(0.5);
            let edge: f32 =
                game.companies_on(hex).map(|it| self.outlook.edge(self.mover, it)).sum();
            let terms = [
                DEVELOP + kind as u16,
                DEVELOP_EDGE + LEAD.level(10.0 * growth * edge),
                DEVELOP_FOR + first as u16,
            ];
            self.add(Move::Develop(hex), &terms);
        }
    }

    #[inline(always)]
    fn builds(&mut self, company: Id<Company>) {
        let game = self.outlook.game;
        let mut pulls = ArrayVec::<_, HEXES>::new();
        for hex in game.sites(company) {
            pulls.push((hex, self.targets.pull(company, hex)));
        }
        let best = pulls.iter().fold(f32::MIN_POSITIVE, |best, &(_, pull)| best.max(pull));
        let edge = self.edge(company);
        for &(hex, pull) in &pulls {
            let terms = [
                BUILD_FOR + company.index() as u16,
                PULLED + edge * PULL.levels() + PULL.level(100.0 * pull / best),
                ARRIVAL
                    + INCOME.level(game.incomes_of(hex)[0]) * COST.levels()
                    + COST.level(game.cost(hex)),
                HEX + hex.index() as u16,
            ];
            self.add(Move::Build(company, hex), &terms);
        }
    }
}
