//! What changes on the map: track, houses, incomes, the last turn, and where a draft may go on.

use parlour_game_host::prelude::parts::{Track, badge, house};
use parlour_game_host::prelude::*;

use super::draft::Draft;
use super::{Cx, Entity, INK, gauges, livery, terrain};
use crate::rules::map::{Company, Hex, Hexes, Land, MAP, Terrain, companies};
use crate::{ChicagoExpress, Move};

const ROOF: Colour = Colour::hex(0x9c4a32);
const INCOME: Colour = Colour::hex(0x24743a);
const TO_DEVELOP: Colour = Colour::hex(0xd6338a);

pub(super) type Lines = Track<'static, Id<Company>, Land>;

/// The track after `moves`.
pub(super) fn lines(cx: &Cx<'_>, moves: &[Move]) -> Lines {
    let open = companies().filter(|&company| !cx.game.track[company].is_empty());
    let homes = open.filter_map(|it| Some((it, MAP.land.find(&MAP.companies[it].home).ok()?)));
    let played = cx.seen.moves_since(0).map(|(_, mv)| mv);
    let built = played.chain(moves.iter().copied()).filter_map(Move::build);
    Track::new(terrain(), homes.chain(built))
}

fn locomotives(lines: &Lines, company: Id<Company>, hexes: Hexes) -> Scene<Entity> {
    let (colour, mark) = (livery(company).colour, livery(company).initial());
    hexes
        .map(|hex| lines.locomotive(Entity::Locomotive(company, hex), company, hex, colour, mark))
        .collect()
}

pub(super) fn draw(cx: &Cx<'_>, draft: &Draft) -> Scene<Entity> {
    let (game, lines) = (draft.preview(cx.game), lines(cx, &draft.moves()));
    let sites = draft.sites(cx.game);
    let mut scene = Scene::new()
        .with(cx.game.auction().map(|it| territory(&game, it.lot)).unwrap_or_default())
        .with(terrain().rings(sites, draft.company.map_or(TO_DEVELOP, |it| livery(it).colour)))
        .with(terrain().wash(draft.hexes.iter().copied(), Colour::WHITE.opacity(0.65)));
    scene.extend(
        companies()
            .map(|it| lines.lines(it, livery(it).colour, (0.04, INK.opacity(0.85)), Entity::Rail)),
    );
    scene.extend(companies().map(|it| locomotives(&lines, it, game.track[it])));
    scene.extend(game.houses.map(|hex| {
        let offset =
            if MAP.land[hex].place.is_some() { point(0.36, -0.54) } else { point(0.0, -0.58) };
        let piece = Scene::piece(Entity::House(hex)).arriving_from(gauges::SUPPLY);
        house(piece, terrain().centre(hex) + offset, 0.5, ROOF)
    }));
    scene.add(places(&game, MAP.land.those(|hex| hex.place.is_some())));
    scene.with(prices(&game, sites.only_if(draft.company.is_some())))
}

pub(super) fn territory(game: &ChicagoExpress, company: Id<Company>) -> Scene<Entity> {
    terrain().wash(game.track[company], livery(company).colour.opacity(0.38))
}

/// The names and incomes of the places among `hexes`.
pub(super) fn places(game: &ChicagoExpress, hexes: Hexes) -> Scene<Entity> {
    let mut scene = Scene::new();
    for hex in hexes.filter(|&hex| MAP.land[hex].place.is_some()) {
        if MAP.land[hex].terrain.kind != Terrain::Home {
            let at = terrain().centre(hex)
                + point(if game.houses.contains(hex) { -0.24 } else { 0.0 }, -0.52);
            scene.add(badge(format!("+{}", game.incomes_of(hex)[0].0), at, 0.46, INCOME));
        }
        scene.add(terrain().name(hex, if hex == MAP.chicago { 0.56 } else { 0.42 }));
    }
    scene
}

/// What one more company pays for each of `sites`.
pub(super) fn prices(game: &ChicagoExpress, sites: Hexes) -> Scene<Entity> {
    let price = |hex: Hex| {
        let lift = match (MAP.land[hex].place.is_some(), game.occupied().contains(hex)) {
            (true, true) => point(0.7, -0.5),
            (false, true) => point(0.0, -0.57),
            (_, false) => point(0.0, 0.55),
        };
        badge(game.cost(hex), terrain().centre(hex) + lift, 0.54, INK)
    };
    sites.map(price).collect()
}

/// The hexes that the moves after `since` built on or developed.
pub(super) fn touched(cx: &Cx<'_>, since: usize) -> Vec<Entity> {
    let hex = |(_, mv)| match mv {
        Move::Build(_, hex) | Move::Develop(hex) => Some(Entity::Hex(hex)),
        _ => None,
    };
    cx.seen.moves_since(since).filter_map(hex).collect()
}
