//! Hex and square maps, read from rows of symbols.

use std::ops::Index;

use parlour_game_core::text::quoted;
use parlour_game_core::{Id, Refusal};

use crate::TileSet;

/// The most rows or columns, since one of the two is named by a letter.
const MAX_LINES: usize = 26;

/// The characters that a tile takes up across the text of a map.
const TEXT_WIDTH: usize = 7;

/// The shape of a map's tiles, and which of them touch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Grid {
    /// Squares that touch along their four sides.
    Squares,
    /// Squares that touch at their corners too.
    SquaresWithCorners,
    /// Flat-topped hexes, where columns 0, 2, 4… sit half a hex lower.
    HexesEvenColumnsLower,
    /// Flat-topped hexes, where columns 1, 3, 5… sit half a hex lower.
    HexesOddColumnsLower,
}

impl Grid {
    /// How far down a tile lies, in half tiles.
    pub fn half_rows(self, column: u8, row: u8) -> u8 {
        row * 2
            + match self {
                Self::Squares | Self::SquaresWithCorners => 0,
                Self::HexesEvenColumnsLower => 1 - column % 2,
                Self::HexesOddColumnsLower => column % 2,
            }
    }

    /// Whether its tiles are hexes.
    pub fn has_hexes(self) -> bool {
        !matches!(self, Self::Squares | Self::SquaresWithCorners)
    }

    fn touch(self, one: (u8, u8), other: (u8, u8)) -> bool {
        let down = self.half_rows(one.0, one.1).abs_diff(self.half_rows(other.0, other.1));
        match (one.0.abs_diff(other.0), down) {
            (0, 2) | (1, 0 | 1) => true,
            (1, 2) => self == Self::SquaresWithCorners,
            _ => false,
        }
    }
}

/// What the letter in a tile's code, such as `C4`, stands for. The number stands for the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Letters {
    /// The row, from the top.
    Rows,
    /// The column, from the left.
    Columns,
}

/// One symbol of the rows that a map is read from.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Cell<'a> {
    /// The symbol.
    pub symbol: char,
    /// From 0 on the left.
    pub column: u8,
    /// From 0 at the top.
    pub row: u8,
    /// `C4`.
    pub code: &'a str,
}

/// A hex or a square, with the game's own `T` for what lies there.
#[derive(Debug)]
#[non_exhaustive]
pub struct Tile<T, const WORDS: usize = 3> {
    /// From 0 on the left.
    pub column: u8,
    /// From 0 at the top.
    pub row: u8,
    /// `C4`.
    pub code: String,
    /// What lies there.
    pub terrain: T,
    /// The name of its town or the like.
    pub place: Option<String>,
    /// The tiles that it touches.
    pub neighbours: TileSet<T, WORDS>,
}

impl<T, const WORDS: usize> Tile<T, WORDS> {
    /// Its place's name, or else its code.
    pub fn name(&self) -> &str {
        self.place.as_ref().unwrap_or(&self.code)
    }
}

/// Why rows are not a map.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MapError {
    /// It has too many rows or columns.
    #[error("a map has at most {MAX_LINES} rows and {MAX_LINES} columns")]
    TooLarge,
    /// It has this many tiles, which its sets cannot hold.
    #[error("a map of {0} tiles needs WORDS to be {words}", words = .0.div_ceil(64))]
    TooManyTiles(usize),
}

/// A board of hexes or squares.
///
/// It assumes that the board never changes, so keep it in a `static`, and only [`TileSet`]s and ids in
/// the position. It has at most 26 rows and columns, and 64 tiles for each of `WORDS`. Tiles with a
/// place get the first ids, so a short array can hold something for each of them.
///
/// ```
/// # use parlour_game_mechanics::*;
/// let rows = ["c.^", "~.c"];
/// let map = TileMap::<char>::read(Grid::Squares, Letters::Columns, &rows, |cell| {
///     let place = (cell.code == "C2").then(|| "Ely".to_string());
///     (cell.symbol != '~').then_some((cell.symbol, place))
/// })?;
/// let ely = map.find("ely")?;
/// assert_eq!(map[ely].neighbours.map(|tile| map[tile].name()).collect::<Vec<_>>(), ["C1", "B2"]);
///
/// let start = map.those(|tile| tile.code == "A1");
/// let routes = map.routes(start, |tile| Some(if map[tile].terrain == '^' { 5 } else { 1 }));
/// assert_eq!(routes.cost(ely), Some(3));
/// assert_eq!(routes.path(ely).iter().map(|&tile| map[tile].name()).collect::<Vec<_>>(), ["B1", "B2", "Ely"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct TileMap<T, const WORDS: usize = 3> {
    grid: Grid,
    tiles: Vec<Tile<T, WORDS>>,
}

