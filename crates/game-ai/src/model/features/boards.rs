//! The features of maps and boards. A place is described by what lies around it, so that what is learned
//! in one place holds in another.

use std::any::TypeId;
use std::sync::Arc;

use parlour_game_core::{Id, PerPlayer, PlayerId};
use parlour_game_mechanics::{
    Claims, Face, GrowingBoard, Link, Region, Spot, Tile, TileMap, TileSet,
};

use super::{FeatureWriter, Features, mix};

/// Regions with more open edges than this count alike.
const MANY_EDGES: usize = 4;

/// Around a move, so do those with more tiles than this.
const MANY_TILES: usize = 6;

/// Which tiles of a [`TileMap`] touch.
#[derive(Debug)]
pub(crate) struct Adjacency {
    /// Of its `Tile`.
    tile: TypeId,
    /// For each tile, the words of the set of its neighbours.
    neighbours: Vec<Vec<u64>>,
}

impl Adjacency {
    pub(crate) fn of<T: 'static, const WORDS: usize>(map: &TileMap<T, WORDS>) -> Self {
        let neighbours = map.tiles().map(|tile| map[tile].neighbours.words().to_vec()).collect();
        Self { tile: TypeId::of::<Tile<T, WORDS>>(), neighbours }
    }
}

/// The boards of the position that was last written.
#[derive(Clone, Debug, Default)]
pub(super) struct Boards {
    pub(super) adjacency: Option<Arc<Adjacency>>,
    /// Each set of that map's tiles: its path, and then its words.
    tile_sets: Vec<u64>,
    claims: Option<Claims>,
    growing: Option<GrowingBoard>,
    /// Whether a spot was written before the board that it lies on.
    pub(super) has_early_spot: bool,
    pub(super) is_writing_move: bool,
    /// Sums by key, while they are added up.
    pool: Vec<(u64, i64)>,
}

impl Boards {
    #[inline]
    pub(super) fn forget(&mut self) {
        self.tile_sets.clear();
        (self.claims, self.growing) = (None, None);
        (self.has_early_spot, self.is_writing_move) = (false, false);
    }

    #[inline]
    pub(super) fn must_write_again(&self) -> bool {
        self.has_early_spot && self.growing.is_some()
    }
}

fn key<const N: usize>(parts: [usize; N]) -> u64 {
    parts.into_iter().fold(0, |hash, part| mix(hash, part as u64))
}

impl FeatureWriter {
    /// Adds `amount` to the sum for `key`.
    fn pool(&mut self, key: u64, amount: usize) {
        match self.boards.pool.iter_mut().find(|it| it.0 == key) {
            Some((_, sum)) => *sum += amount as i64,
            None => self.boards.pool.push((key, amount as i64)),
        }
    }

    /// Writes the sums that have been pooled.
    fn write_pool(&mut self) {
        while let Some((key, sum)) = self.boards.pool.pop() {
            let path = self.path;
            self.branch(key);
            self.add(&sum);
            self.path = path;
        }
    }

    /// Counts `region` for each of its leaders, or else for nobody.
    fn pool_region(&mut self, region: &Region) {
        let leaders = region.leaders();
        let shape =
            key([region.terrain as usize, region.open_edges.min(MANY_EDGES), leaders.len().min(2)]);
        for seat in leaders.iter().map(Some).chain(leaders.is_empty().then_some(None)) {
            let owner = seat.map_or(0, |player| 1 + self.seats_after(player));
            self.pool(mix(shape, key([0, owner])), 1);
            self.pool(mix(shape, key([1, owner])), region.tiles);
            if seat.is_some() {
                self.pool(key([2, owner, region.terrain as usize, region.tightest_gap]), 1);
                self.pool(key([3, owner]), region.tiles);
            }
        }
    }

    fn surround(&mut self, key: u64) {
        self.surroundings.push(mix(self.path, key));
    }

