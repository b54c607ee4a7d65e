//! An auction with final passes.

use std::ops::RangeInclusive;

use parlour_game_core::{Names, PlayerId, PlayerSet, Refusal};

use crate::Money;

/// An auction of one `Lot`.
///
/// It assumes that bids go round the table from the opener, that each is at least 1 more than the last,
/// and that whoever passes is out. It ends when nobody but the high bidder is left. The game says what
/// the first bid must reach (the *reserve*), who is paid, and what becomes of a lot that nobody wants.
///
/// ```
/// # use parlour_game_core::PlayerId;
/// # use parlour_game_mechanics::{Auction, Hammer, Money};
/// let mut auction = Auction::<_, '$'>::new("a vase", PlayerId::FIRST, 3);
/// assert_eq!(auction.act(Some(Money(5))), None);
/// assert_eq!(auction.least_bid(Money(2)), Money(6));
/// assert_eq!(auction.act(None), None);
/// assert_eq!(auction.act(None), Some(Hammer::Sold(PlayerId::FIRST, Money(5))));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Auction<Lot, const SIGN: char> {
    /// What is for sale.
    pub lot: Lot,
    /// Who was first to bid or pass.
    pub opener: PlayerId,
    /// Who bids or passes next.
    pub bidder: PlayerId,
    /// Who has not passed.
    pub still_in: PlayerSet,
    /// Who leads, and with what.
    pub high_bid: Option<(PlayerId, Money<SIGN>)>,
}

/// How an auction ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Hammer<const SIGN: char> {
    /// This player buys the lot at this price.
    Sold(PlayerId, Money<SIGN>),
    /// Everyone passed.
    Unsold,
}

impl<Lot: Copy, const SIGN: char> Auction<Lot, SIGN> {
    /// An auction among all the `players`, with no bid yet.
    #[inline]
    pub fn new(lot: Lot, opener: PlayerId, players: usize) -> Self {
        Self { lot, opener, bidder: opener, still_in: PlayerSet::all(players), high_bid: None }
    }

    /// The lowest bid that is allowed now.
    #[inline]
    pub fn least_bid(&self, reserve: Money<SIGN>) -> Money<SIGN> {
        self.high_bid.map_or(reserve, |(_, sum)| sum + Money(1))
    }

    /// Says why the bidder, who has `cash`, may not make `bid`.
    pub fn check_bid(
        &self,
        bid: Money<SIGN>,
        reserve: Money<SIGN>,
        cash: Money<SIGN>,
    ) -> Result<(), Refusal> {
        Err(Refusal::new(match self.high_bid {
            Some((_, high)) if bid <= high => format!("a bid must beat {high}"),
            None if bid < reserve => format!("the first bid must be at least {reserve}"),
            _ if bid > cash => format!("the bidder has only {cash}"),
            _ => return Ok(()),
        }))
    }

    /// The bidder bids, or passes with `None`. If that ends the auction, it says how.
    #[inline]
    pub fn act(&mut self, bid: Option<Money<SIGN>>) -> Option<Hammer<SIGN>> {
        match bid {
            Some(sum) => self.high_bid = Some((self.bidder, sum)),
            None => self.still_in = self.still_in.without(self.bidder),
        }
        let challengers =
            self.high_bid.map_or(self.still_in, |(leader, _)| self.still_in.without(leader));
        match (challengers.next_after(self.bidder), self.high_bid) {
            (Some(next), _) => {
                self.bidder = next;
                None
            }
            (None, Some((buyer, price))) => Some(Hammer::Sold(buyer, price)),
            (None, None) => Some(Hammer::Unsold),
        }
    }

    /// A bid or a pass, as a sentence for the log. The pass of a bidder who `is_too_poor` is no news.
    pub fn describe(
        &self,
        bid: Option<Money<SIGN>>,
        is_too_poor: bool,
        names: &Names,
    ) -> Option<String> {
        let bidder = &names[self.bidder];
        match bid {
            Some(sum) => Some(format!("{bidder} bids {sum}.")),
            None => (!is_too_poor).then(|| format!("{bidder} passes.")),
        }
    }

    /// "Ann bid $7", or "no bid yet".
    pub fn standing(&self, names: &Names) -> String {
        self.high_bid
            .map_or("no bid yet".into(), |(leader, sum)| format!("{} bid {sum}", names[leader]))
    }

    /// The auction for scripts. Its first field has the `key` and the `name` of the lot.
    pub fn to_json(&self, key: &str, name: &str) -> serde_json::Value {
        serde_json::json!({
            key: name,
            "high_bid": self.high_bid.map(|(_, sum)| sum),
            "high_bidder": self.high_bid.map(|(leader, _)| leader.number()),
            "still_in": self.still_in.iter().map(PlayerId::number).collect::<Vec<_>>(),
        })
    }
}

/// The few bids of a `range` that are worth a search: its least with each of the `raises`, each of the
/// rivals' `purses`, which shuts that rival out, and its most. Each comes once.
///
/// ```
/// # use parlour_game_mechanics::{Money, telling_bids};
/// let bids = telling_bids(Money::<'$'>(5)..=Money(12), &[0, 2, 9], &[Money(7), Money(10)]);
/// assert_eq!(bids.map(|bid| bid.0).collect::<Vec<_>>(), [5, 7, 10, 12]);
/// ```
#[inline(always)]
pub fn telling_bids<const SIGN: char>(
    range: RangeInclusive<Money<SIGN>>,
    raises: &[u16],
    purses: &[Money<SIGN>],
) -> impl Iterator<Item = Money<SIGN>> {
    let (least, most) = (*range.start(), *range.end());
    let all = raises
        .iter()
        .map(move |&raise| least + Money(raise))
        .chain(purses.iter().copied())
        .chain([most]);
    let earlier = all.clone();
    let is_new = move |(index, bid): &(usize, _)| {
        range.contains(bid) && !earlier.clone().take(*index).any(|it| it == *bid)
    };
    all.enumerate().filter(is_new).map(|(_, bid)| bid)
}
