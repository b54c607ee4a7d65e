//! The empty board: its case, its 24 points, the bar and the trays.

use parlour_game_host::prelude::*;

use super::layout::{BAR_WIDTH, FIELD, LANE, POINT_WIDTH, foot, home, side};
use super::{Cx, Entity};

const WOOD: Colour = Colour::themed(0x7a4b2a, 0x5e3a21);
const FELT: Colour = Colour::themed(0x2c6b57, 0x225545);
const POINTS: [Colour; 2] =
    [Colour::themed(0x9dbba6, 0x86a590), Colour::themed(0x153c31, 0x102f26)];
const BRASS: Colour = Colour::hex(0xc9a250);

const POINT_LENGTH: f32 = 4.9;

pub(super) fn draw(cx: &Cx<'_>) -> Scene<Entity> {
    let case = Bounds::centred(Point::default(), point(LANE + 0.9, FIELD.y + 0.62) * 2.0);
    let outline = Outline::rectangle(case).rounded(0.35);
    let mut scene = Scene::new()
        .with(outline.shadow(0.14))
        .with(outline.fill(Paint::Downward(WOOD.lighter(0.08), WOOD.darker(0.12))))
        .with(outline.stroke(0.05, WOOD.darker(0.4)));
    for across in [1.0, -1.0] {
        let corners = [point(across * BAR_WIDTH / 2.0, -FIELD.y), point(across * FIELD.x, FIELD.y)];
        scene.add(well(Scene::new(), Bounds::around(corners), FELT));
    }
    scene.extend((1..=24).map(|number| a_point(cx, number)));
    let lane =
        |x: f32, from: f32, to: f32| Bounds::around([point(x - 0.6, from), point(x + 0.6, to)]);
    for player in PlayerId::all(2) {
        let bounds = lane(home(cx) * LANE, side(cx, player) * 0.72, side(cx, player) * FIELD.y);
        scene.add(well(Scene::of(Entity::Tray(player)), bounds, WOOD.darker(0.45)));
    }
    let cube_lane =
        well(Scene::new(), lane(-home(cx) * LANE, -FIELD.y, FIELD.y), WOOD.darker(0.45));
    scene.with(cube_lane).with(bar()).framed(case.grown(0.25))
}

/// Adds a sunken part of the case.
fn well(scene: Scene<Entity>, bounds: Bounds, colour: Colour) -> Scene<Entity> {
    let outline = Outline::rectangle(bounds);
    scene
        .with(outline.fill(Paint::Outward(colour.lighter(0.06), colour.darker(0.12))))
        .with(outline.stroke(0.07, WOOD.darker(0.55)))
}

fn a_point(cx: &Cx<'_>, number: u8) -> Scene<Entity> {
    let foot = foot(cx, number);
    let inward = point(0.0, -foot.y.signum());
    let half = point(POINT_WIDTH / 2.0, 0.0);
    let colour = POINTS[usize::from(number % 2)];
    let triangle = [foot - half * 0.92, foot + inward * POINT_LENGTH, foot + half * 0.92];
    // The whole column takes a click, since a point's tip is too thin to hit.
    let column = Bounds::around([foot - half, foot + half + inward * (POINT_LENGTH + 0.3)]);
    Scene::of(Entity::Point(number))
        .with(Outline::rectangle(column).fill(Colour::CLEAR))
        .with(Outline::polygon(triangle).fill(colour))
}

fn bar() -> Scene<Entity> {
    let upright = |y: f32, size: Point| Outline::rectangle(Bounds::centred(point(0.0, y), size));
    let mut bar = Scene::of(Entity::Bar)
        .with(upright(0.0, point(BAR_WIDTH - 0.08, 2.0 * FIELD.y)).fill(Colour::CLEAR))
        .with(upright(0.0, point(0.04, 2.0 * FIELD.y + 1.2)).fill(WOOD.darker(0.5)));
    for y in [-4.8, 4.8] {
        let hinge = upright(y, point(0.46, 1.0)).rounded(0.08);
        bar.add(hinge.fill(Paint::Downward(BRASS.lighter(0.2), BRASS.darker(0.2))));
        bar.add(upright(y, point(0.08, 1.0)).fill(BRASS.darker(0.4)));
    }
    bar
}
