//! The rules.

mod actions;
mod choices;
pub(crate) mod map;
mod notation;
mod position;

use parlour_game_core::simd::vectorized;
use parlour_game_host::prelude::*;

use crate::words;
pub(crate) use actions::{BUILDS_IN_A_TURN, TIMBER};
use choices::Choices;
use map::{Company, WABASH, companies};
pub use notation::{Action, Move};
pub use position::ChicagoExpress;
pub(crate) use position::{HOUSES, Phase};

pub(crate) type Dollars = mechanics::Money<'$'>;
pub(crate) type Auction = mechanics::Auction<Id<Company>, '$'>;

/// The players share this much at the start.
const CAPITAL: Dollars = Dollars::new(120);

impl Game for ChicagoExpress {
    type Move = Move;

    fn about() -> About {
        About::new("chicago-express", "Chicago Express")
            .players(2..=6)
            .usually(4)
            .shuffle_seats()
            .blurb("Buy into the railroads, drive them west, and dilute your rivals' shares.")
            .credit("Designed by Harry Wu")
    }

    fn start(setup: &Setup) -> Self {
        let players = setup.players();
        let (shares, treasury, income, track, surroundings, houses, industry, dials) =
            Default::default();
        let cash = PerPlayer::new(players, CAPITAL.split_rounding_up(players as u8));
        let phase = Phase::OpeningAuction(Auction::new(Id::new(0), PlayerId::FIRST, players));
        let mut game = Self {
            cash,
            shares,
            treasury,
            income,
            track,
            surroundings,
            houses,
            industry,
            dials,
            phase,
        };
        companies().filter(|&company| company != WABASH).for_each(|company| game.open(company));
        game
    }

    fn actor(&self) -> Actor {
        match self.phase {
            Phase::OpeningAuction(it) | Phase::Auction(it) => Actor::Player(it.bidder),
            Phase::Action(player) | Phase::Build { builder: player, .. } => Actor::Player(player),
            Phase::Over => Actor::Nobody,
        }
    }

    fn legal_moves(&self, moves: &mut Vec<Move>) {
        vectorized(
            #[inline(always)]
            || Choices::of(self).list(moves),
        );
    }

    fn count_moves(&self, _: &mut Vec<Move>) -> usize {
        vectorized(
            #[inline(always)]
            || Choices::of(self).count(),
        )
    }

    fn random_move(&self, rng: &mut Rng, _: &mut Vec<Move>) -> Move {
        vectorized(
            #[inline(always)]
            || Choices::of(self).pick(rng),
        )
    }

    fn apply(&mut self, mv: Move) {
        let mover = self.actor().player().unwrap_or_default();
        if let (Phase::Action(_), Some(action)) = (self.phase, mv.action()) {
            self.dials[action as usize] += 1;
        }
        match mv {
            Move::Bid(sum) => self.bid_or_pass(Some(sum)),
            Move::Pass => self.bid_or_pass(None),
            Move::Auction(lot) => {
                self.phase = Phase::Auction(Auction::new(lot, mover, self.cash.count()))
            }
            Move::Build(company, hex) => self.build(mover, company, hex),
            Move::Done => self.end_build(),
            Move::Develop(hex) => {
                self.develop(hex);
                self.end_turn(mover);
            }
            Move::Skip(_) => self.end_turn(mover),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.phase == Phase::Over).then(|| Outcome::highest(&self.cash))
    }

    fn notation(&self, mv: Move) -> String {
        mv.to_string()
    }

    fn parse(&self, text: &str) -> Result<Move, Refusal> {
        text.parse()
    }

    fn check(&self, mv: Move) -> Result<(), Refusal> {
        if self.moves().contains(&mv) { Ok(()) } else { Err(words::why_not(self, mv)) }
    }

    fn formality(&self) -> Option<Move> {
        let auction = self.auction()?;
        (auction.least_bid(self.reserve(auction.lot)) > self.cash[auction.bidder])
            .then_some(Move::Pass)
    }

    fn is_mid_turn(&self) -> bool {
        matches!(self.phase, Phase::Build { .. })
    }

    fn phase_name(&self) -> &'static str {
        match self.phase {
            Phase::OpeningAuction(_) => "opening-auction",
            Phase::Action(_) => "action",
            Phase::Auction(_) => "auction",
            Phase::Build { .. } => "build",
            Phase::Over => "over",
        }
    }

    fn scores(&self) -> Option<PerPlayer<i32>> {
        Some(self.cash.map(|&cash| cash.into()))
    }

    fn to_json(&self) -> Json {
        words::json(self)
    }

    fn to_text(&self, names: &Names) -> String {
        words::picture(self, names)
    }

    fn describe(&self, mv: Move, after: &Self, names: &Names) -> Option<String> {
        words::describe(self, mv, after, names)
    }

    fn describe_turn(&self, turn: &[Move], after: &Self, names: &Names) -> Option<String> {
        words::describe_turn(self, turn, after, names)
    }
}
