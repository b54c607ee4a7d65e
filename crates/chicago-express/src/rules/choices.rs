//! Which moves each phase allows, as sets, so that one can be picked without listing them all.

use std::ops::Range;

use arrayvec::ArrayVec;
use parlour_game_host::prelude::*;

use super::map::{Company, Hexes, PerCompany, companies};
use super::{Action, ChicagoExpress, Dollars, Move, Phase};

/// The legal moves, in the order of the fields.
#[derive(Default)]
pub(super) struct Choices {
    bids: Range<u16>,
    on_sale: ArrayVec<Id<Company>, 5>,
    builds: PerCompany<Hexes>,
    developments: Hexes,
    others: ArrayVec<Move, 3>,
}

impl Choices {
    #[inline(always)]
    pub(super) fn of(game: &ChicagoExpress) -> Self {
        let mut choices = Self::default();
        match game.phase {
            Phase::OpeningAuction(auction) | Phase::Auction(auction) => {
                let least = auction.least_bid(game.reserve(auction.lot));
                choices.bids = least.0..game.cash[auction.bidder].0 + 1;
                choices.others.push(Move::Pass);
            }
            Phase::Action(player) => {
                for action in Action::ALL {
                    if game.uses_left(action) > 0 {
                        choices.add(game, player, action);
                    }
                }
            }
            Phase::Build { company, .. } => {
                choices.builds[company] = game.sites(company);
                choices.others.push(Move::Done);
            }
            Phase::Over => {}
        }
        choices
    }

    #[inline(always)]
    fn add(&mut self, game: &ChicagoExpress, player: PlayerId, action: Action) {
        match action {
            Action::Auction => self.on_sale.extend(companies().filter(|&it| game.is_on_sale(it))),
            Action::Build => {
                for company in companies() {
                    if game.shares[company].held_by(player) > 0 {
                        self.builds[company] = game.sites(company);
                    }
                }
            }
            Action::Develop => self.developments = game.occupied() & game.developable(),
        }
        self.others.push(Move::Skip(action));
    }

    #[inline(always)]
    pub(super) fn list(self, moves: &mut Vec<Move>) {
        moves.extend(self.bids.map(|sum| Move::Bid(Dollars::new(sum))));
        moves.extend(self.on_sale.into_iter().map(Move::Auction));
        for company in companies() {
            moves.extend(self.builds[company].map(|hex| Move::Build(company, hex)));
        }
        moves.extend(self.developments.map(Move::Develop).chain(self.others));
    }

    #[inline(always)]
    pub(super) fn count(&self) -> usize {
        let builds: usize = self.builds.values().iter().map(|hexes| hexes.len()).sum();
        self.bids.len() + self.on_sale.len() + builds + self.developments.len() + self.others.len()
    }

    /// The move at a random place in the [`list`](Self::list).
    #[inline(always)]
    pub(super) fn pick(self, rng: &mut Rng) -> Move {
        let mut place = rng.below(self.count());
        // The place among the next `count` moves, if it is there.
        let mut among = |count: usize| {
            let found = (place < count).then_some(place);
            place = place.wrapping_sub(count);
            found
        };
        if let Some(place) = among(self.bids.len()) {
            return Move::Bid(Dollars::new(self.bids.start + place as u16));
        }
        if let Some(place) = among(self.on_sale.len()) {
            return Move::Auction(self.on_sale[place]);
        }
        for company in companies() {
            if let Some(place) = among(self.builds[company].len()) {
                return Move::Build(company, self.builds[company].select(place));
            }
        }
        match among(self.developments.len()) {
            Some(place) => Move::Develop(self.developments.select(place)),
            None => self.others[place],
        }
    }
}
