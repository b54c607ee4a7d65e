//! Picking a move at random by counting the moves, which is much faster than listing them.

use parlour_game_core::simd::vectorized;
use parlour_game_host::prelude::*;

use super::map::{PerRailway, RAILWAYS, count_places, railways};
use super::{Cube, IrishGauge, Move, Phase, Points, Pounds, Tiles};

impl IrishGauge {
    /// The move that `rng` would pick from the list of legal moves.
    #[inline]
    pub(super) fn any_move(&self, rng: &mut Rng) -> Option<Move> {
        vectorized(
            #[inline(always)]
            || match self.phase {
                Phase::Setup | Phase::Dividends { .. } => {
                    let cubes = self.drawable();
                    rng.pick_weighted(&Cube::ALL, |cube| cubes[cube].into()).map(Move::Draw)
                }
                Phase::OpeningAuction(auction) | Phase::Auction(auction) => {
                    let least = self.least_bid(&auction);
                    let bids = bids_between(least, self.cash[auction.bidder]);
                    let index = rng.below(bids + 1);
                    Some(if index < bids {
                        Move::Bid(least + Pounds::new(index as u16))
                    } else {
                        Move::Pass
                    })
                }
                Phase::Action(player) => self.any_action(player, rng),
                Phase::Track { railway, points, .. } => {
                    let sites = self.buildable(railway, points);
                    let index = rng.below(sites.len() + 1);
                    Some(if index < sites.len() {
                        Move::Track(railway, sites.select(index))
                    } else {
                        Move::Done
                    })
                }
                Phase::Over => None,
            },
        )
    }

    #[inline(always)]
    fn any_action(&self, player: PlayerId, rng: &mut Rng) -> Option<Move> {
        let (mut sites, mut towns) = (PerRailway::<Tiles>::default(), Tiles::default());
        // Where the auctions of each railway begin in the list, then its hexes, then the interests.
        let mut starts = [0; 2 * RAILWAYS + 1];
        for railway in railways() {
            let least = self.next_share(railway).unwrap_or(Pounds::new(u16::MAX));
            starts[railway.index() + 1] =
                starts[railway.index()] + bids_between(least, self.cash[player]);
        }
        for railway in railways() {
            let (is_own, kind) =
                (self.shares_held(player, railway) > 0, RAILWAYS + railway.index());
            sites[railway] = self.buildable(railway, Points::TURN).only_if(is_own);
            towns = towns | self.track[railway].only_if(is_own);
            starts[kind + 1] = starts[kind] + sites[railway].len();
        }
        let (towns, colours) = (
            towns & self.towns(),
            self.bag.counts().map(|cubes| usize::from(cubes > 0)).iter().sum::<usize>(),
        );
        let interests = usize::from(count_places(towns)) * colours;
        let index = rng.below(starts[2 * RAILWAYS] + interests + 1);
        let kind = starts[1..].iter().filter(|&&start| start <= index).count();
        let (railway, index) = (Id::new(kind % RAILWAYS), index - starts[kind]);
        Some(match kind / RAILWAYS {
            0 => Move::Auction(railway, self.next_share(railway)? + Pounds::new(index as u16)),
            1 => Move::Track(railway, sites[railway].select(index)),
            _ if index < interests => Move::Interest(
                towns.select(index / colours),
                self.bag.kinds().nth(index % colours)?,
            ),
            _ => Move::Dividends,
        })
    }
}

#[inline]
fn bids_between(least: Pounds, most: Pounds) -> usize {
    usize::from((most.0 + 1).saturating_sub(least.0))
}
