//! Where hexes lie, and the colours of things. One unit is the side of a hex.

use parlour_game_host::prelude::parts::Livery;
use parlour_game_host::prelude::*;

use super::Entity;
use crate::rules::MAP;
use crate::{Cube, Railway, Terrain, Tile};

pub(super) fn ireland() -> parts::Terrain<'static, Terrain> {
    parts::Terrain::of(&MAP.land)
}

pub(super) fn centre(tile: Id<Tile>) -> Point {
    ireland().centre(tile)
}

pub(super) fn hex(tile: Id<Tile>, side: f32) -> Outline {
    ireland().outline(tile, side)
}

/// Where a place's cube stands: above its name.
pub(super) fn cube_spot(place: Id<Tile>) -> Point {
    centre(place) + point(0.0, -0.53)
}

pub(super) fn livery(railway: Id<Railway>) -> Livery<'static, Entity> {
    let colour = Colour::hex(match MAP[railway].colour.as_str() {
        "yellow" => 0xf7d52b,
        "purple" => 0x8a4bc4,
        "orange" => 0xf58a1f,
        "blue" => 0x2469cf,
        _ => 0xd42a2f,
    });
    Livery::new(Entity::Railway(railway), &MAP[railway].code, colour)
}

pub(super) fn cube_colour(cube: Cube) -> Colour {
    Colour::hex([0xfbfaf5, 0xf78fbe, 0x2b2a2e][cube as usize])
}
