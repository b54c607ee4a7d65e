//! The table: a seat for each player with a cup and dice, and the bid in the middle.

use parlour_game_host::prelude::*;

use super::{Cx, DiceView, Entity};
use crate::rules::{Cup, Showdown, bids_this_round};
use crate::{Bid, Move};

const IVORY: Colour = Colour::hex(0xfbf6e9);
pub(super) const GOLD: Colour = Colour::hex(0xffd257);
const FELT: Colour = Colour::themed(0x2f7554, 0x245c42);
const WOOD: Colour = Colour::themed(0x7a4b2a, 0x5e3a21);

/// The radii of the ellipse that two to six players sit on...
const REACHES: [(f32, f32); 5] = [(0.0, 3.7), (4.2, 7.4), (6.9, 4.4), (7.4, 6.0), (7.9, 4.6)];

/// ...which is cut off this far above and below the middle.
const ROW: f32 = 4.4;

const SEAT: Point = point(6.6, 4.3);
pub(super) const DIE: f32 = 0.86;

/// The middle of a seat. The nearest player is at the bottom, and play goes clockwise.
fn seat(cx: &Cx<'_>, player: PlayerId) -> Point {
    let players = cx.seen.players();
    let steps = (player.index() + players - cx.nearest.index()) % players;
    let way = Point::on_circle(0.25 + steps as f32 / players as f32);
    let (across, down) = REACHES[players - 2];
    point(way.x * across, (way.y * down).clamp(-ROW, ROW))
}

/// Where a die lies once its cup is lifted: three in a row at most, and the rest below.
pub(super) fn spot(cx: &Cx<'_>, player: PlayerId, index: usize, count: u8) -> Point {
    seat(cx, player) + point(1.45, -0.5) + in_heap(index, count) * (DIE + 0.14)
}

fn in_heap(index: usize, count: u8) -> Point {
    let count = usize::from(count);
    let above = if count > 3 { count.div_ceil(2) } else { count };
    let (column, row_length, y) = match index.checked_sub(above) {
        Some(column) => (column, count - above, 0.5),
        None => (index, above, if above < count { -0.5 } else { 0.0 }),
    };
    point(column as f32 - (row_length as f32 - 1.0) / 2.0, y)
}

/// The showdown, while its dice are still on the table.
pub(super) fn lifted(cx: &Cx<'_>) -> Option<Showdown> {
    cx.game.showdown.filter(|_| cx.seen.last_move() == Some(Move::Liar))
}

pub(super) fn felt(cx: &Cx<'_>) -> Scene<Entity> {
    let seats = cx.game.cups.players().map(|player| Bounds::centred(seat(cx, player), SEAT));
    let bounds = seats.fold(Bounds::centred(Point::default(), point(13.0, 4.0)), Bounds::union);
    let [rim, felt] =
        [0.95, 0.5].map(|margin| Outline::rectangle(bounds.grown(margin)).rounded(1.6 + margin));
    Scene::new()
        .with(rim.shadow(0.2))
        .with(rim.fill(Paint::Downward(WOOD.lighter(0.1), WOOD.darker(0.15))))
        .with(felt.fill(Paint::Outward(FELT.lighter(0.12), FELT.darker(0.2))))
        .with(felt.stroke(0.08, WOOD.darker(0.5)))
        .framed(bounds.grown(1.35))
}

pub(super) fn draw(cx: &Cx<'_>) -> Scene<Entity> {
    let seats = cx.game.cups.players().map(|player| place(cx, player));
    seats.chain([middle(cx)]).collect()
}

fn caption(words: impl ToString, at: Point, size: f32) -> Label {
    Label::new(words, at, size).colour(IVORY)
}

/// The size of letters at which a `name` is at most about `width` wide.
fn fitting(name: &str, width: f32) -> f32 {
    let is_narrow =
        |letter: char| letter.is_ascii() && !letter.is_uppercase() && !"mw@".contains(letter);
    let ems: f32 = name.chars().map(|letter| if is_narrow(letter) { 0.6 } else { 1.0 }).sum();
    (width / ems).min(0.48)
}

/// "3 ×" and a die, around `at`.
fn bid(entity: Entity, bid: Bid, at: Point, size: f32, colour: Colour) -> Scene<Entity> {
    let count = Label::new(format!("{} ×", bid.count), at + point(0.1 * size, 0.0), 0.85 * size);
    Scene::new().with(count.anchor(Anchor::Right).bold().colour(colour)).with(parts::die(
        entity,
        at + point(0.85 * size, 0.0),
        size,
        colour,
        Some(bid.face),
    ))
}

