//! How far each hex is from each place, across the empty map.

use std::sync::LazyLock;

use parlour_game_core::Id;

use crate::Tile;
use crate::rules::{MAP, PLACES, Points};

/// The cheapest way from one hex on to each place, not counting the hex itself.
#[derive(Clone)]
pub(super) struct Routes {
    pub(super) half_points: [f32; PLACES],
    pub(super) locomotives: [f32; PLACES],
}

static ROUTES: LazyLock<Vec<Routes>> = LazyLock::new(|| {
    let unknown = Routes { half_points: [f32::INFINITY; PLACES], locomotives: [0.0; PLACES] };
    let mut routes = vec![unknown; MAP.tiles().count()];
    for place in MAP.places {
        let goal = place.index();
        routes[goal].half_points[goal] = 0.0;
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

pub(super) fn from(tile: Id<Tile>) -> &'static Routes {
    &ROUTES[tile.index()]
}
