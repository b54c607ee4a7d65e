//! Six-sided dice.

use super::tokens::slab;
use crate::{Bounds, Colour, Label, Outline, Point, Scene, point};

/// The pips of each face, as places in a three by three grid read like a page.
const PIPS: [&[u8]; 6] =
    [&[4], &[2, 6], &[2, 4, 6], &[0, 2, 6, 8], &[0, 2, 4, 6, 8], &[0, 2, 3, 5, 6, 8]];

/// A die that shows `entity`, with `face` up. A hidden one shows a question mark.
///
/// ```
/// # use parlour_game_view::{Colour, parts::die, point};
/// let five = die("first die", point(0.0, 0.0), 1.0, Colour::WHITE, Some(5));
/// assert_eq!(five.pick(point(0.0, 0.0)), Some("first die"));
/// ```
pub fn die<E>(entity: E, at: Point, side: f32, colour: Colour, face: Option<u8>) -> Scene<E> {
    let mut die =
        slab(entity, Bounds::centred(at, point(side, side)), side * 0.2, side * 0.025, colour);
    let pip = |&place: &u8| {
        let offset = point(f32::from(place % 3) - 1.0, f32::from(place / 3) - 1.0) * side * 0.26;
        Outline::circle(at + offset, side * 0.09).fill(colour.ink())
    };
    match face {
        Some(face @ 1..=6) => die.extend(PIPS[usize::from(face - 1)].iter().map(pip)),
        _ => {
            let mark = face.map_or("?".into(), |face| face.to_string());
            die.add(Label::new(mark, at, side * 0.55).bold().colour(colour.ink()));
        }
    }
    die
}
