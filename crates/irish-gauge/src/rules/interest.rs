//! Special interests: a cube from the bag turns a town into a city.

use parlour_game_host::prelude::*;

use super::Tiles;
use super::map::MAP;
use super::{Cube, IrishGauge, Tile};

impl IrishGauge {
    /// The towns on the track of a railway in which `player` owns a share.
    #[inline]
    pub(crate) fn interest_sites(&self, player: PlayerId) -> Tiles {
        self.railways_of(player).fold(Tiles::default(), |all, railway| all | self.track[railway])
            & self.towns()
    }

    pub(super) fn check_interest(
        &self,
        player: PlayerId,
        tile: Id<Tile>,
        cube: Cube,
    ) -> Result<(), Refusal> {
        let name = MAP[tile].name();
        Err(Refusal::new(match self.cube_on(tile) {
            Some(_) => format!("{name} is a city already"),
            None if !MAP.places.contains(tile) => format!("{name} is not a town"),
            None if !self.interest_sites(player).contains(tile) => {
                format!("{name} holds no track of a railway in which the player owns a share")
            }
            None => return self.check_draw(cube),
        }))
    }

    pub(super) fn check_draw(&self, cube: Cube) -> Result<(), Refusal> {
        match self.drawable()[cube] {
            0 => Err(Refusal::new(format!("no {cube} cube is left to take"))),
            _ => Ok(()),
        }
    }

    pub(super) fn place_interest(&mut self, player: PlayerId, town: Id<Tile>, cube: Cube) {
        self.put_cube(town, cube);
        self.end_turn_of(player);
    }
}
