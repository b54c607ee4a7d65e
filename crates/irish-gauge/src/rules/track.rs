//! Laying track, and the bonus for joining the three major cities.

use std::fmt;

use parlour_game_host::prelude::*;

use super::Tiles;
use super::map::{MAP, railways};
use super::{IrishGauge, Phase, Pounds, Railway, Tile};

const LOCOMOTIVES: u8 = 19;

pub(crate) const BONUS: Pounds = Pounds::new(12);

/// Building points, counted in halves and displayed as `1½`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Points(u8);

impl Points {
    pub(crate) const TURN: Self = Self(6);
    pub(crate) const EASY: Self = Self(2);
    pub(crate) const SHARED: Self = Self(3);
    pub(crate) const DIFFICULT: Self = Self(4);

    pub(crate) fn halves(self) -> u8 {
        self.0
    }

    pub(crate) fn of_halves(halves: u8) -> Self {
        Self(halves)
    }

    /// "1 point", "1½ points".
    pub(crate) fn in_words(self) -> String {
        text::count(self, "point")
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.0 / 2, self.0 % 2) {
            (0, 1) => f.write_str("½"),
            (whole, 1) => write!(f, "{whole}½"),
            (whole, _) => write!(f, "{whole}"),
        }
    }
}

impl IrishGauge {
    #[inline(always)]
    pub(crate) fn locomotives_left(&self, railway: Id<Railway>) -> u8 {
        LOCOMOTIVES - self.track[railway].len() as u8
    }

    /// The hexes that hold any track.
    #[inline(always)]
    pub(crate) fn occupied(&self) -> Tiles {
        self.occupied
    }

    /// The railways whose track holds `tile`.
    pub(crate) fn railways_on(&self, tile: Id<Tile>) -> impl Iterator<Item = Id<Railway>> {
        railways().filter(move |&railway| self.track[railway].contains(tile))
    }

    /// What it costs another railway to enter `tile`; `None` for difficult ground that is taken.
    #[inline(always)]
    pub(crate) fn cost(&self, tile: Id<Tile>) -> Option<Points> {
        const COSTS: [[Option<Points>; 2]; 2] =
            [[Some(Points::EASY), Some(Points::SHARED)], [Some(Points::DIFFICULT), None]];
        COSTS[usize::from(MAP.difficult.contains(tile))]
            [usize::from(self.occupied().contains(tile))]
    }

    /// Where `railway` can put its next locomotive for at most `points`.
    #[inline(always)]
    pub(crate) fn buildable(&self, railway: Id<Railway>, points: Points) -> Tiles {
        let (difficult, occupied) = (MAP.difficult, self.occupied());
        let too_dear = difficult & occupied
            | difficult.only_if(points < Points::DIFFICULT)
            | occupied.only_if(points < Points::SHARED);
        let can_build = (points >= Points::EASY) & (self.locomotives_left(railway) > 0);
        (self.surroundings[railway] - too_dear).only_if(can_build)
    }

    /// Why `builder` cannot build for `railway` anywhere, if that is so.
    pub(crate) fn check_builder(
        &self,
        builder: PlayerId,
        railway: Id<Railway>,
    ) -> Result<(), Refusal> {
        let code = &MAP[railway].code;
        if self.shares_held(builder, railway) == 0 {
            Err(Refusal::new(format!("only a shareholder may build for {code}")))
        } else if self.locomotives_left(railway) == 0 {
            Err(Refusal::new(format!("{code} has no locomotives left")))
        } else {
            Ok(())
        }
    }

    pub(crate) fn check_site(
        &self,
        railway: Id<Railway>,
        tile: Id<Tile>,
        points: Points,
    ) -> Result<(), Refusal> {
        let (code, name) = (&MAP[railway].code, MAP[tile].name());
        Err(Refusal::new(match self.cost(tile) {
            _ if self.track[railway].contains(tile) => format!("{code} is already at {name}"),
            _ if !self.surroundings[railway].contains(tile) => {
                format!("{name} does not touch the track of {code}")
            }
            None => format!("{name} is difficult ground, which holds only one railway"),
            Some(cost) if cost > points => {
                format!("{name} costs {}, with only {points} left", cost.in_words())
            }
            Some(_) => return Ok(()),
        }))
    }

    /// Whether `railway` joins Belfast, Dublin and Galway.
    pub(crate) fn has_bonus(&self, railway: Id<Railway>) -> bool {
        (MAP.major_cities - self.track[railway]).is_empty()
    }

    /// The turn ends by itself when no further locomotive can be placed.
    #[inline(always)]
    pub(super) fn lay_track(
        &mut self,
        builder: PlayerId,
        railway: Id<Railway>,
        tile: Id<Tile>,
        points: Points,
    ) {
        let points = Points(points.0 - self.cost(tile).unwrap_or(points).0);
        self.track[railway] = self.track[railway].with(tile);
        self.occupied = self.occupied.with(tile);
        self.surroundings[railway] =
            (self.surroundings[railway] | MAP[tile].neighbours) - self.track[railway];
        if MAP.major_cities.contains(tile) && self.has_bonus(railway) {
            let shares = self.owners[railway];
            shares.pay_each(shares.dividend(BONUS), &mut self.cash);
        }
        if self.buildable(railway, points).is_empty() {
            self.end_turn_of(builder);
        } else {
            self.phase = Phase::Track { builder, railway, points };
        }
    }
}
