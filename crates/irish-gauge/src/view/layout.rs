//! Where hexes lie, and the colours of things. One unit is the side of a hex.

use parlour_game_core::{Id, Rng};
use parlour_game_view::parts::HexGrid;
use parlour_game_view::{Colour, Outline, Point, point};

use crate::rules::MAP;
use crate::{Cube, Railway, Tile};

const GRID: HexGrid = HexGrid::EVEN_COLUMNS_LOWER;

pub(super) const INK: Colour = Colour::hex(0x2a2118);
pub(super) const PAPER: Colour = Colour::hex(0xfff8e6);

pub(super) fn centre(tile: Id<Tile>) -> Point {
    GRID.centre(MAP[tile].column, MAP[tile].row)
}

pub(super) fn hex(tile: Id<Tile>, side: f32) -> Outline {
    GRID.hex(MAP[tile].column, MAP[tile].row, side)
}

/// Where a place's cube stands: above its name.
pub(super) fn cube_spot(place: Id<Tile>) -> Point {
    centre(place) + point(0.0, -0.53)
}

/// The same small irregularities for a hex in every game.
pub(super) fn quirks(tile: Id<Tile>) -> Rng {
    Rng::new(tile.index() as u64)
}

pub(super) fn railway_colour(railway: Id<Railway>) -> Colour {
    Colour::hex(match MAP[railway].colour.as_str() {
        "yellow" => 0xf7d52b,
        "purple" => 0x8a4bc4,
        "orange" => 0xf58a1f,
        "blue" => 0x2469cf,
        _ => 0xd42a2f,
    })
}

/// The letter on a railway's locomotives.
pub(super) fn initial(railway: Id<Railway>) -> &'static str {
    &MAP[railway].code[..1]
}

pub(super) fn cube_colour(cube: Cube) -> Colour {
    Colour::hex([0xfbfaf5, 0xf78fbe, 0x2b2a2e][cube as usize])
}
