//! What changes on the board: checkers, dice, the cube, and the marks of a draft.

use parlour_game_host::prelude::*;

use super::draft::Draft;
use super::layout::{EDGE_ON, FIELD, LANE, foot, home, renumber, room, side, spot};
use super::{BackgammonView, Cx, Entity};
use crate::rules::board::{BAR, Board, OFF, Side};
use crate::rules::{Dice, Phase};
use crate::{Backgammon, Move};

const MOVABLE: Colour = Colour::hex(0x7fe6ff);
const DULL: Colour = Colour::hex(0x44605a);

pub(super) fn draw(cx: &Cx<'_>, draft: &Draft) -> Scene<Entity> {
    let game = cx.game;
    let counter = cx.acting.unwrap_or(cx.nearest);
    let number = |number: u8| {
        let at = foot(cx, number) + point(0.0, 0.31 * foot(cx, number).y.signum());
        Label::new(renumber(number, cx.nearest, counter), at, 0.36)
            .colour(parts::PAPER.opacity(0.85))
    };
    let mut scene: Scene<Entity> = (1..=24).map(number).collect();
    scene.extend(PlayerId::all(2).map(|player| dice(cx, draft, player)));
    scene.extend((!game.score.is_single_game()).then(|| cube(cx)));
    // The mover's checkers travel over the other's.
    scene.extend([game.roller.next(2), game.roller].map(|player| checkers(cx, draft, player)));
    if cx.acting.is_some() {
        let own = draft.board(game).own;
        let ring = |from: u8| {
            Outline::circle(spot(cx, game.roller, from, own.on(from) - 1), 0.5)
                .stroke(0.07, MOVABLE)
        };
        scene.extend(draft.sources(game).into_iter().map(ring));
    }
    scene
}

/// A mark wherever the checker on `from` can land.
pub(super) fn landings(cx: &Cx<'_>, draft: &Draft, from: u8) -> Scene<Entity> {
    let own = draft.board(cx.game).own;
    draft.landings(cx.game, from).into_iter().flat_map(|to| mark(cx, to, own.on(to))).collect()
}

/// A mark wherever a `later` draft has a checker that `draft` has not.
pub(super) fn arrivals(cx: &Cx<'_>, draft: &Draft, later: &Draft) -> Scene<Entity> {
    let [before, after] = [draft, later].map(|it| it.board(cx.game).own);
    let new = |place| (before.on(place)..after.on(place)).map(move |under| (place, under));
    (OFF..BAR).flat_map(new).flat_map(|(place, under)| mark(cx, place, under)).collect()
}

fn mark(cx: &Cx<'_>, place: u8, under: u8) -> [Shape; 2] {
    let outline = shape(spot(cx, cx.game.roller, place, under), place, 0.42);
    [outline.fill(MOVABLE.opacity(0.4)), outline.stroke(0.07, MOVABLE)]
}

fn shape(at: Point, place: u8, radius: f32) -> Outline {
    match place {
        OFF => Outline::rectangle(Bounds::centred(at, EDGE_ON)).rounded(0.1),
        _ => Outline::circle(at, radius),
    }
}

/// The positions and moves of the game in progress, from the latest back.
fn history<'a>(cx: &Cx<'a>) -> impl Iterator<Item = (&'a Backgammon, Move)> {
    let points = cx.game.score.points;
    let is_over = cx.game.phase == Phase::Over;
    let played = cx.seen.moves_since(0).rev();
    played.take_while(move |(before, _)| is_over || before.score.points == points)
}

/// The latest roll of `player`, and the position after it.
fn latest_roll(cx: &Cx<'_>, player: PlayerId) -> Option<(Dice, Backgammon)> {
    let mut rolls = history(cx).filter_map(|(before, mv)| {
        let Move::Dice(one, other) = mv else { return None };
        let rolled = before.after(&[mv]);
        Some((Dice::rolled(one, other), rolled))
    });
    // A written position may come with its dice.
    let first = cx.seen.positions()[0];
    let given = first
        .dice()
        .filter(|_| first.score.points == cx.game.score.points)
        .map(|dice| (dice, first));
    rolls.find(|(_, rolled)| rolled.roller == player).or(given.filter(|_| first.roller == player))
}

