//! How far each hex is from each place, across the empty map.

use std::sync::LazyLock;

use parlour_game_host::prelude::*;

use crate::Tile;
use crate::rules::{MAP, PLACES, Points, TILES, Tiles};

/// Room for the places in whole vectors. The spare lanes are out of reach.
const LANES: usize = PLACES.next_multiple_of(8);

/// Farther than any two hexes are apart.
pub(super) const FAR: f32 = 999.0;

/// A number for each place.
pub(super) type Places = [f32; LANES];

/// The cheapest way from one hex on to each place, not counting the hex itself.
#[derive(Clone)]
pub(super) struct Routes {
    pub(super) half_points: Places,
    pub(super) locomotives: Places,
}

impl Routes {
    pub(super) const NONE: Self = Self { half_points: [FAR; LANES], locomotives: [FAR; LANES] };

    /// Lets the ways start from `tile` as well.
    #[inline(always)]
    pub(super) fn add(&mut self, tile: Id<Tile>) {
        let routes = from(tile);
        self.half_points = each(|n| lesser(self.half_points[n], routes.half_points[n]));
        self.locomotives = each(|n| lesser(self.locomotives[n], routes.locomotives[n]));
    }
}

static ROUTES: LazyLock<Vec<Routes>> = LazyLock::new(|| {
    let mut routes = vec![Routes::NONE; TILES];
    for place in MAP.places {
        let goal = place.index();
        (routes[goal].half_points[goal], routes[goal].locomotives[goal]) = (0.0, 0.0);
        let mut improved = std::collections::VecDeque::from([place]);
        while let Some(tile) = improved.pop_front() {
            let cost = if MAP.difficult.contains(tile) { Points::DIFFICULT } else { Points::EASY };
            let half_points = routes[tile.index()].half_points[goal] + f32::from(cost.halves());
            let locomotives = routes[tile.index()].locomotives[goal] + 1.0;
            for neighbour in MAP[tile].neighbours {
                let known = &mut routes[neighbour.index()];
                if half_points < known.half_points[goal] {
                    (known.half_points[goal], known.locomotives[goal]) = (half_points, locomotives);
                    improved.push_back(neighbour);
                }
            }
        }
    }
    routes
});

#[inline(always)]
pub(super) fn from(tile: Id<Tile>) -> &'static Routes {
    &ROUTES[tile.index()]
}

/// The least that it takes to reach each place from anywhere on `track`.
#[inline(always)]
pub(super) fn from_any(track: Tiles) -> Routes {
    let mut best = Routes::NONE;
    for tile in track {
        best.add(tile);
    }
    best
}

/// A `value` for the place with each index.
#[inline(always)]
pub(super) fn each(value: impl Fn(usize) -> f32) -> Places {
    let mut values = [0.0; LANES];
    for (place, slot) in values.iter_mut().enumerate() {
        *slot = value(place);
    }
    values
}

#[inline(always)]
pub(super) fn total(values: &Places) -> f32 {
    fold(values, |a, b| a + b)
}

#[inline(always)]
pub(super) fn least(values: &Places) -> f32 {
    fold(values, lesser)
}

#[inline(always)]
pub(super) fn most(values: &Places) -> f32 {
    fold(values, |a, b| if a > b { a } else { b })
}

/// Nearly the highest of `values`, none of which is negative, and its place.
#[inline(always)]
pub(super) fn best(values: &Places) -> (f32, usize) {
    // Such floats sort as their bits do, and the lowest five can carry the place.
    let ranks = values.iter().zip(0..).map(|(value, place)| value.to_bits() & !31 | place);
    let rank = ranks.fold(0, u32::max);
    (f32::from_bits(rank & !31), (rank & 31) as usize)
}

/// Unlike `f32::min`, this is one instruction.
#[inline(always)]
fn lesser(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

/// The compiler may not reorder a fold over floats, so this spells out a short way.
#[inline(always)]
fn fold(values: &Places, join: impl Fn(f32, f32) -> f32) -> f32 {
    let mut eight = [0.0; 8];
    for (n, lane) in eight.iter_mut().enumerate() {
        *lane = join(join(values[n], values[n + 8]), values[n + 16]);
    }
    let [a, b, c, d, e, f, g, h] = eight;
    join(join(join(a, e), join(c, g)), join(join(b, f), join(d, h)))
}
