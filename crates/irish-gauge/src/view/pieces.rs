//! What changes on the map: track, cubes, the last turn, and where a draft may go on.

use parlour_game_core::{Game, Id, SeenMove};
use parlour_game_view::parts::{self, block, house};
use parlour_game_view::{Colour, Context, Point, Scene, point};

use super::Entity;
use super::draft::{self, Draft};
use super::layout::{INK, centre, cube_colour, cube_spot, ireland, livery};
use super::track::Network;
use crate::rules::{MAP, Phase, Points, Terrain, Tiles, railways};
use crate::{Cube, IrishGauge, Move, Railway, Tile};

const ROOF: Colour = Colour::hex(0x9c4a32);
const LAST_TURN: Colour = Colour::hex(0xfff06a);

pub(super) fn draw(cx: &Context<'_, IrishGauge>, draft: &Draft) -> Scene<Entity> {
    let moves = draft.track_moves();
    let (game, network) = (draft::after(cx.game, &moves), Network::of(cx, &moves));
    let mut scene = Scene::new();
    scene.add(ireland().wash(last_turn(cx), LAST_TURN.opacity(0.5)));
    let sites = draft.track_sites(cx);
    if let Some((railway, sites)) = sites {
        scene.add(ireland().rings(sites, livery(railway).colour));
        scene.add(ireland().wash(draft.tiles().iter().copied(), Colour::WHITE.opacity(0.65)));
    }
    if let (Draft::Interest(chosen), Some(player)) = (draft, cx.acting) {
        scene.add(ireland().rings(game.interest_sites(player), Colour::hex(0xd6338a)));
        scene.add(ireland().wash(*chosen, cube_colour(Cube::Pink).opacity(0.5)));
    }
    scene.extend(railways().map(|railway| network.lines(railway, 0.04, INK.opacity(0.85))));
    scene.extend(railways().map(|railway| network.locomotives(railway)));
    scene.extend(sites.map(|(_, sites)| costs(&game, sites)));
    scene.with(places(&game, MAP.places))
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
    block(
        Entity::Cube(place),
        cube_spot(place),
        0.56,
        cube_colour(cube),
        cube.name()[..1].to_uppercase(),
    )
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
        _ => game.buildable(railway, Points::TURN),
    }
}

/// The hexes that the latest turn touched: its track, its new city, or the cities that paid.
fn last_turn(cx: &Context<'_, IrishGauge>) -> Tiles {
    let mut touched = Tiles::default();
    for (mv, before) in cx.seen.moves().iter().zip(cx.seen.positions()).rev() {
        match *mv {
            SeenMove::Open(Move::Track(_, tile) | Move::Interest(tile, _)) => {
                touched = touched.with(tile)
            }
            SeenMove::Open(Move::Draw(cube)) if before.phase != Phase::Setup => {
                touched = touched | before.cities[cube as usize];
            }
            _ => {}
        }
        if !before.is_mid_turn() && before.actor().player().is_some() {
            break;
        }
    }
    touched
}
