//! The table. Its one kind of entity is a cell: a column and a row.

use parlour_game_host::prelude::*;

use crate::rules::{COLUMNS, FourInARow, ROWS};
use crate::{lines, teaching};

pub(crate) const GRID: parts::SquareGrid = parts::SquareGrid::new(COLUMNS, ROWS);
const RACK: Colour = Colour::themed(0x2f62b8, 0x274f94);
pub(crate) type Cell = (u8, u8);

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Rack;

fn disc(cell: Cell, player: PlayerId) -> Scene<Cell> {
    let mark = ["X", "O"][player.index()];
    parts::token(cell, GRID.centre(cell.0, cell.1), 0.41, Rack::player_colour(player), mark)
        .arriving_from(GRID.centre(cell.0, ROWS))
}

impl View for Rack {
    type Game = FourInARow;
    type Entity = Cell;

    fn backdrop(_: &Context<'_, FourInARow>) -> Scene<Cell> {
        let rack = Outline::rectangle(GRID.bounds().grown(0.2)).rounded(0.3);
        let mut scene = Scene::new().with(rack.shadow(0.1)).with(rack.fill(RACK));
        for (column, row) in GRID.cells() {
            let rim = Outline::circle(GRID.centre(column, row), 0.42);
            let hole = Scene::of((column, row)).with(rim.fill(Colour::TABLE));
            let area = GRID.square(column, row, 1.0).fill(Colour::CLEAR);
            scene.add(hole.with(rim.stroke(0.05, RACK.darker(0.4))).with(area));
        }
        // The disc that waits above a column can be clicked too.
        let above = |column| {
            Scene::of((column, ROWS)).with(GRID.square(column, ROWS, 1.0).fill(Colour::CLEAR))
        };
        scene.extend((0..COLUMNS).map(above));
        let below = |column| GRID.centre(column, 0) + point(0.0, 1.05);
        scene.extend((0..COLUMNS).map(|column| Label::new(column + 1, below(column), 0.34)));
        scene.framed(GRID.bounds().grown(1.1))
    }

    fn scene(&self, cx: &Context<'_, FourInARow>) -> Scene<Cell> {
        let discs = GRID.cells().filter_map(|cell| Some(disc(cell, cx.game.disc(cell.0, cell.1)?)));
        discs.collect::<Scene<_>>().with(lines::winning(cx.game))
    }

    fn click(&mut self, _: &Context<'_, FourInARow>, (column, _): Cell) -> Vec<u8> {
        vec![column]
    }

    fn hover(&self, cx: &Context<'_, FourInARow>, (column, _): Cell) -> Hover<Cell> {
        let row = cx.game.height(column);
        let Some(player) = cx.acting.filter(|_| row < ROWS) else { return Hover::new() };
        let landing = Outline::circle(GRID.centre(column, row), 0.4);
        let ghost = landing.fill(Self::player_colour(player).opacity(0.4));
        Hover::new().show(disc((column, ROWS), player)).show(ghost).clickable()
    }

    fn prompt(&self, _: &Context<'_, FourInARow>) -> String {
        "Click a column to drop a disc into it.".into()
    }

    fn name(&self, cx: &Context<'_, FourInARow>, (column, row): Cell) -> Option<String> {
        (row < ROWS).then_some(())?;
        let holder = cx.game.disc(column, row).map_or("empty", |player| &cx.names[player]);
        Some(format!("Column {}, row {}: {holder}", column + 1, row + 1))
    }

    fn player_colour(player: PlayerId) -> Colour {
        Colour::hex([0xdc3b30, 0xf5c518][player.index() % 2])
    }

    fn cover() -> Diagram<Cell> {
        Diagram::after("4 4 5 3 5 5 6 7 6 6 3 6")
    }

    fn lessons() -> Vec<Lesson<Cell>> {
        teaching::lessons()
    }

    fn tutorial() -> Option<Tutorial<Cell>> {
        Some(teaching::tutorial())
    }
}