fn checkers(cx: &Cx<'_>, draft: &Draft, player: PlayerId) -> Scene<Entity> {
    let game = cx.game;
    let of_player = |board: Board| if player == game.roller { board.own } else { board.other };
    let now = of_player(draft.board(game));
    let played = || history(cx).next().map(|(before, _)| before.board_of(player).own);
    let before: Side = draft.earlier_board(game).map(of_player).or_else(played).unwrap_or(now);
    let left = (OFF..=BAR).find(|&place| now.on(place) < before.on(place));
    let origin = left.map(|place| spot(cx, player, place, now.on(place)));
    // The checkers of the turn that has just been played carry a dot.
    let settled =
        latest_roll(cx, player).filter(|_| player != game.roller).map_or(now, |it| it.1.board.own);
    let colour = BackgammonView::player_colour(player);
    let checker = |place: u8, under: u8| {
        let (entity, at) = (Entity::Checker(player, place, under), spot(cx, player, place, under));
        let count = if under >= room(place) { (under + 1).to_string() } else { String::new() };
        let mut piece = match place {
            OFF => Scene::piece(entity).with(
                shape(at, OFF, 0.0).fill(Paint::Downward(colour.lighter(0.2), colour.darker(0.2))),
            ),
            _ => parts::token(entity, at, 0.49, colour, &count),
        };
        if under >= settled.on(place) && count.is_empty() && place != BAR {
            piece.add(Outline::circle(at, 0.09).fill(colour.ink().opacity(0.6)));
        }
        match origin.filter(|_| under >= before.on(place)) {
            Some(origin) => piece.arriving_from(origin),
            None => piece,
        }
    };
    let all = (OFF..=BAR).flat_map(|place| (0..now.on(place)).map(move |under| (place, under)));
    all.map(|(place, under)| checker(place, under)).collect()
}

/// Each player's dice lie on their right, with the one that a click plays on the left. Those that are played are dull, and those of a past turn small.
fn dice(cx: &Cx<'_>, draft: &Draft, player: PlayerId) -> Scene<Entity> {
    let game = cx.game;
    let is_rolling = player == game.roller && game.phase != Phase::Over;
    let mut faces: Vec<Option<u8>> = match (latest_roll(cx, player), game.phase) {
        (_, Phase::Cube) if is_rolling => vec![None; 2],
        (Some((roll, _)), Phase::Move(_)) if is_rolling => roll.each().map(Some).collect(),
        (Some((roll, _)), _) if !is_rolling => vec![Some(roll.high), Some(roll.low)],
        _ => Vec::new(),
    };
    if is_rolling && draft.is_swapped {
        faces.reverse();
    }
    let mut left: Vec<u8> = draft.dice_left(game).into_iter().flat_map(Dice::each).collect();
    let size = if is_rolling { 1.0 } else { 0.66 };
    let middle = point(side(cx, player) * (FIELD.x + 0.6) / 2.0, 0.0);
    let places = parts::hand(middle, faces.len(), size * 1.25, FIELD.x);
    let colour = BackgammonView::player_colour(player).lighter(0.12);
    let die = |((face, at), index): ((Option<u8>, Point), u8)| {
        let unplayed = left.iter().position(|&die| Some(die) == face).map(|it| left.remove(it));
        let is_played = is_rolling && face.is_some() && unplayed.is_none();
        let colour = if is_played { colour.mix(DULL, 0.65) } else { colour };
        parts::die(Entity::Die(player, index), at, size, colour, face)
    };
    faces.into_iter().zip(places).zip(0..).map(die).collect()
}

/// The cube lies by its owner, and in front of whoever must answer a double.
fn cube(cx: &Cx<'_>) -> Scene<Entity> {
    let score = cx.game.score;
    let (at, value) = match cx.game.phase {
        Phase::Doubled => {
            (point(side(cx, cx.game.roller) * (FIELD.x + 0.6) / 2.0, 0.0), 2 * score.cube)
        }
        _ => (
            point(-home(cx) * LANE, score.owner.map_or(0.0, |it| side(cx, it) * (FIELD.y - 0.65))),
            score.cube,
        ),
    };
    let colour = if score.is_crawford { DULL } else { parts::PAPER };
    parts::block(Entity::Cube, at, 1.0, colour, value)
}
