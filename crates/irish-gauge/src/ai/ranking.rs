//! The rule of thumb: the few moves that make sense, each with roughly what it gains in pounds.
//! The weights here and in the outlook were tuned by self-play at 3, 4 and 5 players.

use arrayvec::ArrayVec;
use parlour_game_host::prelude::*;

use super::outlook::Outlook;
use crate::rules::{Auction, Phase, Points, railways};
use crate::{IrishGauge, Move, Pounds, Railway};

/// Calling dividends is worth this much more than its payout shows.
const DIVIDEND_URGE: f32 = 6.0;

/// The weight of being paid more than the best rival.
const PAYOUT_LEAD: f32 = 5.0;

/// The weight of coming out of a dividend richest, while there are shares to buy with the cash.
const CASH_LEAD: f32 = 0.15;

/// The weight of a share's bargain when no rival can bid against its caller.
const SURE_BARGAIN: f32 = 0.88;

/// The weight of the earnings that a turn of track heads for.
const TRACK_WEIGHT: f32 = 0.6;

/// The weight of the earnings that a special interest changes.
const INTEREST_WEIGHT: f32 = 0.4;

/// Ending the game while ahead outranks every other move, and while behind ranks below all.
const ENDING: f32 = 40.0;

/// The part of a share's bargain that its caller keeps when a richer rival can bid against them.
const CONTESTED_BARGAIN: f32 = 0.25;

/// How many hexes are kept for each railway when alternatives are wanted.
const TRACK_ALTERNATIVES: usize = 3;

/// Room for all alternatives: 10 auctions, 15 hexes, 30 interests and dividends.
pub(super) type Ranked = ArrayVec<(Move, f32), 56>;

/// Whether to list only the likely best move of each kind, or its alternatives too.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Breadth {
    Best,
    Alternatives,
}

/// The sensible moves of the player to act: at least one, unless no player acts.
pub(super) fn rank(game: &IrishGauge, breadth: Breadth) -> Ranked {
    let mut ranking = Ranking { outlook: Outlook::of(game), breadth, moves: Ranked::new() };
    match game.phase {
        Phase::OpeningAuction(auction) | Phase::Auction(auction) => ranking.add_bids(&auction),
        Phase::Action(player) => ranking.add_actions(player),
        Phase::Track { builder, railway, points } => {
            ranking.add_track(builder, railway, points);
            ranking.moves.push((Move::Done, 0.0));
        }
        Phase::Setup | Phase::Dividends { .. } | Phase::Over => {}
    }
    ranking.moves
}

struct Ranking<'a> {
    outlook: Outlook<'a>,
    breadth: Breadth,
    moves: Ranked,
}

