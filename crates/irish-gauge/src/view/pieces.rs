//! What changes on the map: track, cubes, the last turn, and where a draft may go on.

use parlour_game_host::prelude::parts::{INK, block, house};
use parlour_game_host::prelude::*;

use super::draft::{self, Draft};
use super::layout::{centre, cube_colour, cube_spot, ireland, livery};
use super::track::Network;
use super::{Entity, bag};
use crate::rules::{MAP, Phase, Points, Terrain, Tiles, railways};
use crate::{Cube, IrishGauge, Move, Railway, Tile};

const ROOF: Colour = Colour::hex(0x9c4a32);

pub(super) fn draw(cx: &Context<'_, IrishGauge>, draft: &Draft) -> Scene<Entity> {
    let moves = draft.moves();
    let (game, network) = (draft::after(cx.game, &moves), Network::of(cx, &moves));
    let mut scene = bag::draw(cx);
    if let Some(railway) = cx.game.auction().map(|auction| auction.lot).or(draft.lot()) {
        scene.add(spotlight(&game, railway));
    }
    let sites = draft.track_sites(cx);
    if let Some((railway, sites)) = sites {
        scene.add(ireland().rings(sites, livery(railway).colour));
        scene.add(ireland().wash(draft.tiles().iter().copied(), Colour::WHITE.opacity(0.65)));
    }
    if let (Draft::Interest(chosen, _), Some(player)) = (draft, cx.acting) {
        scene.add(ireland().rings(cx.game.interest_sites(player), Colour::hex(0xd6338a)));
        scene.add(ireland().wash(*chosen, cube_colour(Cube::Pink).opacity(0.5)));
    }
    scene.extend(railways().map(|railway| network.lines(railway, 0.04, INK.opacity(0.85))));
    scene.extend(railways().map(|railway| network.locomotives(railway)));
    scene.extend(sites.map(|(_, sites)| costs(&game, sites)));
    scene.with(places(&game, MAP.places))
}

/// A glow around the home of `railway`, and a wash over its track.
fn spotlight(game: &IrishGauge, railway: Id<Railway>) -> Scene<Entity> {
    let (home, colour) = (MAP[railway].home, livery(railway).colour);
    let halo = Outline::circle(centre(home), 1.55);
    Scene::new()
        .with(ireland().wash(game.track[railway], colour.opacity(0.4)))
        .with(halo.stroke(0.3, Colour::WHITE.opacity(0.9)))
        .with(halo.stroke(0.18, colour))
}

/// The cubes, houses and names of `places`.
pub(super) fn places(game: &IrishGauge, places: Tiles) -> Scene<Entity> {
    let mut scene: Scene<Entity> =
        places.filter_map(|place| Some(cube(place, game.cube_on(place)?))).collect();
    scene.extend(
        ((places & game.towns()) - MAP.first_cities)
            .map(|town| house(Scene::new(), cube_spot(town), 0.5, ROOF)),
    );
    scene.extend(places.map(|place| {
        let size = if MAP[place].terrain == Terrain::MajorCity { 0.54 } else { 0.47 };
        ireland().name(place, size)
    }));
    scene
}

pub(super) fn cube(place: Id<Tile>, cube: Cube) -> Scene<Entity> {
    marked_cube(Entity::Cube(place), cube_spot(place), 0.56, cube)
}

/// Letters stand for railways, so a cube has a ring, a triangle or a cross.
pub(super) fn marked_cube(entity: Entity, at: Point, side: f32, cube: Cube) -> Scene<Entity> {
    let (colour, reach) = (cube_colour(cube), side * 0.24);
    let stroke = |outline: Outline| outline.stroke(side * 0.1, colour.ink());
    let bar = |way: Point| stroke(Outline::line([at - way * reach, at + way * reach]));
    let corners = [point(0.0, -1.1), point(1.15, 0.9), point(-1.15, 0.9)];
    let block = block(entity, at, side, colour, "");
    match cube {
        Cube::White => block.with(stroke(Outline::regular(at, reach, 16))),
        Cube::Pink => {
            block.with(Outline::polygon(corners.map(|it| at + it * reach)).fill(colour.ink()))
        }
        Cube::Black => block.with(bar(point(0.85, 0.85))).with(bar(point(0.85, -0.85))),
    }
}

/// A badge with the cost of each of `sites`, clear of what the hex holds.
pub(super) fn costs(game: &IrishGauge, sites: Tiles) -> Scene<Entity> {
    let badge = |tile: Id<Tile>, cost: Points| {
        let offset = match (MAP.places.contains(tile), game.occupied().contains(tile)) {
            (true, _) => point(0.62, -0.55),
            (false, true) => point(0.0, -0.57),
            (false, false) => Point::default(),
        };
        parts::badge(cost, centre(tile) + offset, 0.54, INK.opacity(0.88))
    };
    sites.filter_map(|tile| Some(badge(tile, game.cost(tile)?))).collect()
}

/// Where `railway` could build with the points of the turn under way, or else of a new one.
pub(super) fn next_sites(game: &IrishGauge, railway: Id<Railway>) -> Tiles {
    match game.phase {
        Phase::Track { railway: building, points, .. } if building == railway => {
            game.buildable(railway, points)
        }
        Phase::Over => Tiles::EMPTY,
        _ => game.buildable(railway, Points::TURN),
    }
}

/// The hexes that the moves after `since` touched: their track, their new city, or the cities that paid.
pub(super) fn touched(cx: &Context<'_, IrishGauge>, since: usize) -> Tiles {
    let of_move = |(before, mv): (&IrishGauge, Move)| match mv {
        Move::Track(_, tile) | Move::Interest(tile, _) => Tiles::EMPTY.with(tile),
        Move::Draw(cube) if before.phase != Phase::Setup => before.cities[cube as usize],
        _ => Tiles::EMPTY,
    };
    cx.seen.moves_since(since).flat_map(of_move).collect()
}
