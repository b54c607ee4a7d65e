//! The position: money, shares, track, cubes and the phase.

use parlour_game_host::prelude::mechanics::Shares;
use parlour_game_host::prelude::*;

use super::Tiles;
use super::auction::Auction;
use super::cubes::{Cube, Cubes};
use super::map::{MAP, PerRailway, railways};
use super::track::Points;
use super::{Pounds, Railway, Tile};

pub(crate) const STARTING_CASH: Pounds = Pounds::new(20);
const CUBES_OF_A_COLOUR: u8 = 10;

/// The set-up draws from only this many cubes of each colour.
const SETUP_CUBES_OF_A_COLOUR: u8 = 4;

/// The most shares that a railway has.
const MAX_SHARES: usize = 4;

/// A decision, or a cube out of the bag.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Chance draws a cube, in the set-up or for dividends.
    Draw(Cube),
    /// A bid in an auction.
    Bid(Pounds),
    /// Leaves an auction.
    Pass,
    /// Calls an auction for a railway's next share, with the first bid.
    Auction(Id<Railway>, Pounds),
    /// Places one locomotive.
    Track(Id<Railway>, Id<Tile>),
    /// Ends a turn of track with points to spare.
    Done,
    /// Puts a cube from the bag on a town.
    Interest(Id<Tile>, Cube),
    /// Calls dividends.
    Dividends,
}

impl Move {
    pub(crate) fn bid(self) -> Option<Pounds> {
        if let Self::Bid(sum) = self { Some(sum) } else { None }
    }

    pub(crate) fn track(self) -> Option<(Id<Railway>, Id<Tile>)> {
        if let Self::Track(railway, tile) = self { Some((railway, tile)) } else { None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Phase {
    /// Cubes are drawn for the first cities.
    Setup,
    /// One share of each railway is sold; those after this auction's are still to come.
    OpeningAuction(Auction),
    Action(PlayerId),
    Auction(Auction),
    Track {
        builder: PlayerId,
        railway: Id<Railway>,
        points: Points,
    },
    Dividends {
        caller: PlayerId,
        drawn: Cubes,
    },
    Over,
}

/// A position of Irish Gauge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct IrishGauge {
    pub(crate) phase: Phase,
    pub(crate) cash: PerPlayer<Pounds>,
    /// Who holds each share, cheapest first.
    pub(crate) owners: PerRailway<Shares<MAX_SHARES>>,
    pub(crate) track: PerRailway<Tiles>,
    /// The hexes that touch each railway's track and do not hold it.
    pub(super) surroundings: PerRailway<Tiles>,
    /// All the track together.
    pub(super) occupied: Tiles,
    /// The cities of each colour.
    pub(crate) cities: [Tiles; 3],
    /// Every cube that is neither on the map nor drawn.
    pub(crate) bag: Cubes,
}

impl IrishGauge {
    pub(crate) fn new(players: usize) -> Self {
        Self {
            phase: Phase::Setup,
            cash: PerPlayer::new(players, STARTING_CASH),
            owners: PerRailway::default(),
            track: PerRailway::from_fn(|railway| Tiles::default().with(MAP[railway].home)),
            surroundings: PerRailway::from_fn(|railway| MAP[MAP[railway].home].neighbours),
            occupied: railways().map(|railway| MAP[railway].home).collect(),
            cities: Default::default(),
            bag: Cubes::new([CUBES_OF_A_COLOUR; 3]),
        }
    }

    pub(crate) fn players(&self) -> impl Iterator<Item = PlayerId> + Clone + use<> {
        self.cash.players()
    }

    #[inline]
    pub(crate) fn shares_sold(&self, railway: Id<Railway>) -> u8 {
        self.owners[railway].sold()
    }

    #[inline]
    pub(crate) fn shares_held(&self, player: PlayerId, railway: Id<Railway>) -> u8 {
        self.owners[railway].held_by(player)
    }

    /// The railways in which `player` owns a share.
    #[inline]
    pub(crate) fn railways_of(&self, player: PlayerId) -> impl Iterator<Item = Id<Railway>> {
        railways().filter(move |&railway| self.shares_held(player, railway) > 0)
    }

    /// The printed values of `player`'s shares in `railway`.
    pub(crate) fn share_values(
        &self,
        player: PlayerId,
        railway: Id<Railway>,
    ) -> impl Iterator<Item = Pounds> {
        let shares = self.owners[railway].owners().iter().zip(&MAP[railway].shares);
        shares.filter(move |&(&owner, _)| owner == Some(player)).map(|(_, &value)| value)
    }

    /// The printed value of the share that would be sold next.
    #[inline]
    pub(crate) fn next_share(&self, railway: Id<Railway>) -> Option<Pounds> {
        MAP[railway].shares.get(usize::from(self.shares_sold(railway))).copied()
    }

    /// Cash and the printed value of shares: the score.
    #[inline]
    pub(crate) fn worth(&self, player: PlayerId) -> Pounds {
        self.cash[player] + railways().flat_map(|railway| self.share_values(player, railway)).sum()
    }

    pub(crate) fn cube_on(&self, tile: Id<Tile>) -> Option<Cube> {
        Cube::ALL.into_iter().find(|&cube| self.cities[cube as usize].contains(tile))
    }

    /// The places without a cube.
    #[inline]
    pub(crate) fn towns(&self) -> Tiles {
        let [white, pink, black] = self.cities;
        MAP.places - white - pink - black
    }

    /// The cubes that chance draws from now.
    #[inline]
    pub(crate) fn drawable(&self) -> Cubes {
        let set_aside = if self.phase == Phase::Setup {
            CUBES_OF_A_COLOUR - SETUP_CUBES_OF_A_COLOUR
        } else {
            0
        };
        Cubes::new(self.bag.counts().map(|cubes| cubes - set_aside))
    }

    /// The city that gets the next cube of the set-up.
    pub(crate) fn next_first_city(&self) -> Option<Id<Tile>> {
        (MAP.first_cities & self.towns()).next()
    }

    pub(super) fn draw_for_setup(&mut self, cube: Cube) {
        if let Some(city) = self.next_first_city() {
            self.put_cube(city, cube);
        }
        if self.next_first_city().is_none() {
            self.phase = Phase::OpeningAuction(self.new_auction(Id::new(0), PlayerId::FIRST));
        }
    }

    pub(crate) fn put_cube(&mut self, place: Id<Tile>, cube: Cube) {
        self.bag[cube] -= 1;
        self.cities[cube as usize] = self.cities[cube as usize].with(place);
    }

    /// The game ends with the action that empties the bag.
    #[inline]
    pub(super) fn end_turn_of(&mut self, player: PlayerId) {
        self.phase = match self.bag.total() {
            0 => Phase::Over,
            _ => Phase::Action(player.next(self.cash.count())),
        };
    }
}
