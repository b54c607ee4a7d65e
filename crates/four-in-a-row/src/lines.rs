//! The line that wins, drawn through its discs.

use parlour_game_host::prelude::*;

use crate::rules::{COLUMNS, FourInARow, ROWS};
use crate::view::{Cell, GRID};

pub(crate) fn winning(game: &FourInARow) -> Scene<Cell> {
    let ends = |(first, (across, up)): (Cell, (i8, i8))| {
        let cell = |steps: i8| {
            let column = first.0.checked_add_signed(across * steps).filter(|&it| it < COLUMNS)?;
            let row = first.1.checked_add_signed(up * steps).filter(|&it| it < ROWS)?;
            (game.disc(column, row)? == game.winner?).then(|| GRID.centre(column, row))
        };
        cell(1).and(cell(2)).and(cell(0)).zip(cell(3))
    };
    let rays =
        GRID.cells().flat_map(|cell| [(0, 1), (1, 0), (1, 1), (1, -1)].map(|way| (cell, way)));
    let line = |(from, to)| {
        let line = Outline::line([from, to]);
        [line.stroke(0.2, parts::INK), line.stroke(0.13, Colour::WHITE)]
    };
    rays.filter_map(ends).flat_map(line).collect()
}
