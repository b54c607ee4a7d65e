//! The rules: which moves each phase allows. Each action has a file of its own.

mod auction;
mod cubes;
mod dividends;
mod interest;
mod map;
mod notation;
mod position;
mod random;
mod track;
mod words;

use parlour_game_core::simd::vectorized;
use parlour_game_host::prelude::*;

pub(crate) use auction::Auction;
pub use cubes::Cube;
pub(crate) use cubes::{Colours, Cubes, DRAW, Odds};
pub(crate) use dividends::Stops;
pub(crate) use map::{MAP, PLACES, PerRailway, RAILWAYS, TILES, Tiles, count_places, railways};
pub use map::{Railway, Terrain, Tile};
pub use position::{IrishGauge, Move};
pub(crate) use position::{Phase, STARTING_CASH};
pub(crate) use track::{BONUS, Points};

/// A sum of money, displayed as `£7`.
pub type Pounds = mechanics::Money<'£'>;

impl Game for IrishGauge {
    type Move = Move;

    fn about() -> About {
        About::new("irish-gauge", "Irish Gauge")
            .players(3..=5)
            .usually(4)
            .shuffle_seats()
            .blurb("Bid for railway shares, lay track across Ireland, and time the dividends.")
            .credit("Designed by Amabel Holland")
    }

    fn start(setup: &Setup) -> Self {
        Self::new(setup.players())
    }

    #[inline]
    fn actor(&self) -> Actor {
        match self.phase {
            Phase::Setup | Phase::Dividends { .. } => Actor::Chance,
            Phase::OpeningAuction(auction) | Phase::Auction(auction) => {
                Actor::Player(auction.bidder)
            }
            Phase::Action(player) | Phase::Track { builder: player, .. } => Actor::Player(player),
            Phase::Over => Actor::Nobody,
        }
    }

    fn legal_moves(&self, moves: &mut Vec<Move>) {
        match self.phase {
            Phase::Setup | Phase::Dividends { .. } => {
                moves.extend(self.drawable().kinds().map(Move::Draw))
            }
            Phase::OpeningAuction(auction) | Phase::Auction(auction) => {
                moves.extend(
                    self.least_bid(&auction).up_to(self.cash[auction.bidder]).map(Move::Bid),
                );
                moves.push(Move::Pass);
            }
            Phase::Action(player) => self.actions(player, moves),
            Phase::Track { railway, points, .. } => {
                moves
                    .extend(self.buildable(railway, points).map(|tile| Move::Track(railway, tile)));
                moves.push(Move::Done);
            }
            Phase::Over => {}
        }
    }

