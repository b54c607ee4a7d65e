//! What changes on the board: pawns, fences, hands, and the marks around them.

use parlour_game_host::prelude::parts::token;
use parlour_game_host::prelude::*;

use super::board::FRAME;
use super::layout::{Layout, bar};
use super::{Entity, colour};
use crate::{Fence, Move, Quoridor, Side};

const UNOWNED: Colour = Colour::hex(0xf2ead8);

pub(super) const PAWN_RADIUS: f32 = 0.31;

pub(super) fn draw(cx: &Context<'_, Quoridor>, distances_to: Option<Side>) -> Scene<Entity> {
    let (game, layout) = (cx.game, Layout::of(cx));
    let mut scene = winning_way(cx, layout);
    match distances_to {
        Some(goal) => scene.add(distances(game, layout, goal)),
        None => scene.add(landings(cx, layout)),
    }
    scene.extend(placed_fences(cx).map(|(fence, owner)| {
        let (outline, colour) = (layout.fence(fence), owner.map_or(UNOWNED, colour));
        Scene::piece(Entity::Fence(fence))
            .with(outline.shadow(0.05))
            .with(outline.fill(Paint::Downward(colour.lighter(0.18), colour.darker(0.08))))
            .with(outline.stroke(0.022, colour.lighter(0.5)))
    }));
    for player in game.players() {
        scene.add(hand(game, layout, player));
        let at = layout.centre(game.pawn(player));
        scene.add(token(Entity::Pawn(player), at, PAWN_RADIUS, colour(player), player.number()));
    }
    scene
}

/// Each fence on the board, with the player who placed it, unless the game began with it there.
pub(super) fn placed_fences<'a>(
    cx: &Context<'a, Quoridor>,
) -> impl Iterator<Item = (Fence, Option<PlayerId>)> + use<'a> {
    let given = cx.seen.positions()[0].fences().map(|fence| (fence, None));
    given.chain(cx.seen.moves_since(0).filter_map(|(before, mv)| match mv {
        Move::Fence(fence) => Some((fence, Some(before.mover))),
        _ => None,
    }))
}

/// The fences that a player has left, racked behind their home side, with their count.
fn hand(game: &Quoridor, layout: Layout, player: PlayerId) -> Scene<Entity> {
    let outward = layout.toward(game.goal(player).opposite());
    let along = if outward.x == 0.0 { point(1.0, 0.0) } else { point(0.0, 1.0) };
    let (left, centre) = (game.fences_left(player), outward * (layout.half() + FRAME + 0.42));
    let gap = (layout.half() * 1.6 / f32::from(left.max(1))).min(0.27);
    let length = f32::from(left) * gap + 0.5;
    let start = centre - along * (length / 2.0);
    let mut hand = Scene::of(Entity::Hand(player))
        .with(bar(centre, along, length + 0.2, 0.56).fill(Colour::CLEAR))
        .with(Label::new(left, start + along * 0.22, 0.36).bold());
    hand.extend((0..left).map(|index| {
        let at = start + along * (0.5 + (f32::from(index) + 0.5) * gap);
        bar(at, outward, 0.46, gap * 0.55).fill(colour(player))
    }));
    hand
}

/// The fences that the moves after `since` placed, and the squares that their pawns left and reached.
pub(super) fn touched(cx: &Context<'_, Quoridor>, since: usize) -> Vec<Entity> {
    let of_move = |(before, mv): (&Quoridor, Move)| match mv {
        Move::Pawn(to) => [before.pawn(before.mover), to].map(Entity::Square).into(),
        Move::Fence(fence) => vec![Entity::Fence(fence)],
        Move::Pass => Vec::new(),
    };
    cx.seen.moves_since(since).flat_map(of_move).collect()
}

/// The way that the winner has walked.
fn winning_way(cx: &Context<'_, Quoridor>, layout: Layout) -> Scene<Entity> {
    let Some(winner) = cx.game.outcome().and_then(|outcome| outcome.winners().iter().next()) else {
        return Scene::new();
    };
    let squares = cx.seen.positions().iter().map(|position| layout.centre(position.pawn(winner)));
    let line = Outline::line(squares).rounded(0.3);
    Scene::new().with(line.stroke(0.17, Colour::WHITE)).with(line.stroke(0.1, colour(winner)))
}

/// A dot on each square that the acting player's pawn can reach.
fn landings(cx: &Context<'_, Quoridor>, layout: Layout) -> Scene<Entity> {
    let Some(player) = cx.acting else { return Scene::new() };
    let dot = |square| {
        Outline::circle(layout.centre(square), 0.11).fill(colour(player).darker(0.15).opacity(0.75))
    };
    cx.game.pawn_moves().map(dot).collect()
}

fn distances(game: &Quoridor, layout: Layout, goal: Side) -> Scene<Entity> {
    let distances = game.distances(goal);
    let label = |square| {
        let steps = distances.from(square).map_or("–".into(), |steps| steps.to_string());
        Label::new(steps, layout.centre(square), 0.34).colour(Colour::hex(0x4a3320))
    };
    let is_free = |square: &_| !game.pawns.values().contains(square);
    game.board.squares().filter(is_free).map(label).collect()
}
