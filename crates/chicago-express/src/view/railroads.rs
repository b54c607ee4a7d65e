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

fn played<'a>(cx: &Cx<'a>) -> impl DoubleEndedIterator<Item = (&'a ChicagoExpress, Move)> {
    cx.seen.positions().iter().zip(cx.seen.moves()).filter_map(|(before, mv)| match *mv {
        SeenMove::Open(mv) => Some((before, mv)),
        SeenMove::Secret(_) => None,
    })
}

/// The track after `moves`.
pub(super) fn lines(cx: &Cx<'_>, moves: &[Move]) -> Lines {
    let open = companies().filter(|&company| !cx.game.track[company].is_empty());
    let homes = open.filter_map(|it| Some((it, MAP.land.find(&MAP.companies[it].home).ok()?)));
    let site = |mv| if let Move::Build(company, hex) = mv { Some((company, hex)) } else { None };
    let built = played(cx).map(|(_, mv)| mv).chain(moves.iter().copied()).filter_map(site);
    Track::new(terrain(), homes.chain(built))
}

pub(super) fn locomotives(lines: &Lines, company: Id<Company>, hexes: Hexes) -> Scene<Entity> {
    let (colour, mark) = (livery(company).colour, livery(company).initial());
    hexes
        .map(|hex| lines.locomotive(Entity::Locomotive(company, hex), company, hex, colour, mark))
        .collect()
}

pub(super) fn draw(cx: &Cx<'_>, draft: &Draft) -> Scene<Entity> {
    let (game, lines) = (draft.preview(cx.game), lines(cx, &draft.moves()));
    let sites = draft.sites(cx.game);
    let mut scene = Scene::new()
        .with(terrain().wash(last_turn(cx), Colour::hex(0xfff06a).opacity(0.55)))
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

/// The hexes that the latest turn built on or developed.
fn last_turn(cx: &Cx<'_>) -> Hexes {
    let mut hexes = Hexes::EMPTY;
    for (before, mv) in played(cx).rev() {
        if let Move::Build(_, hex) | Move::Develop(hex) = mv {
            hexes = hexes.with(hex);
        }
        if !before.is_mid_turn() {
            break;
        }
    }
    hexes
}