    /// Notes a set of tiles of the position.
    #[inline]
    pub(super) fn note_tiles<T: 'static, const WORDS: usize>(&mut self, set: TileSet<T, WORDS>) {
        let Boards { adjacency: Some(map), tile_sets, is_writing_move: false, .. } =
            &mut self.boards
        else {
            return;
        };
        if map.tile == TypeId::of::<Tile<T, WORDS>>() {
            tile_sets.push(self.path);
            tile_sets.extend(set.words());
        }
    }

    /// Describes what lies around `id`, if a move names it and it is a tile or a link.
    #[inline]
    pub(super) fn look_around<T: 'static>(&mut self, id: Id<T>) {
        if !self.boards.is_writing_move {
        } else if TypeId::of::<T>() == TypeId::of::<Link>() {
            self.look_around_link(Id::new(id.index()));
        } else if self.boards.adjacency.as_ref().is_some_and(|it| it.tile == TypeId::of::<T>()) {
            self.look_around_tile(id.index());
        }
    }

    /// Whether the tile is in each set of the position, and how many of its neighbours are.
    fn look_around_tile(&mut self, tile: usize) {
        let Boards { adjacency, tile_sets, .. } = &self.boards;
        let Some(neighbours) = adjacency.as_ref().and_then(|it| it.neighbours.get(tile)) else {
            return;
        };
        let near = tile_sets.chunks(1 + neighbours.len()).filter_map(|set| {
            let touching = set[1..].iter().zip(neighbours).map(|(a, b)| (a & b).count_ones());
            let code =
                2 * u64::from(touching.sum::<u32>()) + (set[1 + tile / 64] >> (tile % 64) & 1);
            (code > 0).then(|| mix(mix(self.path, set[0]), code))
        });
        self.surroundings.push(near.clone().fold(self.path, mix));
        self.surroundings.extend(near.take(2));
    }

    fn look_around_link(&mut self, link: Id<Link>) {
        let Some(claims) = &self.boards.claims else { return };
        let (viewer, Link { ends, length, .. }) = (self.viewer, &claims.map()[link]);
        let reached_by = |player| ends.iter().filter(|&&end| claims.touches(player, end)).count();
        let rivals = PlayerId::all(self.players).filter(|&player| player != viewer);
        let keys = [
            key([
                0,
                (*length).into(),
                reached_by(viewer),
                claims.joins(viewer, ends[0], ends[1]).into(),
            ]),
            key([1, rivals.map(reached_by).max().unwrap_or(0)]),
        ];
        keys.into_iter().for_each(|key| self.surround(key));
    }
}

impl Features for Claims {
    fn write_features(&self, out: &mut FeatureWriter) {
        out.boards.claims = Some(*self);
        let network = |player| {
            let links = self.of(player).fold(0u128, |all, link| all | 1 << link.index());
            let ends = self.of(player).flat_map(|link| self.map()[link].ends);
            (links, ends.fold(0u64, |all, place| all | 1 << place.index()))
        };
        out.add(&PerPlayer::from_fn(out.players, network));
    }
}

impl Features for Face {
    fn write_features(&self, out: &mut FeatureWriter) {
        let edge = |side| key([self.terrain(side) as usize, self.joined(side).count()]);
        out.branch((0..self.sides()).map(edge).fold(self.number().into(), mix));
    }
}

/// No coordinate is written, only how many regions there are of each sort, and how large they are.
impl Features for GrowingBoard {
    fn write_features(&self, out: &mut FeatureWriter) {
        out.add(&(self.tiles().len() as i64, self.frontier().count() as i64));
        for region in self.regions().filter(|it| !it.is_closed() || !it.leaders().is_empty()) {
            out.pool_region(&region);
        }
        out.write_pool();
        out.boards.growing = Some(self.clone());
    }
}

