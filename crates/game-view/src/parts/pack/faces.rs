//! What is printed on a card of the standard pack.

use parlour_game_mechanics::{Card, Suit};

use super::marks::{rank_mark, suit_colour, suit_sign};
use crate::{Bounds, Colour, Outline, Placement, Point, Scene, point};

const GOLD: Colour = Colour::hex(0xe3ad2b);
const BLUE: Colour = Colour::hex(0x2a4f96);
const SKIN: Colour = Colour::hex(0xf6d7b4);
const UPRIGHT: Placement = Placement::at(point(0.0, 0.0));

/// A card looks the same upside down, but for its middle pips.
pub(super) fn face(card: Card) -> Scene<()> {
    let (suit, colour) = (card.suit(), suit_colour(card.suit()));
    let sign = |at: Point, size: f32| suit_sign(suit, Placement::at(at).scaled(size), colour);
    let mut half =
        rank_mark(card.rank(), Placement::at(point(-0.365, -0.535)).scaled(0.205), colour)
            .with(sign(point(-0.365, -0.32), 0.165));
    let mut middle = Scene::new();
    match card.rank() {
        Card::ACE => {
            middle.add(sign(point(0.0, 0.0), if suit == Suit::Spades { 0.62 } else { 0.48 }))
        }
        Card::JACK.. => {
            let frame = Outline::rectangle(Bounds::centred(point(0.0, 0.0), point(0.5, 1.12)))
                .rounded(0.03);
            middle.extend([frame.fill(GOLD.opacity(0.14)), frame.stroke(0.012, BLUE)]);
            half.add(figure(card));
        }
        rank => {
            let (paired, single) = pips(rank);
            let pip = |&(x, y): &(f32, f32)| sign(point(x * 0.145, y * 0.4), 0.19);
            half.extend(paired.iter().map(pip));
            middle.extend(single.iter().map(pip));
        }
    }
    let other_half = half.placed(UPRIGHT.turned(0.5));
    middle.with(half).with(other_half)
}

type Pips = &'static [(f32, f32)];

/// The pips that have a twin upside down, and those that have none. The corner ones are at ±1.
fn pips(rank: u8) -> (Pips, Pips) {
    const CORNERS: Pips = &[(-1.0, -1.0), (1.0, -1.0)];
    const EIGHT: Pips = &[(-1.0, -1.0), (1.0, -1.0), (-1.0, -0.33), (1.0, -0.33)];
    match rank {
        2 => (&[(0.0, -1.0)], &[]),
        3 => (&[(0.0, -1.0)], &[(0.0, 0.0)]),
        4 => (CORNERS, &[]),
        5 => (CORNERS, &[(0.0, 0.0)]),
        6 => (CORNERS, &[(-1.0, 0.0), (1.0, 0.0)]),
        7 => (CORNERS, &[(-1.0, 0.0), (1.0, 0.0), (0.0, -0.5)]),
        8 => (&[(-1.0, -1.0), (1.0, -1.0), (0.0, -0.5)], &[(-1.0, 0.0), (1.0, 0.0)]),
        9 => (EIGHT, &[(0.0, 0.0)]),
        _ => (&[(-1.0, -1.0), (1.0, -1.0), (-1.0, -0.33), (1.0, -0.33), (0.0, -0.67)], &[]),
    }
}

/// The upper half of a jack, a queen or a king.
fn figure(card: Card) -> Scene<()> {
    let shape = |points: &[(f32, f32)]| Outline::polygon(points.iter().map(|&(x, y)| point(x, y)));
    let disc = |x, y, radius| Outline::regular(point(x, y), radius, 16);
    let colour = suit_colour(card.suit());
    let robe = if colour == suit_colour(Suit::Spades) { BLUE } else { colour };
    let (hair, locks) = match card.rank() {
        Card::JACK => (Colour::hex(0x8a5a2b), -0.27),
        Card::QUEEN => (colour.mix(Colour::hex(0x7a4418), 0.55), -0.16),
        _ => (Colour::hex(0xb9b9c2), -0.24),
    };
    let mut figure = Scene::new()
        .with(
            shape(&[(-0.1, -0.42), (0.1, -0.42), (0.14, locks), (-0.14, locks)])
                .rounded(0.05)
                .fill(hair),
        )
        .with(
            shape(&[
                (-0.06, -0.24),
                (0.06, -0.24),
                (0.22, -0.17),
                (0.24, 0.005),
                (-0.24, 0.005),
                (-0.22, -0.17),
            ])
            .fill(robe),
        )
        .with(shape(&[(-0.11, -0.225), (0.11, -0.225), (0.0, -0.13)]).fill(GOLD))
        .with(Outline::line([point(-0.23, 0.0), point(0.23, 0.0)]).stroke(0.025, GOLD))
        .with(disc(0.0, -0.325, 0.088).fill(SKIN));
    figure.extend([-0.15, 0.15].map(|x| {
        suit_sign(card.suit(), Placement::at(point(x, -0.09)).scaled(0.095), Colour::WHITE)
    }));
    figure.extend([-0.033, 0.033].map(|x| disc(x, -0.335, 0.011).fill(Colour::hex(0x30261e))));
    match card.rank() {
        Card::JACK => figure.extend([
            Outline::curve(point(0.04, -0.44), point(0.1, -0.54), point(0.19, -0.5))
                .stroke(0.03, GOLD),
            shape(&[(-0.13, -0.38), (-0.08, -0.47), (0.09, -0.46), (0.12, -0.38)])
                .rounded(0.03)
                .fill(robe),
        ]),
        Card::QUEEN => figure.extend([
            shape(&[
                (-0.085, -0.39),
                (-0.11, -0.46),
                (-0.045, -0.43),
                (0.0, -0.5),
                (0.045, -0.43),
                (0.11, -0.46),
                (0.085, -0.39),
            ])
            .fill(GOLD),
            disc(0.0, -0.505, 0.018).fill(robe),
            disc(0.0, -0.28, 0.014).fill(suit_colour(Suit::Hearts)),
        ]),
        _ => figure.extend([
            shape(&[(-0.085, -0.3), (0.0, -0.285), (0.085, -0.3), (0.0, -0.17)])
                .rounded(0.02)
                .fill(hair),
            shape(&[
                (-0.1, -0.38),
                (-0.135, -0.52),
                (-0.06, -0.46),
                (0.0, -0.535),
                (0.06, -0.46),
                (0.135, -0.52),
                (0.1, -0.38),
            ])
            .fill(GOLD),
            disc(0.0, -0.425, 0.018).fill(robe),
        ]),
    }
    figure
}
