//! Distances and paths across a map, by Dijkstra's algorithm.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use parlour_game_core::Id;

use crate::{Tile, TileMap, TileSet};

/// The cheapest way from some tiles to every other, as [`TileMap::routes`] finds it. Among ways that
/// cost the same it takes one of the fewest steps.
#[derive(Debug)]
pub struct Routes<T, const WORDS: usize = 3>(Vec<Option<Arrival<Tile<T, WORDS>>>>);

#[derive(Debug)]
struct Arrival<Tile> {
    cost: u32,
    steps: u32,
    from: Id<Tile>,
}

impl<Tile> Clone for Arrival<Tile> {
    fn clone(&self) -> Self {
        Self { ..*self }
    }
}

impl<T, const WORDS: usize> TileMap<T, WORDS> {
    /// The cheapest ways from any of `starts`. `entering` says what it costs to enter a tile, or
    /// `None` where nothing may enter. With `Some(1)` for all, the costs are distances.
    pub fn routes(
        &self,
        starts: TileSet<T, WORDS>,
        entering: impl Fn(Id<Tile<T, WORDS>>) -> Option<u32>,
    ) -> Routes<T, WORDS> {
        let mut arrivals = vec![None; self.tiles().count()];
        let mut open: BinaryHeap<_> = starts.map(|tile| Reverse((0, 0, tile, tile))).collect();
        while let Some(Reverse((cost, steps, tile, from))) = open.pop() {
            if arrivals[tile.index()].is_some() {
                continue;
            }
            arrivals[tile.index()] = Some(Arrival { cost, steps, from });
            for next in self[tile].neighbours.filter(|next| arrivals[next.index()].is_none()) {
                let total = entering(next).map(|more| u32::saturating_add(cost, more));
                open.extend(total.map(|total| Reverse((total, steps + 1, next, tile))));
            }
        }
        Routes(arrivals)
    }
}

impl<T, const WORDS: usize> Routes<T, WORDS> {
    /// What the way to `goal` costs, if there is one.
    pub fn cost(&self, goal: Id<Tile<T, WORDS>>) -> Option<u32> {
        self.0[goal.index()].as_ref().map(|arrival| arrival.cost)
    }

    /// The tiles that are entered on the way to `goal`, which is the last. There are none if there is
    /// no way, or if it is a start.
    pub fn path(&self, goal: Id<Tile<T, WORDS>>) -> Vec<Id<Tile<T, WORDS>>> {
        let (mut path, mut tile) = (Vec::new(), goal);
        while let Some(arrival) = self.0[tile.index()].as_ref().filter(|it| it.steps > 0) {
            path.push(std::mem::replace(&mut tile, arrival.from));
        }
        path.reverse();
        path
    }
}

#[cfg(test)]
mod tests {
    use crate::{Grid, Letters, TileMap};

    #[test]
    fn a_way_goes_round_walls_and_there_is_none_into_them() {
        let read = |cell: crate::Cell<'_>| Some((cell.symbol, None));
        let map = TileMap::<char>::read(Grid::Squares, Letters::Rows, &["s#g", "..."], read);
        let map = map.unwrap();
        let [start, wall, goal] = ["A1", "A2", "A3"].map(|code| map.find(code).unwrap());
        let open = |tile| (map[tile].terrain != '#').then_some(1);
        let routes = map.routes([start].into_iter().collect(), open);
        assert_eq!([start, wall, goal].map(|tile| routes.cost(tile)), [Some(0), None, Some(4)]);
        assert_eq!([start, wall, goal].map(|tile| routes.path(tile).len()), [0, 0, 4]);
    }
}
