//! The empty map: hexes, hills and the marks of places.

use parlour_game_host::prelude::parts::hill;
use parlour_game_host::prelude::*;

use super::layout::{centre, hex, ireland};
use super::{Entity, sea};
use crate::Tile;
use crate::rules::{MAP, Terrain};

const MEADOW: Colour = Colour::themed(0xb4d28a, 0x8fb26c);
const MOOR: Colour = Colour::themed(0xbfae7c, 0x9f9066);
const SETTLED: Colour = Colour::themed(0xf1e6c0, 0xd9cda4);
const CAPITAL: Colour = Colour::themed(0xf7d98a, 0xe3c276);
const HILL: Colour = Colour::themed(0x8a7650, 0x74623f);

pub(super) fn draw() -> Scene<Entity> {
    let island = ireland().bounds();
    let scene = Scene::new().with(sea::draw(island)).with(ireland().draw(tile));
    let margin = point(3.4, 0.55);
    scene.framed(Bounds::around([island.min - margin, island.max + margin]))
}

fn tile(tile: Id<Tile>) -> Scene<Entity> {
    let (terrain, mut quirks) = (MAP[tile].terrain, ireland().quirks(tile));
    let ground = match terrain {
        Terrain::Easy => MEADOW.mix(Colour::hex(0x7fb069), quirks.fraction() * 0.3),
        Terrain::Difficult => MOOR,
        Terrain::Town | Terrain::City => SETTLED,
        Terrain::MajorCity => CAPITAL,
    };
    let scene = ireland().ground(Entity::Tile(tile), tile, ground);
    let code = ireland().code(tile);
    match terrain {
        Terrain::Easy => scene.with(code),
        Terrain::Town | Terrain::City => scene,
        Terrain::Difficult => {
            let at = centre(tile) + point(quirks.fraction() * 0.2 - 0.1, 0.0);
            scene
                .with(hill(at + point(0.22, 0.22), 0.72, HILL))
                .with(hill(at + point(-0.22, 0.42), 0.56, HILL))
                .with(code)
        }
        Terrain::MajorCity => scene.with(hex(tile, 0.9).stroke(0.07, Colour::hex(0xb07d1e))),
    }
}