impl<T, const WORDS: usize> TileMap<T, WORDS> {
    /// Reads `rows` of one symbol for each tile. `read` gives a tile's terrain and the name of its
    /// place, or `None` where the board has no tile.
    pub fn read(
        grid: Grid,
        letters: Letters,
        rows: &[impl AsRef<str>],
        mut read: impl FnMut(Cell<'_>) -> Option<(T, Option<String>)>,
    ) -> Result<Self, MapError> {
        let widths = rows.iter().map(|row| row.as_ref().chars().count());
        if widths.fold(rows.len(), usize::max) > MAX_LINES {
            return Err(MapError::TooLarge);
        }
        let mut tiles = Vec::new();
        for (symbols, row) in rows.iter().zip(0..) {
            for (symbol, column) in symbols.as_ref().chars().zip(0..) {
                let (letter, number) =
                    if letters == Letters::Rows { (row, column) } else { (column, row) };
                let code = format!("{}{}", char::from(b'A' + letter), number + 1);
                if let Some((terrain, place)) = read(Cell { symbol, column, row, code: &code }) {
                    let neighbours = TileSet::EMPTY;
                    tiles.push(Tile { column, row, code, terrain, place, neighbours });
                }
            }
        }
        if tiles.len() > WORDS * 64 {
            return Err(MapError::TooManyTiles(tiles.len()));
        }
        tiles.sort_by_key(|tile| tile.place.is_none());
        let mut map = Self { grid, tiles };
        for id in map.tiles() {
            let at = (map[id].column, map[id].row);
            map.tiles[id].neighbours = map.those(|other| grid.touch(at, (other.column, other.row)));
        }
        Ok(map)
    }

    /// The shape of its tiles.
    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// Every tile: the places row by row, and then the others.
    pub fn tiles(&self) -> impl Iterator<Item = Id<Tile<T, WORDS>>> + Clone + use<T, WORDS> {
        Id::all(self.tiles.len())
    }

    /// Whether `tile` is one of its own.
    #[inline]
    pub fn has(&self, tile: Id<Tile<T, WORDS>>) -> bool {
        tile.index() < self.tiles.len()
    }

    /// The tiles that pass `test`.
    pub fn those(&self, test: impl Fn(&Tile<T, WORDS>) -> bool) -> TileSet<T, WORDS> {
        self.tiles().filter(|&id| test(&self[id])).collect()
    }

    /// The tiles that touch `tiles`, and are not among them.
    pub fn around(&self, tiles: TileSet<T, WORDS>) -> TileSet<T, WORDS> {
        tiles.fold(TileSet::EMPTY, |all, tile| all | self[tile].neighbours) - tiles
    }

    /// The tile with this code or the name of its place, in any letter case.
    pub fn find(&self, name: &str) -> Result<Id<Tile<T, WORDS>>, Refusal> {
        let is_it = |tile: &Tile<T, WORDS>| {
            tile.code.eq_ignore_ascii_case(name) || tile.name().eq_ignore_ascii_case(name)
        };
        self.tiles().find(|&id| is_it(&self[id])).ok_or_else(|| {
            let shape = if self.grid.has_hexes() { "hex" } else { "square" };
            Refusal::new(format!("{} is no {shape} and no place on the map", quoted(name)))
        })
    }

    /// The map for a terminal: each tile's code, followed by its `mark` of up to three characters.
    pub fn to_lines(&self, mark: impl Fn(Id<Tile<T, WORDS>>) -> String) -> Vec<String> {
        let mut lines = vec![String::new(); 2 * MAX_LINES];
        let mut tiles: Vec<_> = self.tiles().collect();
        tiles.sort_by_key(|&tile| self[tile].column);
        for tile in tiles {
            let Tile { column, row, code, .. } = &self[tile];
            let line = &mut lines[usize::from(self.grid.half_rows(*column, *row))];
            let width = usize::from(*column) * TEXT_WIDTH;
            *line = format!("{line:<width$}{code}{}", mark(tile));
        }
        lines.retain(|line| !line.is_empty());
        lines
    }
}

impl<T, const WORDS: usize> Index<Id<Tile<T, WORDS>>> for TileMap<T, WORDS> {
    type Output = Tile<T, WORDS>;
    #[inline]
    fn index(&self, tile: Id<Tile<T, WORDS>>) -> &Tile<T, WORDS> {
        &self.tiles[tile]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn full(grid: Grid, side: usize) -> Result<TileMap<(), 1>, MapError> {
        TileMap::read(grid, Letters::Columns, &vec![".".repeat(side); side], |_| Some(((), None)))
    }

    #[test]
    fn each_grid_has_its_own_neighbours() {
        for (grid, expected) in [
            (Grid::Squares, "B1 A2 C2 B3"),
            (Grid::SquaresWithCorners, "A1 B1 C1 A2 C2 A3 B3 C3"),
            (Grid::HexesEvenColumnsLower, "A1 B1 C1 A2 C2 B3"),
            (Grid::HexesOddColumnsLower, "B1 A2 C2 A3 B3 C3"),
        ] {
            let map = full(grid, 3).unwrap();
            let around = map.around(map.those(|tile| tile.code == "B2"));
            assert_eq!(around.map(|tile| map[tile].name()).collect::<Vec<_>>().join(" "), expected);
        }
    }

    #[test]
    fn a_map_that_is_too_large_says_what_it_needs() {
        let refusal = |side| full(Grid::Squares, side).unwrap_err().to_string();
        assert_eq!(refusal(9), "a map of 81 tiles needs WORDS to be 2");
        assert_eq!(refusal(300), "a map has at most 26 rows and 26 columns");
    }
}
