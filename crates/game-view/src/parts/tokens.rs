//! Pieces that stand on a board. Each carries a mark, so that it is not told by colour alone.

use super::INK;
use crate::{Bounds, Colour, Label, Outline, Paint, Point, Scene, point};

/// A round piece that shows `entity`: a pawn, a disc, a stone.
///
/// ```
/// # use parlour_game_view::{Colour, parts::token, point};
/// let pawn = token("pawn", point(2.0, 3.0), 0.4, Colour::hex(0x2f7fd6), 1);
/// assert_eq!(pawn.pick(point(2.1, 3.1)), Some("pawn"));
/// ```
pub fn token<E>(
    entity: E,
    at: Point,
    radius: f32,
    colour: Colour,
    mark: impl ToString,
) -> Scene<E> {
    let base = Outline::circle(at, radius);
    Scene::piece(entity)
        .with(base.shadow(radius * 0.16))
        .with(base.fill(Paint::Downward(colour.lighter(0.1), colour.darker(0.35))))
        .with(
            Outline::circle(at, radius * 0.76).fill(Paint::Downward(colour.lighter(0.22), colour)),
        )
        .with(Label::new(mark, at, radius).bold().colour(colour.ink()))
}

/// A square piece that shows `entity`: a cube or a tile.
///
/// ```
/// # use parlour_game_view::{Colour, parts::block, point};
/// let cube = block("cube", point(0.0, 0.0), 0.5, Colour::WHITE, "W");
/// assert_eq!(cube.pick(point(0.2, 0.2)), Some("cube"));
/// ```
pub fn block<E>(entity: E, at: Point, side: f32, colour: Colour, mark: impl ToString) -> Scene<E> {
    slab(entity, Bounds::centred(at, point(side, side)), side * 0.16, side * 0.06, colour)
        .with(Label::new(mark, at, side * 0.68).bold().colour(colour.ink()))
}

/// The blank body of a block, a die or a card.
pub(super) fn slab<E>(
    entity: E,
    bounds: Bounds,
    rounding: f32,
    edge: f32,
    colour: Colour,
) -> Scene<E> {
    let face = Outline::rectangle(bounds).rounded(rounding);
    Scene::piece(entity)
        .with(face.shadow(rounding * 0.4))
        .with(face.fill(Paint::Downward(colour.lighter(0.15), colour.darker(0.08))))
        .with(face.stroke(edge, INK))
}
