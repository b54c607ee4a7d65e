//! Auctions: the opening five, and those that players call.

use parlour_game_core::{Id, PlayerId, PlayerSet, Refusal};

use super::map::{MAP, railways};
use super::{IrishGauge, Phase, Pounds, Railway};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Auction {
    pub(crate) railway: Id<Railway>,
    pub(crate) opener: PlayerId,
    /// Who bids or passes next.
    pub(crate) bidder: PlayerId,
    /// Who has not passed.
    pub(crate) still_in: PlayerSet,
    pub(crate) high_bid: Option<(PlayerId, Pounds)>,
}

impl Auction {
    /// The auction after its bidder bids, or passes with `None`.
    fn after(mut self, bid: Option<Pounds>) -> Self {
        match bid {
            Some(sum) => self.high_bid = Some((self.bidder, sum)),
            None => self.still_in = self.still_in.without(self.bidder),
        }
        self
    }

    fn next_bidder(&self) -> Option<PlayerId> {
        let challengers =
            self.high_bid.map_or(self.still_in, |(leader, _)| self.still_in.without(leader));
        challengers.next_after(self.bidder)
    }

    /// Who takes the share and for how much, if that bid or pass ends the auction.
    /// If everyone passes, the opener takes it for nothing.
    pub(crate) fn sale_after(self, bid: Option<Pounds>) -> Option<(PlayerId, Pounds)> {
        let after = self.after(bid);
        after.next_bidder().is_none().then(|| after.high_bid.unwrap_or((self.opener, Pounds::ZERO)))
    }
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
        let still_in = PlayerSet::all(self.cash.count());
        Auction { railway, opener, bidder: opener, still_in, high_bid: None }
    }

    #[inline]
    pub(crate) fn least_bid(&self, auction: &Auction) -> Pounds {
        match auction.high_bid {
            Some((_, sum)) => sum + Pounds(1),
            None => self.next_share(auction.railway).unwrap_or_default(),
        }
    }

    pub(super) fn check_bid(&self, auction: &Auction, bid: Pounds) -> Result<(), Refusal> {
        let (least, cash) = (self.least_bid(auction), self.cash[auction.bidder]);
        Err(Refusal::new(match auction.high_bid {
            _ if self.next_share(auction.railway).is_none() => {
                format!("{} has no share left to sell", MAP[auction.railway].code)
            }
            Some((_, high)) if bid < least => format!("a bid must beat {high}"),
            None if bid < least => {
                format!("the first bid must be at least the printed value, {least}")
            }
            _ if bid > cash => format!("the bidder has only {cash}"),
            _ => return Ok(()),
        }))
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
        let Auction { railway, opener, .. } = *auction;
        match auction.sale_after(bid) {
            Some((buyer, price)) => {
                self.sell(railway, buyer, price);
                self.go_on_after_sale(railway, opener, buyer);
            }
            None => {
                *auction = auction.after(bid);
                auction.bidder = auction.next_bidder().unwrap_or(opener);
            }
        }
    }

    pub(crate) fn sell(&mut self, railway: Id<Railway>, buyer: PlayerId, price: Pounds) {
        let share = usize::from(self.shares_sold(railway));
        self.owners[railway][share] = Some(buyer);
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
            (_, None) => self.phase = Phase::Action(self.owners[Id::new(0)][0].unwrap_or(buyer)),
        }
    }
}
