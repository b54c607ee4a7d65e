//! A board of tiles that are laid edge to edge.

mod face;
mod region;

use std::fmt;

use parlour_game_core::PlayerId;

pub use face::Face;
use face::MAX_SIDES;
pub use region::Region;

/// The step across each side of a square, and of a flat-topped hex in axial coordinates.
const SQUARE_STEPS: [(i8, i8); 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];
const HEX_STEPS: [(i8, i8); 6] = [(0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0)];

/// A place for a tile. The first lies at 0, 0. It is written `2,-1`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Spot {
    /// Rightward. Among hexes, each step also leads half a hex down.
    pub x: i8,
    /// Downward.
    pub y: i8,
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

/// A tile on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct LaidTile {
    /// Where it lies.
    pub spot: Spot,
    /// What it shows, as it is turned.
    pub face: Face,
    /// Whose marker stands on it, and at which side.
    pub marker: Option<(PlayerId, u8)>,
}

/// Squares or hexes, each laid beside another so that the edges which touch have the same terrain.
///
/// It assumes that a tile stays where it is, and holds one marker at most. It reaches 127 tiles from the first
/// in each direction. A network reads it by its regions, and a [`Spot`] by what lies around it.
///
/// ```
/// # use parlour_game_core::PlayerId;
/// # use parlour_game_mechanics::{Face, GrowingBoard, Spot};
/// let wood = Face::new("wmmm");
/// let mut board = GrowingBoard::new(wood);
/// board.mark(Spot::default(), 0, PlayerId::FIRST);
///
/// let above = Spot { x: 0, y: -1 };
/// assert_eq!(board.fits(wood).filter(|&(spot, _)| spot == above).collect::<Vec<_>>(), [(above, 2)]);
/// board.lay(above, wood.turned(2));
/// let region = board.region(above, 2).unwrap();
/// assert!(region.is_closed() && region.tiles == 2 && region.leaders().contains(PlayerId::FIRST));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct GrowingBoard {
    /// Both lists are sorted, so that the order of laying does not tell boards apart.
    tiles: Vec<LaidTile>,
    /// Each empty spot beside a tile, with the terrain that each of its sides asks for, or 0.
    frontier: Vec<(Spot, [u8; MAX_SIDES])>,
    sides: u8,
}

impl GrowingBoard {
    /// A board with its `first` tile, which decides whether all are squares or hexes.
    pub fn new(first: Face) -> Self {
        let mut board = Self { tiles: Vec::new(), frontier: Vec::new(), sides: first.sides() };
        board.lay(Spot::default(), first);
        board
    }

    /// The sides of a tile: four or six.
    #[inline]
    pub fn sides(&self) -> u8 {
        self.sides
    }

    /// Every tile.
    #[inline]
    pub fn tiles(&self) -> &[LaidTile] {
        &self.tiles
    }

    /// The tile at `spot`.
    #[inline]
    pub fn tile(&self, spot: Spot) -> Option<LaidTile> {
        self.find(spot).ok().map(|index| self.tiles[index])
    }

    /// The empty spots beside a tile.
    pub fn frontier(&self) -> impl Iterator<Item = Spot> + Clone {
        self.frontier.iter().map(|&(spot, _)| spot)
    }

    /// How many tiles touch the empty `spot`.
    #[inline]
    pub fn neighbours(&self, spot: Spot) -> usize {
        let index = self.frontier.binary_search_by_key(&spot, |it| it.0);
        index.map_or(0, |index| self.frontier[index].1.iter().filter(|&&asked| asked != 0).count())
    }

    /// The spot across `side` of `spot`, with its side that faces back. There is none beyond the board's reach.
    #[inline]
    pub fn across(&self, spot: Spot, side: u8) -> Option<(Spot, u8)> {
        let steps = if self.sides == 4 { &SQUARE_STEPS[..] } else { &HEX_STEPS };
        let (x, y) = steps[usize::from(side)];
        let half = self.sides / 2;
        let back = if side < half { side + half } else { side - half };
        Some((Spot { x: spot.x.checked_add(x)?, y: spot.y.checked_add(y)? }, back))
    }

