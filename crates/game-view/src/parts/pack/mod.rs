//! The standard pack of 52 cards.

mod faces;
mod marks;

use std::sync::OnceLock;

use parlour_game_mechanics::{Card, Kind};

use super::cards::{blank_card, card_back};
use crate::{Colour, Placement, Scene};
pub use marks::{suit_colour, suit_sign};

const BACK: Colour = Colour::hex(0x23478c);

/// A card of the standard pack that shows `entity`, face down if it is `None`. Unless it is scaled it has the
/// [size](super::CARD_SIZE) of any card, and its left 0.3 tell which it is.
///
/// ```
/// # use parlour_game_view::{parts::playing_card, point};
/// let queen = playing_card("queen", point(3.0, 0.0), "QS".parse().ok());
/// assert_eq!(queen.pick(point(3.4, 0.6)), Some("queen"));
/// ```
pub fn playing_card<E: Copy>(
    entity: E,
    placement: impl Into<Placement>,
    card: Option<Card>,
) -> Scene<E> {
    static FACES: [OnceLock<Scene<()>>; 52] = [const { OnceLock::new() }; _];
    let placement = placement.into();
    let Some(card) = card else { return card_back(entity, placement, BACK) };
    let face = FACES[card.index()].get_or_init(|| faces::face(card));
    blank_card(entity, placement).with(face.placed(placement).map(&mut |()| entity))
}
