//! The regions that joined edges form.

use parlour_game_core::{MAX_PLAYERS, PlayerId, PlayerSet};

use super::{GrowingBoard, Spot};

/// All of one terrain that hangs together: a road, a wood.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Region {
    /// Its terrain, as a small letter.
    pub terrain: char,
    /// How many tiles have a part in it.
    pub tiles: usize,
    /// How many of its edges face an empty spot.
    pub open_edges: usize,
    /// The most tiles that touch any one of those spots. The more, the fewer tiles will fit there.
    pub tightest_gap: usize,
    markers: [u8; MAX_PLAYERS],
}

impl Region {
    /// Whether it can grow no further.
    #[inline]
    pub fn is_closed(&self) -> bool {
        self.open_edges == 0
    }

    /// How many markers `player` has in it.
    #[inline]
    pub fn markers(&self, player: PlayerId) -> u8 {
        self.markers[player.index()]
    }

    /// Those who have the most markers in it; nobody if it has none.
    #[inline]
    pub fn leaders(&self) -> PlayerSet {
        let most = self.markers.into_iter().fold(1, u8::max);
        PlayerId::all(MAX_PLAYERS).filter(|&player| self.markers(player) == most).collect()
    }
}

/// A flood fill over the sides of tiles.
struct Flood<'a> {
    board: &'a GrowingBoard,
    /// For each tile: a bit for each side that has been reached, and the number of the last region that reached it.
    reached: Vec<(u8, u32)>,
    regions: u32,
    /// The tiles and sides of the latest region.
    sides: Vec<(usize, u8)>,
}

impl<'a> Flood<'a> {
    fn new(board: &'a GrowingBoard) -> Self {
        let reached = vec![(0, 0); board.tiles.len()];
        Self { board, reached, regions: 0, sides: Vec::with_capacity(16) }
    }

    /// The region at a `side` of the tile `index`, unless it was found before.
    fn fill(&mut self, index: usize, side: u8) -> Option<Region> {
        let board = self.board;
        let terrain = board.tiles[index].face.terrain(side);
        let mut region =
            Region { terrain, tiles: 0, open_edges: 0, tightest_gap: 0, markers: [0; _] };
        self.regions += 1;
        self.sides.clear();
        self.enter(index, side, &mut region);
        let mut next = 0;
        while let Some(&(index, side)) = self.sides.get(next) {
            next += 1;
            let Some((spot, back)) = board.across(board.tiles[index].spot, side) else { continue };
            match board.find(spot) {
                Ok(other) if board.tiles[other].face.terrain(back) == terrain => {
                    self.enter(other, back, &mut region)
                }
                Ok(_) => {}
                Err(_) => {
                    region.open_edges += 1;
                    region.tightest_gap = region.tightest_gap.max(board.neighbours(spot));
                }
            }
        }
        (region.tiles > 0).then_some(region)
    }

    #[inline]
    fn enter(&mut self, index: usize, side: u8, region: &mut Region) {
        let tile = self.board.tiles[index];
        let part = tile.face.parts[usize::from(side)];
        let (sides, last_region) = &mut self.reached[index];
        if *sides & part != 0 {
            return;
        }
        *sides |= part;
        region.tiles += usize::from(std::mem::replace(last_region, self.regions) != self.regions);
        if let Some((owner, _)) = tile.marker.filter(|&(_, side)| part >> side & 1 == 1) {
            region.markers[owner.index()] = region.markers[owner.index()].saturating_add(1);
        }
        self.sides.extend(tile.face.joined(side).map(|side| (index, side)));
    }
}

impl GrowingBoard {
    /// The region at `side` of the tile at `spot`, if a tile lies there.
    pub fn region(&self, spot: Spot, side: u8) -> Option<Region> {
        Flood::new(self).fill(self.find(spot).ok()?, side)
    }

    /// Every region once.
    pub fn regions(&self) -> impl Iterator<Item = Region> {
        let mut flood = Flood::new(self);
        let tiles = self.tiles.iter().enumerate();
        let parts =
            tiles.flat_map(|(index, tile)| tile.face.parts().map(move |side| (index, side)));
        parts.filter_map(move |(index, side)| flood.fill(index, side))
    }

    /// Each side of a tile that belongs to the region at `side` of `spot`.
    pub fn sides_of_region(&self, spot: Spot, side: u8) -> Vec<(Spot, u8)> {
        let mut flood = Flood::new(self);
        self.find(spot).ok().and_then(|index| flood.fill(index, side));
        flood.sides.into_iter().map(|(index, side)| (self.tiles[index].spot, side)).collect()
    }

    /// Takes the markers off the region at `side` of `spot`.
    pub fn unmark(&mut self, spot: Spot, side: u8) {
        for (spot, side) in self.sides_of_region(spot, side) {
            if let Ok(index) = self.find(spot) {
                self.tiles[index].marker.take_if(|marker| marker.1 == side);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Face;

    #[test]
    fn a_ring_closes_and_a_tile_that_it_passes_twice_counts_once() {
        let [ann, bob] = [0, 1].map(PlayerId::new);
        let (origin, bend) = (Spot::default(), Face::new("CCmm"));
        let mut board = GrowingBoard::new(Face::new("mccm"));
        board.mark(origin, 1, ann);
        board.lay(Spot { x: 0, y: 1 }, bend);
        board.mark(Spot { x: 0, y: 1 }, 1, bob);
        board.lay(Spot { x: 1, y: 0 }, bend.turned(2));
        let canals =
            |board: &GrowingBoard| Vec::from_iter(board.regions().filter(|it| it.terrain == 'c'));
        let shape = |it: &Region| (it.tiles, it.open_edges, it.tightest_gap, it.leaders().len());
        assert_eq!(Vec::from_iter(canals(&board).iter().map(shape)), [(2, 1, 2, 1); 2]);

        board.lay(Spot { x: 1, y: 1 }, bend.turned(3));
        assert_eq!(Vec::from_iter(canals(&board).iter().map(shape)), [(4, 0, 0, 2)]);
        board.mark(Spot { x: 1, y: 1 }, 1, bob);
        board.unmark(origin, 2);
        let markers = board.tiles().iter().filter_map(|tile| tile.marker);
        assert_eq!(Vec::from_iter(markers), [(bob, 1)], "the one in the meadow stays");
    }
}
