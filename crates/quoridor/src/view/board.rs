//! The empty board: frame, squares, grooves, goal sides and coordinates.

use parlour_game_host::prelude::*;

use super::layout::{Layout, bar};
use super::{Entity, colour};
use crate::rules::file_letter;
use crate::{Quoridor, Side};

/// The width of the frame that holds the goal strips and the coordinates.
pub(super) const FRAME: f32 = 0.62;

/// The room beyond the frame for a player's fences.
const HAND: f32 = 0.72;

const WOOD: Colour = Colour::themed(0x6b452c, 0x4d3220);
const BED: Colour = Colour::themed(0x412918, 0x2a1a10);
const SQUARE: Colour = Colour::themed(0xf0dcb6, 0xd9c297);
const COORDINATE: Colour = Colour::hex(0xf3e3c6);

pub(super) fn draw(cx: &Context<'_, Quoridor>) -> Scene<Entity> {
    let (game, layout) = (cx.game, Layout::of(cx));
    let around = |margin: f32| Bounds::around([point(0.0, 0.0)]).grown(layout.half() + margin);
    let frame = Outline::rectangle(around(FRAME)).rounded(0.3);
    let mut scene = Scene::new()
        .with(frame.shadow(0.12))
        .with(frame.fill(Paint::Downward(WOOD.lighter(0.08), WOOD.darker(0.1))))
        .with(frame.stroke(0.03, WOOD.lighter(0.22)))
        .with(Outline::rectangle(around(0.04)).rounded(0.14).fill(BED));
    scene.extend(game.players().map(|player| goal_strip(game, layout, player)));
    scene.add(coordinates(game, layout));
    for square in game.board.squares() {
        let goals =
            game.players().filter(|&player| game.board.edge(game.goal(player)).contains(square));
        let face = goals.fold(SQUARE, |face, player| face.mix(colour(player).lighter(0.45), 0.62));
        let shape =
            layout.square(square).fill(Paint::Downward(face.lighter(0.1), face.darker(0.05)));
        scene.add(Scene::of(Entity::Square(square)).with(shape));
    }
    for fence in game.board.all_slots() {
        let mut groove = Scene::of(Entity::Groove(fence));
        groove.extend(layout.groove(fence).map(|half| half.fill(Colour::CLEAR)));
        scene.add(groove);
    }
    let width = if game.pawns.count() == 2 { FRAME } else { FRAME + HAND };
    let corner = point(layout.half() + width, layout.half() + FRAME + HAND);
    scene.framed(Bounds::around([corner, -corner]).grown(0.08))
}

/// A strip of the player's colour along their goal, with their number at one end.
fn goal_strip(game: &Quoridor, layout: Layout, player: PlayerId) -> Scene<Entity> {
    let outward = layout.toward(game.goal(player));
    let (centre, along) = (outward * (layout.half() + 0.13), outward.turned());
    let (at, colour) = (centre + outward * 0.14 + along * (layout.half() + 0.27), colour(player));
    Scene::of(Entity::Goal(player))
        .with(bar(centre + along * 0.15, along, layout.half() * 2.0 + 0.1, 0.12).fill(colour))
        .with(Outline::circle(at, 0.21).fill(colour))
        .with(Label::new(player.number(), at, 0.27).bold().colour(colour.ink()))
}

/// Names along the bottom and the left, whichever way the board is turned.
fn coordinates(game: &Quoridor, layout: Layout) -> Scene<Entity> {
    let [left, _] = layout.bottom().neighbours();
    let along = |side: Side| {
        game.board.edge(side).map(move |square| {
            let name = match side {
                Side::South | Side::North => file_letter(square.file()).to_string(),
                Side::West | Side::East => (square.row() + 1).to_string(),
            };
            Label::new(name, layout.centre(square) + layout.toward(side) * 0.89, 0.29)
                .colour(COORDINATE)
        })
    };
    along(layout.bottom()).chain(along(left)).collect()
}
