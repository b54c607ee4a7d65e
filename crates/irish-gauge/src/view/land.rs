//! The empty map: hexes, hills and the marks of places.

use parlour_game_core::Id;
use parlour_game_view::{Bounds, Colour, Outline, Paint, Point, Scene, point};

use super::layout::{centre, hex, quirks};
use super::{Entity, sea};
use crate::Tile;
use crate::rules::{MAP, Terrain};

const MEADOW: Colour = Colour::themed(0xb4d28a, 0x8fb26c);
const MOOR: Colour = Colour::themed(0xbfae7c, 0x9f9066);
const SETTLED: Colour = Colour::themed(0xf1e6c0, 0xd9cda4);
const CAPITAL: Colour = Colour::themed(0xf7d98a, 0xe3c276);
const HILL: Colour = Colour::themed(0x8a7650, 0x74623f);

pub(super) fn draw() -> Scene<Entity> {
    let island = Bounds::around(MAP.tiles().map(centre)).grown(1.0);
    let mut scene = Scene::new().with(sea::draw(island));
    // With the hexes grouped by row, picking passes over most rows at a glance.
    for row in 0..16 {
        scene.add(MAP.tiles().filter(|&tile| MAP[tile].row == row).map(tile).collect::<Scene<_>>());
    }
    let margin = point(3.4, 0.55);
    scene.framed(Bounds::around([island.min - margin, island.max + margin]))
}

fn tile(tile: Id<Tile>) -> Scene<Entity> {
    let (terrain, mut quirks) = (MAP[tile].terrain, quirks(tile));
    let ground = match terrain {
        Terrain::Easy => MEADOW.mix(Colour::hex(0x7fb069), quirks.fraction() * 0.3),
        Terrain::Difficult => MOOR,
        Terrain::Town | Terrain::City => SETTLED,
        Terrain::MajorCity => CAPITAL,
    };
    // The hex is picked to its true edge, and painted a little short of it to show the grid.
    let scene = Scene::of(Entity::Tile(tile))
        .with(hex(tile, 1.0).fill(ground.darker(0.2)))
        .with(hex(tile, 0.965).fill(Paint::Outward(ground.lighter(0.08), ground)));
    match terrain {
        Terrain::Easy | Terrain::Town | Terrain::City => scene,
        Terrain::Difficult => {
            let at = centre(tile) + point(quirks.fraction() * 0.2 - 0.1, 0.0);
            scene.with(hill(at + point(0.22, 0.22), 0.72)).with(hill(at + point(-0.22, 0.42), 0.56))
        }
        Terrain::MajorCity => scene.with(hex(tile, 0.9).stroke(0.07, Colour::hex(0xb07d1e))),
    }
}

fn hill(foot: Point, height: f32) -> Scene<Entity> {
    let (peak, half) = (foot - point(0.0, height), point(height * 0.68, 0.0));
    let ridge = foot + half * 0.2;
    Scene::new()
        .with(Outline::polygon([foot - half, peak, foot + half]).fill(HILL))
        .with(Outline::polygon([foot - half, peak, ridge]).fill(HILL.lighter(0.3)))
}
