//! The empty board: its paper, the lakes and the sea, and the hexes.

use parlour_game_host::prelude::parts::{PAPER, hill};
use parlour_game_host::prelude::*;

use super::{Entity, INK, gauges, livery, terrain};
use crate::rules::map::{Hex, MAP, Terrain, companies};

const BOARD: Colour = Colour::themed(0xe9dcba, 0xbfb08a);
const WATER: Colour = Colour::themed(0x8fc3d6, 0x6a9db3);
const PRAIRIE: Colour = Colour::themed(0xdcdc9c, 0xbdbe80);
const WOODS: Colour = Colour::themed(0x9cc283, 0x7fa568);
const PINE: Colour = Colour::themed(0x4f8a55, 0x3f7445);
const HIGHLAND: Colour = Colour::themed(0xc4b59f, 0xa59782);
const ROCK: Colour = Colour::themed(0x857665, 0x6d6051);
const TOWN: Colour = Colour::themed(0xf7edd0, 0xdfd3b0);
const WORKS: Colour = Colour::themed(0xc9cdd6, 0xaeb3bd);
const GOAL: Colour = Colour::themed(0xf7cf6a, 0xe3b955);

const EMBLEM: Image = Image::svg(include_str!("../../art/emblem.svg"));

/// The part of the board that holds the map.
const SHEET: Bounds = Bounds { min: point(-1.6, -1.3), max: point(28.6, 18.9) };

/// The corners of each lake and of the sea, most of which lie under the hexes.
const WATERS: [&[(f32, f32)]; 3] = [
    &[(-1.6, -1.3), (1.5, -1.3), (2.3, 0.6), (2.6, 3.2), (1.4, 4.2), (-0.4, 3.0), (-1.6, 2.2)],
    &[(6.4, 0.2), (9.0, -0.5), (13.0, -0.8), (16.4, -0.3), (16.4, 2.0), (13.0, 3.6), (7.0, 3.2)],
    &[
        (28.6, 3.5),
        (28.6, 18.9),
        (23.6, 18.9),
        (24.6, 17.0),
        (23.5, 13.0),
        (26.0, 9.5),
        (26.5, 5.0),
    ],
];

pub(super) fn draw() -> Scene<Entity> {
    let whole = SHEET.union(gauges::STRIP);
    let board = Outline::rectangle(whole.grown(0.2)).rounded(0.3);
    let mut scene = Scene::new().with(board.shadow(0.2)).with(board.fill(INK.lighter(0.12)));
    scene.add(Outline::rectangle(SHEET).fill(Paint::Outward(BOARD.lighter(0.2), BOARD)));
    for corners in WATERS {
        let shore = Outline::polygon(corners.iter().map(|&(x, y)| point(x, y))).rounded(0.5);
        scene.add(shore.fill(Paint::Downward(WATER, WATER.lighter(0.15))));
    }
    for (name, x, y) in [
        ("LAKE", 0.3, 0.3),
        ("MICHIGAN", 0.3, 0.85),
        ("LAKE ERIE", 11.2, 0.7),
        ("ATLANTIC", 26.8, 16.0),
    ] {
        scene.add(Label::new(name, point(x, y), 0.44).colour(WATER.darker(0.5)));
    }
    scene
        .with(Outline::rectangle(Bounds::centred(point(0.7, 13.5), point(3.6, 2.4))).fill(EMBLEM))
        .with(Label::new("CHICAGO EXPRESS", point(2.0, 15.3), 0.62).bold().colour(INK))
        .with(Outline::rectangle(gauges::STRIP).fill(Paint::Downward(PAPER.mix(BOARD, 0.7), BOARD)))
        .with(terrain().draw(ground))
        .framed(whole.grown(0.35))
}

fn ground(hex: Hex) -> Scene<Entity> {
    let (mut quirks, at) = (terrain().quirks(hex), terrain().centre(hex));
    let owner = companies().find(|&it| MAP.companies[it].home == MAP.land[hex].code);
    let kind = MAP.land[hex].terrain.kind;
    let colour = match kind {
        _ if hex == MAP.chicago => GOAL,
        Terrain::Plain => PRAIRIE.mix(WOODS, 0.25 * quirks.fraction()),
        Terrain::Forest => WOODS,
        Terrain::Mountain => HIGHLAND,
        Terrain::City => TOWN,
        Terrain::Industrial(_) => WORKS,
        Terrain::Home => TOWN.mix(owner.map_or(TOWN, |it| livery(it).colour), 0.35),
    };
    let mut scene = terrain().ground(Entity::Hex(hex), hex, colour);
    let mut near = |x: f32, y: f32| at + point(x + 0.14 * (quirks.fraction() - 0.5), y);
    match kind {
        Terrain::Forest => {
            scene.extend([near(-0.05, 0.0), near(-0.42, 0.3), near(0.38, 0.28)].map(pine));
        }
        Terrain::Mountain => {
            scene.extend([hill(near(-0.18, 0.26), 0.86, ROCK), hill(near(0.3, 0.34), 0.6, ROCK)]);
        }
        _ => {}
    }
    scene.extend(MAP.land[hex].place.is_none().then(|| terrain().code(hex)));
    scene.extend(owner.map(|it| terrain().outline(hex, 0.9).stroke(0.08, livery(it).colour)));
    if kind != Terrain::Home {
        let cost = Label::new(MAP.land[hex].terrain.cost, at + point(0.0, 0.62), 0.36);
        scene.add(cost.colour(INK.opacity(0.75)));
    }
    scene
}

fn pine(foot: Point) -> Scene<Entity> {
    let tier = |lift: f32, half: f32| {
        let corners = [point(-half, 0.0), point(0.0, -0.4), point(half, 0.0)];
        Outline::polygon(corners.map(|corner| foot + corner - point(0.0, lift))).fill(PINE)
    };
    [tier(0.0, 0.21), tier(0.19, 0.16)].into_iter().collect()
}
