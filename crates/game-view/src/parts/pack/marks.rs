//! The signs of the suits and the marks of the ranks. They are shapes and not text, so that they turn with a card.

use parlour_game_mechanics::Suit;

use crate::{Colour, Outline, Placement, Point, Scene, point};

const RED: Colour = Colour::hex(0xc8202a);
const BLACK: Colour = Colour::hex(0x1c1c24);
const STROKE: f32 = 0.17;

/// The colour in which a suit is printed.
pub fn suit_colour(suit: Suit) -> Colour {
    if matches!(suit, Suit::Diamonds | Suit::Hearts) { RED } else { BLACK }
}

/// The sign of `suit` in `colour`, one unit high.
///
/// ```
/// # use parlour_game_mechanics::Suit;
/// # use parlour_game_view::{Colour, Placement, Scene, parts::suit_sign, point};
/// let sign: Scene<()> = suit_sign(Suit::Diamonds, Placement::at(point(0.0, 0.0)).scaled(2.0), Colour::WHITE);
/// assert!((sign.bounds().size().y - 2.0).abs() < 0.2);
/// ```
pub fn suit_sign<E>(suit: Suit, placement: Placement, colour: Colour) -> Scene<E> {
    let stem = || {
        Outline::polygon([
            point(0.03, 0.05),
            point(0.07, 0.36),
            point(0.19, 0.5),
            point(-0.19, 0.5),
            point(-0.07, 0.36),
            point(-0.03, 0.05),
        ])
    };
    let outlines = match suit {
        Suit::Clubs => {
            let leaves = [point(0.0, -0.27), point(-0.26, 0.1), point(0.26, 0.1)];
            let leaves = leaves.map(|at| Outline::regular(at, 0.23, 16));
            leaves.into_iter().chain([Outline::regular(point(0.0, 0.0), 0.15, 6), stem()]).collect()
        }
        Suit::Diamonds => {
            let corners = [(0.0, -0.52), (0.18, -0.24), (0.4, 0.0), (0.18, 0.24), (0.0, 0.52)];
            vec![mirrored(corners.map(|(x, y)| point(x, y)).to_vec())]
        }
        Suit::Hearts => vec![heart()],
        Suit::Spades => vec![heart().map(|at| point(at.x * 0.94, -0.09 - at.y * 0.86)), stem()],
    };
    outlines.iter().map(|outline| outline.map(|at| placement.apply(at)).fill(colour)).collect()
}

fn heart() -> Outline {
    let lobe = arc(point(0.235, -0.22), point(0.245, 0.255), 0.53, 1.09);
    mirrored(
        [point(0.0, -0.24)]
            .into_iter()
            .chain(lobe)
            .chain([point(0.2, 0.2), point(0.0, 0.5)])
            .collect(),
    )
}

/// The loop of which `right` is the right half, from its top to its bottom.
fn mirrored(right: Vec<Point>) -> Outline {
    Outline::polygon(right.iter().copied().chain(right.iter().rev().map(|at| point(-at.x, at.y))))
}

/// Part of an ellipse, between two angles in turns clockwise from the right.
fn arc(centre: Point, radii: Point, from: f32, to: f32) -> Vec<Point> {
    let steps = ((to - from).abs() * 16.0).ceil();
    let at = |step: u8| Point::on_circle(from + (to - from) * f32::from(step) / steps);
    (0..=steps as u8).map(at).map(|way| centre + point(way.x * radii.x, way.y * radii.y)).collect()
}

/// The mark of a `rank` from 2 to 14, about one unit high.
pub(super) fn rank_mark<E>(rank: u8, placement: Placement, colour: Colour) -> Scene<E> {
    let line = |points: &[(f32, f32)]| points.iter().map(|&(x, y)| point(x, y)).collect::<Vec<_>>();
    let bend = |x, y, across, down, from, to| arc(point(x, y), point(across, down), from, to);
    let six =
        || vec![bend(0.0, 0.15, 0.28, 0.29, 0.0, 1.0), bend(0.12, 0.12, 0.4, 0.56, 0.5, 0.78)];
    let strokes = match rank {
        2 => vec![
            [bend(0.0, -0.19, 0.26, 0.25, 0.52, 1.1), line(&[(-0.27, 0.44)])].concat(),
            line(&[(-0.27, 0.44), (0.29, 0.44)]),
        ],
        3 => vec![
            bend(-0.02, -0.23, 0.26, 0.21, 0.58, 1.25),
            bend(-0.02, 0.21, 0.29, 0.23, 0.75, 1.43),
        ],
        4 => vec![
            line(&[(0.14, 0.44), (0.14, -0.44)]),
            line(&[(0.14, -0.44), (-0.32, 0.19)]),
            line(&[(-0.32, 0.19), (0.33, 0.19)]),
        ],
        5 => vec![
            line(&[(0.23, -0.44), (-0.19, -0.44), (-0.22, -0.04)]),
            bend(-0.02, 0.15, 0.29, 0.29, 0.63, 1.41),
        ],
        6 => six(),
        7 => vec![line(&[(-0.27, -0.44), (0.28, -0.44)]), line(&[(0.28, -0.44), (-0.09, 0.44)])],
        8 => {
            vec![bend(0.0, -0.235, 0.235, 0.205, 0.0, 1.0), bend(0.0, 0.205, 0.28, 0.235, 0.0, 1.0)]
        }
        9 => six().into_iter().map(|stroke| stroke.into_iter().map(|at| -at).collect()).collect(),
        10 => vec![line(&[(-0.36, -0.44), (-0.36, 0.44)]), bend(0.17, 0.0, 0.24, 0.44, 0.0, 1.0)],
        11 => vec![[line(&[(0.18, -0.44)]), bend(-0.04, 0.21, 0.22, 0.23, 0.0, 0.48)].concat()],
        12 => vec![bend(0.0, 0.0, 0.32, 0.44, 0.0, 1.0), line(&[(0.06, 0.2), (0.35, 0.52)])],
        13 => vec![
            line(&[(-0.25, -0.44), (-0.25, 0.44)]),
            line(&[(0.27, -0.44), (-0.25, 0.13)]),
            line(&[(-0.06, -0.07), (0.3, 0.44)]),
        ],
        _ => vec![
            line(&[(-0.32, 0.44), (0.0, -0.44)]),
            line(&[(0.32, 0.44), (0.0, -0.44)]),
            line(&[(-0.2, 0.17), (0.2, 0.17)]),
        ],
    };
    let stroke = |points: Vec<Point>| {
        Outline::line(points.into_iter().map(|at| placement.apply(at)))
            .stroke(STROKE * placement.scale, colour)
    };
    strokes.into_iter().map(stroke).collect()
}