    #[inline]
    fn apply(&mut self, mv: Move) {
        match (self.phase, mv) {
            (Phase::Setup, Move::Draw(cube)) => self.draw_for_setup(cube),
            (Phase::Dividends { caller, drawn }, Move::Draw(cube)) => {
                self.draw_for_dividends(caller, drawn, cube)
            }
            (_, Move::Bid(sum)) => self.bid_or_pass(Some(sum)),
            (_, Move::Pass) => self.bid_or_pass(None),
            (Phase::Action(player), Move::Auction(railway, sum)) => {
                self.call_auction(player, railway, sum)
            }
            (Phase::Action(player), Move::Track(railway, tile)) => vectorized(
                #[inline(always)]
                || self.lay_track(player, railway, tile, Points::TURN),
            ),
            (Phase::Action(player), Move::Interest(town, cube)) => {
                self.place_interest(player, town, cube)
            }
            (Phase::Action(caller), Move::Dividends) => {
                self.phase = Phase::Dividends { caller, drawn: Cubes::default() }
            }
            (Phase::Track { builder, railway, points }, Move::Track(_, tile)) => vectorized(
                #[inline(always)]
                || self.lay_track(builder, railway, tile, points),
            ),
            (Phase::Track { builder, .. }, Move::Done) => self.end_turn_of(builder),
            (phase, _) => unreachable!("{mv:?} is not legal in {phase:?}"),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.scores().filter(|_| self.phase == Phase::Over).map(|scores| Outcome::highest(&scores))
    }

    fn notation(&self, mv: Move) -> String {
        mv.to_string()
    }

    fn parse(&self, text: &str) -> Result<Move, Refusal> {
        text.parse()
    }

    fn check(&self, mv: Move) -> Result<(), Refusal> {
        match (self.phase, mv) {
            _ if !refers_to_the_map(mv) => {
                Err(Refusal::new("it names a railway or hex that does not exist"))
            }
            (Phase::Setup | Phase::Dividends { .. }, Move::Draw(cube)) => self.check_draw(cube),
            (Phase::OpeningAuction(auction) | Phase::Auction(auction), Move::Bid(sum)) => {
                self.check_bid(&auction, sum)
            }
            (Phase::Action(player), Move::Auction(railway, sum)) => {
                self.check_bid(&self.new_auction(railway, player), sum)
            }
            (Phase::Action(player), Move::Track(railway, tile)) => {
                self.check_builder(player, railway)?;
                self.check_site(railway, tile, Points::TURN)
            }
            (Phase::Action(player), Move::Interest(town, cube)) => {
                self.check_interest(player, town, cube)
            }
            (Phase::Track { railway, points, .. }, Move::Track(same, tile)) if same == railway => {
                self.check_site(railway, tile, points)
            }
            (Phase::OpeningAuction(_) | Phase::Auction(_), Move::Pass)
            | (Phase::Action(_), Move::Dividends)
            | (Phase::Track { .. }, Move::Done) => Ok(()),
            _ => Err(Refusal::new(self.what_is_due())),
        }
    }

    fn chance_weight(&self, mv: Move) -> u32 {
        if let Move::Draw(cube) = mv { self.drawable()[cube].into() } else { 1 }
    }

    #[inline]
    fn random_move(&self, rng: &mut Rng, _: &mut Vec<Move>) -> Move {
        self.any_move(rng).expect("a game that is not over has a legal move")
    }

    #[inline]
    fn formality(&self) -> Option<Move> {
        let auction = self.auction()?;
        (self.least_bid(&auction) > self.cash[auction.bidder]).then_some(Move::Pass)
    }

    fn is_mid_turn(&self) -> bool {
        matches!(self.phase, Phase::Track { .. })
    }

    fn phase_name(&self) -> &'static str {
        match self.phase {
            Phase::Setup => "setup",
            Phase::OpeningAuction(_) => "opening-auction",
            Phase::Action(_) => "action",
            Phase::Auction(_) => "auction",
            Phase::Track { .. } => "track",
            Phase::Dividends { .. } => "dividends",
            Phase::Over => "over",
        }
    }

    fn scores(&self) -> Option<PerPlayer<i32>> {
        Some(PerPlayer::from_fn(self.cash.count(), |player| self.worth(player).into()))
    }

    fn to_json(&self) -> serde_json::Value {
        self.json()
    }

    fn to_text(&self, names: &Names) -> String {
        self.drawn(names)
    }

    fn describe(&self, mv: Move, after: &Self, names: &Names) -> Option<String> {
        self.narrate(mv, after, names)
    }

    fn describe_turn(&self, turn: &[Move], after: &Self, names: &Names) -> Option<String> {
        self.narrate_track(turn, after, names)
    }
}

impl IrishGauge {
    fn actions(&self, player: PlayerId, moves: &mut Vec<Move>) {
        for railway in railways() {
            let bids = self
                .next_share(railway)
                .into_iter()
                .flat_map(|least| least.up_to(self.cash[player]));
            moves.extend(bids.map(|bid| Move::Auction(railway, bid)));
        }
        for railway in self.railways_of(player) {
            moves.extend(
                self.buildable(railway, Points::TURN).map(|tile| Move::Track(railway, tile)),
            );
        }
        for town in self.interest_sites(player) {
            moves.extend(self.bag.kinds().map(|cube| Move::Interest(town, cube)));
        }
        moves.push(Move::Dividends);
    }

    fn what_is_due(&self) -> String {
        match self.phase {
            Phase::Setup | Phase::Dividends { .. } => "a cube must be drawn now".into(),
            Phase::OpeningAuction(_) | Phase::Auction(_) => {
                "an auction is under way: bid or pass".into()
            }
            Phase::Action(_) => "a turn is one of auction, track, interest and dividends".into(),
            Phase::Track { railway, .. } => {
                format!("this turn lays track for {}: lay more, or say done", MAP[railway].code)
            }
            Phase::Over => "the game is over".into(),
        }
    }
}

fn refers_to_the_map(mv: Move) -> bool {
    match mv {
        Move::Auction(railway, _) => railway.index() < RAILWAYS,
        Move::Track(railway, tile) => railway.index() < RAILWAYS && MAP.land.has(tile),
        Move::Interest(tile, _) => MAP.land.has(tile),
        _ => true,
    }
}
