//! The bag, which lies off the coast, and the cubes of the latest dividend.

use parlour_game_host::prelude::parts::{INK, PAPER, hand};
use parlour_game_host::prelude::*;

use super::Entity;
use super::pieces::marked_cube;
use crate::rules::{DRAW, Phase};
use crate::{Cube, IrishGauge, Move};

const MIDDLE: Point = point(17.9, 23.3);
const CLOTH: Colour = Colour::hex(0x9a6a3c);

/// The right half of its outline, from the top down.
const HALF: [(f32, f32); 5] = [(0.62, -1.3), (0.3, -0.78), (0.95, -0.1), (1.1, 0.6), (0.75, 1.1)];

pub(super) fn draw(cx: &Context<'_, IrishGauge>) -> Scene<Entity> {
    let side = |sign: f32| HALF.map(|(x, y)| MIDDLE + point(sign * x, y));
    let sack =
        Outline::polygon(side(1.0).into_iter().chain(side(-1.0).into_iter().rev())).rounded(0.3);
    let cord = Outline::line([-0.42, 0.42].map(|x| MIDDLE + point(x, -0.78)));
    let bag = Scene::of(Entity::Bag)
        .with(sack.fill(Paint::Downward(CLOTH.lighter(0.15), CLOTH.darker(0.2))))
        .with(sack.stroke(0.05, INK))
        .with(cord.stroke(0.14, PAPER))
        .with(Label::new(cx.game.bag.total(), MIDDLE + point(0.0, 0.3), 0.9).bold().colour(PAPER));
    let spots = hand(MIDDLE + point(0.0, 2.0), DRAW.into(), 1.15, f32::MAX);
    let cube = |((cube, at), order)| {
        marked_cube(Entity::Drawn(order, cube), at, 0.95, cube)
            .arriving_from(MIDDLE - point(0.0, 1.0))
    };
    let mut scene = Scene::new().with(bag);
    scene.extend(drawn(cx).into_iter().zip(spots).zip(0..).map(cube));
    scene
}

/// The cubes of the dividend under way, or else of the latest one, in the order drawn.
fn drawn(cx: &Context<'_, IrishGauge>) -> Vec<Cube> {
    let latest = cx.seen.moves_since(0).rev().take_while(|&(_, mv)| mv != Move::Dividends);
    let cube = |(before, mv): (&IrishGauge, Move)| match mv {
        Move::Draw(cube) if before.phase != Phase::Setup => Some(cube),
        _ => None,
    };
    let mut cubes: Vec<Cube> = latest.filter_map(cube).collect();
    cubes.reverse();
    cubes
}
