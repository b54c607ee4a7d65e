//! The moves worth searching, each with the four outputs that add up to its score.

use parlour_game_ai::network::Encoded;
use parlour_game_host::prelude::*;

use super::output::{self, GAIN};
use super::survey::{Survey, leads};
use crate::rules::{Phase, Points, railways};
use crate::{Cube, Move};

pub(super) struct Lister<'a> {
    pub(super) survey: &'a Survey<'a>,
    pub(super) mover: PlayerId,
    /// The real colour of each colour in the survey.
    pub(super) colours: [Cube; 3],
    pub(super) encoded: &'a mut Encoded<Move>,
}

impl Lister<'_> {
    #[inline(always)]
    pub(super) fn list(&mut self) {
        let game = self.survey.outlook.game;
        match game.phase {
            Phase::OpeningAuction(auction) | Phase::Auction(auction) => {
                self.add(Move::Pass, [output::PLAIN; 4]);
                self.add_bids(auction.lot, game.least_bid(&auction), auction.still_in, false);
            }
            Phase::Track { railway, points, .. } => {
                self.add(Move::Done, [output::PLAIN + 1; 4]);
                self.add_track(railway, points);
            }
            _ => {
                self.add_dividends();
                for railway in railways() {
                    if let Some(printed) = game.next_share(railway) {
                        self.add_bids(railway, printed, PlayerSet::all(game.cash.count()), true);
                    }
                    if game.shares_held(self.mover, railway) > 0 {
                        self.add_track(railway, Points::TURN);
                    }
                }
                self.add_interests();
            }
        }
    }

    #[inline(always)]
    pub(super) fn add(&mut self, mv: Move, terms: [u16; 4]) {
        self.encoded.moves.push(mv);
        self.encoded.terms.push(terms);
    }

    fn add_dividends(&mut self) {
        let lead = |values| GAIN.level(leads(values)[self.mover]);
        let after = lead(self.survey.after(1.0));
        let payout = lead(self.survey.payouts);
        let kind = output::PLAIN + 2 + u16::from(self.survey.outlook.dividends == 1.0);
        self.add(
            Move::Dividends,
            [kind, kind, output::LEAD_AFTER + after, output::PAYOUT_LEAD + payout],
        );
    }

    #[inline(always)]
    fn add_interests(&mut self) {
        let outlook = &self.survey.outlook;
        let game = self.survey.outlook.game;
        let sites = game.interest_sites(self.mover);
        if sites.is_empty() {
            return;
        }
        // A cube that leaves the bag makes its colour pay less often, for whoever has it.
        let mut edges = [0.0; 3];
        for railway in railways() {
            let stake = outlook.stake(self.mover, railway);
            for (edge, cities) in edges.iter_mut().zip(outlook.stops[railway].cities.counts()) {
                *edge += stake * f32::from(cities) * 4.0;
            }
        }
        for town in sites {
            for cube in game.bag.kinds() {
                let is_last = u16::from(game.bag[cube] == 1);
                self.add(
                    Move::Interest(town, self.colours[cube as usize]),
                    [
                        output::TOWN + town.index() as u16,
                        output::COLOUR + cube as u16,
                        output::INTEREST_GAIN
                            + GAIN.level(outlook.interest_gain(self.mover, town, cube)),
                        output::COLOUR_EDGE
                            + is_last * GAIN.levels()
                            + GAIN.level(edges[cube as usize]),
                    ],
                );
            }
        }
    }
}
