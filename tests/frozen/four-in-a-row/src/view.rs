//! The table. Its one kind of entity is a cell: a column and a row.

use parlour_game_host::prelude::*;

use crate::rules::{COLUMNS, FourInARow, ROWS};

const GRID: parts::SquareGrid = parts::SquareGrid::new(COLUMNS, ROWS);
const RACK: Colour = Colour::themed(0x35506b, 0x2c4359);
const VEIL: Colour = Colour::TABLE.opacity(0.6);

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Rack;

fn disc(cell: (u8, u8), player: PlayerId) -> Scene<(u8, u8)> {
    let mark = ["X", "O"][player.index()];
    parts::token(cell, GRID.centre(cell.0, cell.1), 0.41, Rack::player_colour(player), mark)
}

impl View for Rack {
    type Game = FourInARow;
    type Entity = (u8, u8);

    fn backdrop(_: &Context<'_, FourInARow>) -> Scene<(u8, u8)> {
        let rack = Outline::rectangle(GRID.bounds().grown(0.15)).rounded(0.3);
        let mut scene = Scene::new().with(rack.shadow(0.1)).with(rack.fill(RACK));
        for (column, row) in GRID.cells() {
            let hole = Outline::circle(GRID.centre(column, row), 0.42).fill(Colour::TABLE);
            let area = GRID.square(column, row, 1.0).fill(Colour::CLEAR);
            scene.add(Scene::of((column, row)).with(hole).with(area));
        }
        let below = |column| GRID.centre(column, 0) + point(0.0, 1.0);
        scene.extend((0..COLUMNS).map(|column| Label::new(column + 1, below(column), 0.34)));
        scene.framed(GRID.bounds().grown(0.9))
    }

    fn scene(&self, cx: &Context<'_, FourInARow>) -> Scene<(u8, u8)> {
        let discs = GRID.cells().filter_map(|cell| Some(disc(cell, cx.game.disc(cell.0, cell.1)?)));
        let mut scene: Scene<_> = discs.collect();
        if let Some(column) = cx.seen.last_move() {
            let at = GRID.centre(column, cx.game.height(column) - 1);
            scene.add(Outline::circle(at, 0.44).stroke(0.06, Colour::WHITE));
        }
        scene
    }

    fn click(&mut self, _: &Context<'_, FourInARow>, (column, _): (u8, u8)) -> Vec<u8> {
        vec![column]
    }

    fn hover(&self, cx: &Context<'_, FourInARow>, (column, _): (u8, u8)) -> Hover<(u8, u8)> {
        let landing = (column, cx.game.height(column));
        let veil = Outline::circle(GRID.centre(column, landing.1), 0.42).fill(VEIL);
        match cx.acting.filter(|_| landing.1 < ROWS) {
            Some(player) => Hover::new().show(disc(landing, player)).show(veil).clickable(),
            None => Hover::new(),
        }
    }

    fn prompt(&self, _: &Context<'_, FourInARow>) -> String {
        "Click a column to drop a disc into it.".into()
    }

    fn name(&self, cx: &Context<'_, FourInARow>, (column, row): (u8, u8)) -> Option<String> {
        let holder = cx.game.disc(column, row).map_or("empty", |player| &cx.names[player]);
        Some(format!("Column {}, row {}: {holder}", column + 1, row + 1))
    }

    fn cover() -> Diagram<(u8, u8)> {
        Diagram::after("4 4 5 3 5 5 6 7 6 6 3 6")
    }

    fn lessons() -> Vec<Lesson<(u8, u8)>> {
        let aim = "Take turns to drop a disc into a column. The first to line up four, across, \
                   upward or diagonally, wins. A full rack is a draw.";
        vec![Lesson::new("The aim", aim).showing(Diagram::after("2 3 3 4 4 5 4 5 5 7 5"))]
    }
}