impl Features for Spot {
    fn write_features(&self, out: &mut FeatureWriter) {
        let Some(board) = &out.boards.growing else {
            out.boards.has_early_spot = true;
            return (self.x, self.y).write_features(out);
        };
        // An empty spot has the regions that reach it, and a tile its own.
        let regions: [_; 6] = std::array::from_fn(|side| {
            let side = Some(side as u8).filter(|&side| side < board.sides())?;
            let (spot, side) = if board.tile(*self).is_some() {
                (*self, side)
            } else {
                board.across(*self, side)?
            };
            board.region(spot, side)
        });
        let viewer = out.viewer;
        let holders = |region: &Region| {
            let leaders = region.leaders();
            2 * usize::from(leaders.contains(viewer))
                + usize::from(!leaders.without(viewer).is_empty())
        };
        if out.boards.is_writing_move {
            let first = out.surroundings.len();
            for it in regions.iter().flatten() {
                out.surround(key([
                    it.terrain as usize,
                    it.tiles.min(MANY_TILES),
                    it.open_edges.min(3),
                    holders(it),
                ]));
            }
            return out.surroundings[first..].sort_unstable();
        }
        for region in regions {
            out.part(|out| {
                if let Some(it) = region {
                    out.branch(key([it.terrain as usize, holders(&it)]));
                    out.add(&(it.tiles as i64, it.open_edges.min(MANY_EDGES) as i64));
                }
            });
        }
        regions.iter().flatten().for_each(|region| out.pool_region(region));
        out.write_pool();
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::sync::LazyLock;

    use parlour_game_mechanics::{GraphMap, Grid, Letters};

    use super::super::Token;
    use super::*;

    /// The keys of `position`, and those of the surroundings of `mv`.
    fn keys(
        position: &impl Features,
        mv: &impl Features,
        map: Option<Adjacency>,
    ) -> (BTreeSet<u64>, Vec<u64>) {
        let mut out = FeatureWriter::default();
        out.boards.adjacency = map.map(Arc::new);
        out.reset(PlayerId::FIRST, 2);
        out.add(position);
        let tokens = out.tokens.iter().map(Token::key).collect();
        out.clear();
        out.boards.is_writing_move = true;
        out.add(mv);
        (tokens, out.surroundings)
    }

    #[test]
    fn a_growing_board_and_its_spots_look_alike_when_it_is_turned() {
        let turned = |turns, owner| {
            let mut board = GrowingBoard::new(Face::new("wCmC").turned(turns));
            board.mark(Spot::default(), turns, PlayerId::new(owner));
            let (by_the_wood, _) = board.across(Spot::default(), turns).unwrap();
            keys(&board, &by_the_wood, None)
        };
        assert_eq!(turned(0, 0), turned(3, 0));
        let [own, theirs] = [0, 1].map(|owner| turned(0, owner));
        assert!(own.0 != theirs.0 && own.1 != theirs.1);
    }

    #[test]
    fn a_tile_of_a_map_is_known_by_its_neighbours() {
        let map =
            TileMap::<()>::read(Grid::Squares, Letters::Columns, &["....."], |_| Some(((), None)))
                .unwrap();
        let stones = map.those(|tile| tile.column == 2);
        let around = |code| keys(&stones, &map.find(code).unwrap(), Some(Adjacency::of(&map))).1;
        assert!(around("B1") == around("D1") && around("A1") == around("E1"));
        assert_ne!(around("A1"), around("B1"));
    }

    #[test]
    fn a_link_is_known_by_whose_links_it_meets() {
        static MAP: LazyLock<GraphMap> = LazyLock::new(|| {
            GraphMap::read("A 0 0, B 1 0, C 2 0, D 3 0, E 4 0", "A-B 1, B-C 1, C-D 1, D-E 1", &[])
                .unwrap()
        });
        let mut claims = Claims::new(&MAP, 2);
        claims.claim(Id::new(1), PlayerId::FIRST);
        let [left, right, far] =
            [0, 2, 3].map(|link| keys(&claims, &Id::<Link>::new(link), None).1);
        assert!(left == right && left != far);
    }
}
