//! Cards, and how they lie: in a row, a fan or a pile.

use super::badge;
use crate::{Anchor, Bounds, Colour, Image, Label, Outline, Paint, Placement, Point, Scene, point};

/// The width and height of a [`card`].
pub const CARD_SIZE: Point = point(1.0, 1.4);

const PAPER: Colour = Colour::hex(0xfffdf6);
const EDGE: Colour = Colour::hex(0x6f675c);
/// A pile shows the edges of at most this many cards.
const MAX_EDGES: usize = 5;

/// The edge of a card, or a line that is `margin` outside it.
pub fn card_outline(placement: impl Into<Placement>, margin: f32) -> Outline {
    let placement = placement.into();
    let edge = Outline::rectangle(Bounds::centred(Point::default(), CARD_SIZE).grown(margin));
    edge.rounded((0.09 + margin).max(0.03)).map(|at| placement.apply(at))
}

pub(super) fn blank_card<E>(entity: E, placement: Placement) -> Scene<E> {
    let edge = card_outline(placement, 0.0);
    Scene::piece(entity)
        .with(edge.shadow(0.03 * placement.scale))
        .with(edge.fill(Paint::Downward(PAPER, PAPER.darker(0.04))))
        .with(edge.stroke(0.012 * placement.scale, EDGE))
}

/// A card that lies face down, with a back of `colour`.
pub fn card_back<E>(entity: E, placement: impl Into<Placement>, colour: Colour) -> Scene<E> {
    let placement = placement.into();
    let diamond = |size: f32| {
        Outline::regular(Point::default(), size, 4)
            .map(|at| placement.apply(point(at.x, at.y * 1.4)))
    };
    blank_card(entity, placement)
        .with(
            card_outline(placement, -0.06)
                .fill(Paint::Outward(colour.lighter(0.15), colour.darker(0.1))),
        )
        .with(card_outline(placement, -0.12).stroke(0.015 * placement.scale, PAPER.opacity(0.6)))
        .with(diamond(0.26).stroke(0.025 * placement.scale, PAPER))
        .with(diamond(0.13).fill(PAPER.opacity(0.8)))
}

/// A card with a band of `colour` that bears its `title`, and under that a `picture`, or `lines` of text, or both.
///
/// ```
/// # use parlour_game_view::{Colour, parts::titled_card, point};
/// let ticket = titled_card("ticket", point(0.0, 0.0), Colour::hex(0x2f7fd6), "Ferry", None, &["Ash to Loch", "12 points"]);
/// assert_eq!(ticket.pick(point(0.4, 0.6)), Some("ticket"));
/// ```
pub fn titled_card<E>(
    entity: E,
    at: Point,
    colour: Colour,
    title: &str,
    picture: Option<Image>,
    lines: &[impl AsRef<str>],
) -> Scene<E> {
    let part = |top: f32, bottom: f32| {
        Outline::rectangle(Bounds::around([point(-0.44, top), point(0.44, bottom)]))
            .moved(at)
            .rounded(0.05)
    };
    // Letters are about half as wide as they are high.
    let fitting = |text: &str, most: f32| most.min(1.6 / text.chars().count() as f32);
    let mut card = blank_card(entity, at.into()).with(part(-0.64, -0.38).fill(colour)).with(
        Label::new(title, at - point(0.0, 0.51), fitting(title, 0.17)).bold().colour(colour.ink()),
    );
    let top = match picture {
        None => -0.34,
        Some(_) if lines.is_empty() => 0.64,
        Some(_) => 0.2,
    };
    card.extend(picture.map(|picture| part(-0.34, top).fill(picture)));
    let step = ((0.64 - top) / lines.len() as f32).min(0.22);
    let size = lines.iter().fold(0.8 * step, |size, line| fitting(line.as_ref(), size));
    for (index, line) in lines.iter().enumerate() {
        let y = (top + 0.64) / 2.0 + (index as f32 - (lines.len() - 1) as f32 / 2.0) * step;
        card.add(Label::new(line.as_ref(), at + point(0.0, y), size).colour(super::INK));
    }
    card
}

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
    let Some(face) = face.map(|face| face.to_string()) else {
        return card_back(entity, at, colour);
    };
    let card = blank_card(entity, at.into());
    let ink = colour.darker(0.2);
    let letters = face.chars().count() as f32;
    let size = if letters > 2.0 { 1.4 / letters } else { 0.7 - 0.15 * letters };
    let corner = Label::new(&face, bounds.min + point(0.09, 0.19), (size * 0.5).min(0.23));
    card.with(corner.anchor(Anchor::Left).bold().colour(ink))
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

/// Where each of `count` cards lies in a fan whose middle card is at `middle`. They are `gap` apart in that card's
/// units, on an arc of this `radius`.
///
/// ```
/// # use parlour_game_view::{parts::fan, point};
/// let places: Vec<_> = fan(point(0.0, 5.0), 3, 0.5, 10.0).map(|place| place.at).collect();
/// assert!(places[0].x < -0.49 && places[0].y > 5.0 && places[1] == point(0.0, 5.0));
/// ```
pub fn fan(
    middle: impl Into<Placement>,
    count: usize,
    gap: f32,
    radius: f32,
) -> impl Iterator<Item = Placement> {
    let pivot = middle.into().shifted(point(0.0, radius));
    let step = gap / radius / std::f32::consts::TAU;
    let turns = move |index: usize| (index as f32 - (count - 1) as f32 / 2.0) * step;
    (0..count).map(move |index| pivot.turned(turns(index)).shifted(point(0.0, -radius)))
}

/// A pile of `count` cards with its number beside it. `top` draws the uppermost card at the point that it is given. An
/// empty pile is an outline that shows `entity`.
///
/// ```
/// # use parlour_game_view::{parts::{pile, playing_card}, point};
/// let deck = |count| pile("deck", point(0.0, 0.0), count, |at| playing_card("deck", at, None));
/// assert_eq!([0, 30].map(|count| deck(count).pick(point(0.0, 0.0))), [Some("deck"); 2]);
/// ```
pub fn pile<E>(
    entity: E,
    at: Point,
    count: usize,
    top: impl FnOnce(Point) -> Scene<E>,
) -> Scene<E> {
    let place = card_outline(at, 0.0);
    let mut pile = Scene::of(entity).with(place.fill(Colour::BLACK.opacity(0.12)));
    let Some(below) = count.checked_sub(1) else { return pile.with(place.stroke(0.02, EDGE)) };
    let edges = below.div_ceil(4).min(MAX_EDGES);
    let lift = |level: usize| point(-0.012, -0.025) * level as f32;
    for edge in (0..edges).map(|level| place.moved(lift(level))) {
        pile.extend([edge.fill(PAPER.darker(0.08)), edge.stroke(0.012, EDGE)]);
    }
    pile.with(top(at + lift(edges))).with(badge(
        count,
        at + CARD_SIZE / 2.0 - point(0.1, 0.05),
        0.3,
        super::INK,
    ))
}