impl Ranking<'_> {
    fn add_bids(&mut self, auction: &Auction) {
        let game = self.outlook.game;
        let me = auction.bidder;
        let least = game.least_bid(auction);
        let cash = game.cash[me];
        self.moves.push((Move::Pass, 0.0));
        if least > cash {
            return;
        }
        let limit = self.outlook.price_limit(me, auction.lot);
        let rivals = auction.still_in.without(me);
        // No rival can top a bid of all that the richest of them has.
        let unbeatable =
            rivals.iter().map(|rival| game.cash[rival]).max().unwrap_or(least).max(least);
        // Small raises toward a distant limit would only make the auction long.
        let raise = Pounds::new(((limit - f32::from(least)) / 4.0) as u16);
        let usual = (least + raise).min(unbeatable).min(cash);
        let bargain = |bid: Pounds| limit - f32::from(bid);
        self.moves.push((Move::Bid(usual), bargain(usual)));
        if self.breadth == Breadth::Alternatives {
            for bid in [least, unbeatable.min(cash).min(Pounds::new(limit as u16).max(least))] {
                if self.moves.iter().all(|&(known, _)| known != Move::Bid(bid)) {
                    self.moves.push((Move::Bid(bid), bargain(bid.max(usual)) - 1.0));
                }
            }
        }
    }

    fn add_actions(&mut self, me: PlayerId) {
        let game = self.outlook.game;
        self.add_dividends(me);
        for railway in railways() {
            self.add_auction(me, railway);
        }
        for railway in game.railways_of(me) {
            self.add_track(me, railway, Points::TURN);
        }
        self.add_interests(me);
    }

    fn add_dividends(&mut self, me: PlayerId) {
        let outlook = &self.outlook;
        let gain = if outlook.dividends > 1.0 {
            let game = outlook.game;
            let is_anything_for_sale = railways().any(|railway| game.next_share(railway).is_some());
            let cash_lead = outlook.lead_after_dividends(me, |player| game.cash[player].into());
            let buying_power = if is_anything_for_sale { cash_lead * CASH_LEAD } else { 0.0 };
            outlook.lead_after_dividends(me, |_| 0.0) * PAYOUT_LEAD + buying_power + DIVIDEND_URGE
        } else {
            ENDING.copysign(
                outlook.lead_after_dividends(me, |player| outlook.game.worth(player).into()),
            )
        };
        self.moves.push((Move::Dividends, gain));
    }

    fn add_auction(&mut self, me: PlayerId, railway: Id<Railway>) {
        let game = self.outlook.game;
        let Some(printed) = game.next_share(railway).filter(|&printed| printed <= game.cash[me])
        else {
            return;
        };
        let richest =
            game.players().filter(|&rival| rival != me).map(|rival| game.cash[rival]).max();
        let unbeatable = richest.unwrap_or(printed).max(printed);
        let income = self.outlook.share_income(me, railway);
        let bargain = |bid: Pounds| income + f32::from(printed) - f32::from(bid);
        if unbeatable <= game.cash[me] {
            self.moves
                .push((Move::Auction(railway, unbeatable), bargain(unbeatable) * SURE_BARGAIN));
        }
        if unbeatable > printed {
            self.moves.push((
                Move::Auction(railway, printed),
                bargain(printed) * CONTESTED_BARGAIN - 1.0,
            ));
        }
    }

    fn add_track(&mut self, me: PlayerId, railway: Id<Railway>, points: Points) {
        let outlook = &self.outlook;
        let game = self.outlook.game;
        let sites = game.buildable(railway, points);
        if sites.is_empty() {
            return;
        }
        let targets = outlook.targets(railway);
        let kept = if self.breadth == Breadth::Best { 1 } else { TRACK_ALTERNATIVES };
        let mut best: ArrayVec<(Move, f32), { TRACK_ALTERNATIVES + 1 }> = ArrayVec::new();
        for tile in sites {
            let pull = targets.pull(tile, game.cost(tile).unwrap_or(points));
            best.insert(
                best.partition_point(|&(_, other)| other >= pull),
                (Move::Track(railway, tile), pull),
            );
            best.truncate(kept);
        }
        // A turn that is begun is finished well, whatever the stake.
        let stake = if points == Points::TURN {
            outlook.stake(me, railway)
        } else {
            outlook.part(me, railway)
        };
        let scale = stake * outlook.dividends * TRACK_WEIGHT;
        self.moves.extend(best.into_iter().map(|(mv, pull)| (mv, pull * scale - 0.01)));
    }

    fn add_interests(&mut self, me: PlayerId) {
        let outlook = &self.outlook;
        let game = self.outlook.game;
        let lead = |rival| f32::from(game.worth(me)) - f32::from(game.worth(rival));
        let ending = match game.bag.total() {
            1 => ENDING.copysign(
                game.players().filter(|&rival| rival != me).map(lead).fold(ENDING, f32::min),
            ),
            _ => 0.0,
        };
        for town in game.interest_sites(me) {
            for cube in game.bag.kinds() {
                self.moves.push((
                    Move::Interest(town, cube),
                    outlook.interest_gain(me, town, cube) * INTEREST_WEIGHT + ending,
                ));
            }
        }
    }
}