    /// Each spot where `face` may be laid, with the turns by which it then fits. Turns that look alike come once.
    #[inline]
    pub fn fits(&self, face: Face) -> impl Iterator<Item = (Spot, u8)> {
        let word = |bytes: [u8; MAX_SIDES]| {
            bytes.into_iter().fold(0, |word, it| word << 8 | u64::from(it))
        };
        let rotations = face.rotations();
        let mut turned = [0; MAX_SIDES];
        (0..rotations)
            .for_each(|turns| turned[usize::from(turns)] = word(face.turned(turns).terrains));
        self.frontier.iter().flat_map(move |&(spot, asked)| {
            let (mask, asked) =
                (word(asked.map(|it| if it == 0 { 0 } else { u8::MAX })), word(asked));
            let fitting =
                (0..rotations).filter(move |&turns| turned[usize::from(turns)] & mask == asked);
            fitting.map(move |turns| (spot, turns))
        })
    }

    /// Lays `face`, as it is turned, on the empty `spot`. Its edges need not match.
    ///
    /// # Panics
    /// If a tile lies there, or if `face` has another number of sides than the first.
    pub fn lay(&mut self, spot: Spot, face: Face) {
        assert_eq!(face.sides(), self.sides, "squares and hexes do not mix");
        let index = self.find(spot).expect_err("the spot is empty");
        self.tiles.insert(index, LaidTile { spot, face, marker: None });
        self.frontier.retain(|it| it.0 != spot);
        for side in 0..self.sides {
            let Some((next, back)) = self.across(spot, side).filter(|it| self.find(it.0).is_err())
            else {
                continue;
            };
            let index =
                self.frontier.binary_search_by_key(&next, |it| it.0).unwrap_or_else(|index| {
                    self.frontier.insert(index, (next, [0; _]));
                    index
                });
            self.frontier[index].1[usize::from(back)] = face.terrains[usize::from(side)];
        }
    }

    /// Puts a marker of `player` on the tile at `spot`, in the region of its `side`.
    ///
    /// # Panics
    /// If no tile lies there.
    pub fn mark(&mut self, spot: Spot, side: u8, player: PlayerId) {
        let index = self.find(spot).expect("a marker stands on a tile");
        self.tiles[index].marker = Some((player, side));
    }

    #[inline]
    fn find(&self, spot: Spot) -> Result<usize, usize> {
        self.tiles.binary_search_by_key(&spot, |tile| tile.spot)
    }
}

#[cfg(test)]
mod tests {
    use parlour_game_core::Rng;

    use super::*;

    #[test]
    fn a_tile_fits_exactly_where_it_touches_another_and_all_edges_match() {
        let mut rng = Rng::new(1);
        for faces in [["CmCm", "wCmC", "WWcm"], ["RRgggg", "RgRgRg", "rgggWW"]] {
            let faces = faces.map(Face::new);
            let mut board = GrowingBoard::new(faces[0]);
            for _ in 0..40 {
                let face = rng.pick(&faces).unwrap();
                let is_legal = |&(spot, turns): &(Spot, u8)| {
                    let matches = (0..board.sides).filter_map(|side| {
                        let (next, back) = board.across(spot, side)?;
                        Some(
                            board.tile(next)?.face.terrain(back)
                                == face.turned(turns).terrain(side),
                        )
                    });
                    board.tile(spot).is_none() && matches.reduce(|a, b| a && b) == Some(true)
                };
                let spots = (-15..15).flat_map(|x| (-15..15).map(move |y| Spot { x, y }));
                let all =
                    spots.flat_map(|spot| (0..face.rotations()).map(move |turns| (spot, turns)));
                let fits = Vec::from_iter(board.fits(face));
                assert_eq!(fits, Vec::from_iter(all.filter(is_legal)));
                rng.pick(&fits).inspect(|&(spot, turns)| board.lay(spot, face.turned(turns)));
            }
        }
    }

    #[test]
    fn the_frontier_ends_at_the_boards_reach() {
        let face = Face::new("mmmm");
        let mut board = GrowingBoard::new(face);
        (1..=i8::MAX).for_each(|x| board.lay(Spot { x, y: 0 }, face));
        assert_eq!(board.frontier().count(), 2 * 128 + 1);
    }
}