fn middle(cx: &Cx<'_>) -> Scene<Entity> {
    let (title, claim) = match (lifted(cx), cx.game.standing()) {
        (Some(showdown), _) => ("The bid was".into(), showdown.bid),
        (_, Some((bidder, claim))) => (format!("{} bids", cx.names[bidder]), claim),
        _ => {
            let words = format!("{} dice on the table", cx.game.dice_in_play());
            return Scene::new()
                .with(Label::new(words, Point::default(), 0.5).colour(IVORY.opacity(0.7)));
        }
    };
    bid(Entity::Standing, claim, point(0.0, 0.35), 1.3, GOLD).with(caption(
        title,
        point(0.0, -0.85),
        0.46,
    ))
}

fn place(cx: &Cx<'_>, player: PlayerId) -> Scene<Entity> {
    let (at, showdown) = (seat(cx, player), lifted(cx));
    let cup = showdown.map_or(cx.game.cups, |showdown| showdown.cups)[player];
    let is_active = cx.game.actor().player() == Some(player);
    let mat = Outline::rectangle(Bounds::centred(at, SEAT).grown(-0.1)).rounded(0.5);
    let foot = at + point(0.0, 1.45);
    let mut scene =
        Scene::new().with(mat.fill(Colour::BLACK.opacity(if is_active { 0.26 } else { 0.12 })));
    scene.extend(is_active.then(|| mat.stroke(0.06, GOLD)));
    let name: String = cx.names[player].chars().take(14).collect();
    match bids_this_round(cx.seen).into_iter().find(|&(bidder, _)| bidder == player) {
        Some((_, latest)) => {
            let size = fitting(&name, 3.7);
            scene.add(caption(name, foot - point(2.8, 0.0), size).bold().anchor(Anchor::Left));
            scene.add(bid(Entity::BidOf(player), latest, foot + point(1.95, 0.0), 0.62, IVORY));
        }
        None => scene.add(caption(&name, foot, fitting(&name, 5.8)).bold()),
    }
    if cup.count == 0 {
        return scene.with(Label::new("out", at - point(0.0, 0.4), 0.6).colour(IVORY.opacity(0.6)));
    }
    let is_open = showdown.is_some()
        || cx.seen.viewer() == Some(player) && cup.faces()[0].is_some()
        || !cup.faces().contains(&None);
    if !is_open {
        return scene.with(closed_cup(player, &cup, at - point(0.0, 0.5)));
    }
    let die = |(index, &face)| {
        parts::die(Entity::Die(player, index), spot(cx, player, index, cup.count), DIE, IVORY, face)
    };
    scene.extend(cup.faces().iter().enumerate().map(die));
    scene.with(leather_cup(player, at + point(-1.6, -0.5)))
}

/// A cup that stands on its mouth.
fn leather_cup(player: PlayerId, at: Point) -> Scene<Entity> {
    let colour = DiceView::player_colour(player).darker(0.2);
    let slice = |top: f32, bottom: f32, wider: f32| {
        let half = |y: f32| 1.08 + 0.13 * y + wider;
        let corners = [
            point(-half(top), top),
            point(half(top), top),
            point(half(bottom), bottom),
            point(-half(bottom), bottom),
        ];
        Outline::polygon(corners).moved(at).rounded(0.2)
    };
    let body = slice(-1.25, 1.25, 0.0);
    Scene::piece(Entity::Cup(player))
        .with(body.shadow(0.12))
        .with(body.fill(Paint::Outward(colour.lighter(0.25), colour.darker(0.25))))
        .with(slice(-0.98, -0.86, 0.0).fill(GOLD.opacity(0.7)))
        .with(slice(0.98, 1.3, 0.06).fill(Paint::Downward(colour.darker(0.3), colour.darker(0.55))))
}

/// It shows how many dice it hides.
fn closed_cup(player: PlayerId, cup: &Cup, at: Point) -> Scene<Entity> {
    let hidden = |index| {
        let spot = at + point(0.0, 0.05) + in_heap(index, cup.count) * 0.62;
        parts::die(Entity::Die(player, index), spot, 0.52, IVORY.darker(0.12), None)
    };
    let mut scene = Scene::new().with(leather_cup(player, at));
    scene.extend((0..cup.faces().len()).map(hidden));
    scene
}
