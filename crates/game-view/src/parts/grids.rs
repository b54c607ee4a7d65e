//! Where the cells of a square or hexagonal board lie.

use crate::{Bounds, Outline, Point, point};

/// Squares one unit apart, centred on the origin. Column 0 is on the left and row 0 at the bottom.
///
/// ```
/// # use parlour_game_view::{parts::SquareGrid, point};
/// let board = SquareGrid::new(3, 3);
/// assert_eq!(board.centre(0, 0), point(-1.0, 1.0));
/// assert_eq!(board.turned(2).centre(0, 0), point(1.0, -1.0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SquareGrid {
    columns: u8,
    rows: u8,
    /// The step to the next column.
    across: Point,
}

impl SquareGrid {
    /// An upright grid.
    pub const fn new(columns: u8, rows: u8) -> Self {
        Self { columns, rows, across: point(1.0, 0.0) }
    }

    /// The grid turned anticlockwise by `quarters`, for a player who sits at another side.
    pub fn turned(self, quarters: usize) -> Self {
        Self { across: (0..quarters).fold(self.across, |across, _| -across.turned()), ..self }
    }

    /// The way on the screen of a step by `columns` and `rows`.
    pub fn step(self, columns: f32, rows: f32) -> Point {
        self.across * columns - self.across.turned() * rows
    }

    /// The middle of a cell.
    pub fn centre(self, column: u8, row: u8) -> Point {
        let from_middle = |line: u8, lines: u8| f32::from(line) + 0.5 - f32::from(lines) / 2.0;
        self.step(from_middle(column, self.columns), from_middle(row, self.rows))
    }

    /// The box around the cells from `first` to `last`, each given as its column and row.
    pub fn span(self, first: (u8, u8), last: (u8, u8)) -> Bounds {
        Bounds::around([first, last].map(|(column, row)| self.centre(column, row))).grown(0.5)
    }

    /// The box around all the cells.
    pub fn bounds(self) -> Bounds {
        self.span((0, 0), (self.columns.saturating_sub(1), self.rows.saturating_sub(1)))
    }

    /// A cell as a square of `side`; less than 1 leaves gaps between the cells.
    pub fn square(self, column: u8, row: u8, side: f32) -> Outline {
        Outline::rectangle(Bounds::centred(self.centre(column, row), point(side, side)))
    }

    /// Every cell as its column and row.
    pub fn cells(self) -> impl Iterator<Item = (u8, u8)> {
        (0..self.columns).flat_map(move |column| (0..self.rows).map(move |row| (column, row)))
    }
}

/// Flat-topped hexes with sides one unit long. Column 0 is on the left and row 0 at the top,
/// and every second column sits half a hex lower.
///
/// ```
/// # use parlour_game_view::parts::HexGrid;
/// let map = HexGrid::EVEN_COLUMNS_LOWER;
/// assert!(((map.centre(0, 0) - map.centre(1, 1)).length() - HexGrid::SPACING).abs() < 1e-5);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HexGrid {
    lower_parity: u8,
}

impl HexGrid {
    /// Columns 0, 2, 4… sit lower.
    pub const EVEN_COLUMNS_LOWER: Self = Self { lower_parity: 0 };
    /// Columns 1, 3, 5… sit lower.
    pub const ODD_COLUMNS_LOWER: Self = Self { lower_parity: 1 };
    /// The distance between the middles of two hexes that touch.
    pub const SPACING: f32 = 1.732_050_8;

    /// The middle of a hex.
    pub fn centre(self, column: u8, row: u8) -> Point {
        let lowered = if column % 2 == self.lower_parity { 0.5 } else { 0.0 };
        point(f32::from(column) * 1.5, (f32::from(row) + lowered) * Self::SPACING)
    }

    /// A hex with sides of `side`; less than 1 leaves gaps between the hexes.
    pub fn hex(self, column: u8, row: u8, side: f32) -> Outline {
        Outline::regular(self.centre(column, row), side, 6)
    }
}
