//! Auctions: the opening five, and those that players call.

use parlour_game_host::prelude::mechanics::Hammer;
use parlour_game_host::prelude::*;

use super::map::{MAP, railways};
use super::{IrishGauge, Move, Phase, Pounds, Railway};

pub(crate) type Auction = mechanics::Auction<Id<Railway>, '£'>;

/// Lets the bidder bid, or pass with `None`. If that ends the auction, it says who takes the share and
/// for how much. If everyone passes, the opener takes it for nothing.
#[inline]
fn act(auction: &mut Auction, bid: Option<Pounds>) -> Option<(PlayerId, Pounds)> {
    auction.act(bid).map(|hammer| match hammer {
        Hammer::Sold(buyer, price) => (buyer, price),
        Hammer::Unsold => (auction.opener, Pounds::ZERO),
    })
}

impl IrishGauge {
    /// The auction under way.
    #[inline]
    pub(crate) fn auction(&self) -> Option<Auction> {
        match self.phase {
            Phase::OpeningAuction(auction) | Phase::Auction(auction) => Some(auction),
            _ => None,
        }
    }

    pub(crate) fn new_auction(&self, railway: Id<Railway>, opener: PlayerId) -> Auction {
        Auction::new(railway, opener, self.cash.count())
    }

    #[inline]
    pub(crate) fn least_bid(&self, auction: &Auction) -> Pounds {
        auction.least_bid(self.next_share(auction.lot).unwrap_or_default())
    }

    pub(super) fn check_bid(&self, auction: &Auction, bid: Pounds) -> Result<(), Refusal> {
        let sold_out =
            || Refusal::new(format!("{} has no share left to sell", MAP[auction.lot].code));
        let printed = self.next_share(auction.lot).ok_or_else(sold_out)?;
        auction.check_bid(bid, printed, self.cash[auction.bidder])
    }

    pub(super) fn call_auction(&mut self, caller: PlayerId, railway: Id<Railway>, bid: Pounds) {
        self.phase = Phase::Auction(self.new_auction(railway, caller));
        self.bid_or_pass(Some(bid));
    }

    #[inline]
    pub(super) fn bid_or_pass(&mut self, bid: Option<Pounds>) {
        let (Phase::OpeningAuction(auction) | Phase::Auction(auction)) = &mut self.phase else {
            return;
        };
        let Auction { lot: railway, opener, .. } = *auction;
        if let Some((buyer, price)) = act(auction, bid) {
            self.sell(railway, buyer, price);
            self.go_on_after_sale(railway, opener, buyer);
        }
    }

    /// The railway, the buyer and the price, if `mv` ends an auction.
    pub(crate) fn sale_by(&self, mv: Move) -> Option<(Id<Railway>, PlayerId, Pounds)> {
        let mut auction = self.auction()?;
        act(&mut auction, mv.bid()).map(|(buyer, price)| (auction.lot, buyer, price))
    }

    pub(crate) fn sell(&mut self, railway: Id<Railway>, buyer: PlayerId, price: Pounds) {
        self.owners[railway].sell(buyer);
        self.cash[buyer] -= price;
    }

    pub(crate) fn go_on_after_sale(
        &mut self,
        railway: Id<Railway>,
        opener: PlayerId,
        buyer: PlayerId,
    ) {
        match (self.phase, railways().nth(railway.index() + 1)) {
            (Phase::Auction(_), _) => self.end_turn_of(opener),
            (_, Some(next)) => self.phase = Phase::OpeningAuction(self.new_auction(next, buyer)),
            (_, None) => {
                self.phase = Phase::Action(self.owners[Id::new(0)].owners()[0].unwrap_or(buyer))
            }
        }
    }
}
