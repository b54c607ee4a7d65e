//! Cards, and rows of things held in a hand.

use super::tokens::slab;
use crate::{Bounds, Colour, Label, Outline, Point, Scene, point};

/// The width and height of a [`card`].
pub const CARD_SIZE: Point = point(1.0, 1.4);

const PAPER: Colour = Colour::hex(0xfffdf6);

/// A card that shows `entity`. Face up, it has its text in `colour`, in the middle and in the
/// corner that stays in view in a tight hand (a gap of 0.8 shows both); with no `face`, it shows a back of `colour`.
///
/// ```
/// # use parlour_game_view::{Colour, parts::card, point};
/// let queen = card("queen", point(0.0, 0.0), Colour::hex(0xbb2d24), Some("Q"));
/// let hidden = card("top of the deck", point(2.0, 0.0), Colour::hex(0x2f7fd6), None::<u8>);
/// assert_eq!(queen.with(hidden).pick(point(2.0, 0.6)), Some("top of the deck"));
/// ```
pub fn card<E>(entity: E, at: Point, colour: Colour, face: Option<impl ToString>) -> Scene<E> {
    let bounds = Bounds::centred(at, CARD_SIZE);
    let card = slab(entity, bounds, 0.1, 0.015, PAPER);
    let Some(face) = face.map(|face| face.to_string()) else {
        let diamond = Outline::regular(at, 0.22, 4).stroke(0.04, PAPER);
        return card
            .with(Outline::rectangle(bounds.grown(-0.08)).rounded(0.06).fill(colour))
            .with(diamond);
    };
    let ink = colour.darker(0.2);
    let letters = face.chars().count() as f32;
    let size = if letters > 2.0 { 1.4 / letters } else { 0.7 - 0.15 * letters };
    card.with(
        Label::new(&face, bounds.min + point(0.2, 0.19), (size * 0.5).min(0.23)).bold().colour(ink),
    )
    .with(Label::new(&face, at + point(0.0, 0.08), size).bold().colour(ink))
}

/// Where each of `count` things lies in a row around `centre`: `gap` apart, or closer if
/// the first and the last would be more than `width` apart.
///
/// ```
/// # use parlour_game_view::{parts::hand, point};
/// let places: Vec<_> = hand(point(0.0, 5.0), 3, 1.1, 2.0).collect();
/// assert_eq!(places, [point(-1.0, 5.0), point(0.0, 5.0), point(1.0, 5.0)]);
/// ```
pub fn hand(centre: Point, count: usize, gap: f32, width: f32) -> impl Iterator<Item = Point> {
    let gaps = count.saturating_sub(1) as f32;
    let gap = gap.min(width / gaps.max(1.0));
    (0..count).map(move |index| centre + point((index as f32 - gaps / 2.0) * gap, 0.0))
}
