//! What pointing at the board shows: landings, ghost fences and shortest ways.

use parlour_game_host::prelude::parts::player_tag;
use parlour_game_host::prelude::text::{capitalized, count};
use parlour_game_host::prelude::*;

use super::layout::Layout;
use super::pieces::{PAWN_RADIUS, placed_fences};
use super::{Entity, QuoridorView, colour};
use crate::{Fence, Move, Quoridor, Square};

const ILLEGAL: Colour = Colour::hex(0xf01818);

pub(super) fn hover(cx: &Context<'_, Quoridor>, entity: Entity) -> Hover<Entity> {
    let game = cx.game;
    match (entity, cx.acting) {
        (Entity::Square(square), Some(player)) if game.pawn_moves().contains(square) => {
            landing(cx, player, square)
        }
        (Entity::Groove(fence), Some(player)) => ghost_fence(cx, player, fence),
        (Entity::Pawn(player) | Entity::Goal(player), _) => {
            let (steps, goal) =
                (count(game.distance(player), "step"), game.goal_name(game.goal(player)));
            Hover::new()
                .light([Entity::Pawn(player), Entity::Goal(player)])
                .show(way(cx, game, player))
                .say(player_tag::<QuoridorView>(cx, player))
                .say(format!("Shortest way: {steps} to {goal}"))
        }
        (Entity::Hand(player), _) => Hover::new()
            .say(player_tag::<QuoridorView>(cx, player))
            .say(format!("{} left", count(game.fences_left(player), "fence"))),
        (Entity::Fence(fence), _) => placed_fences(cx).filter(|&(placed, _)| placed == fence).fold(
            Hover::new(),
            |hover, (_, owner)| {
                let by = owner.map(|owner| format!(", placed by {}", cx.names[owner]));
                hover.say(format!("Fence {fence}{}", by.unwrap_or_default()))
            },
        ),
        _ => Hover::new(),
    }
}

fn landing(cx: &Context<'_, Quoridor>, player: PlayerId, square: Square) -> Hover<Entity> {
    let ghost = Outline::circle(Layout::of(cx).centre(square), PAWN_RADIUS);
    Hover::new()
        .light([Entity::Square(square)])
        .show(ghost.fill(colour(player).opacity(0.5)))
        .clickable()
}

fn ghost_fence(cx: &Context<'_, Quoridor>, player: PlayerId, fence: Fence) -> Hover<Entity> {
    let (game, outline) = (cx.game, Layout::of(cx).fence(fence));
    if let Some(obstacle) = game.obstacle(fence) {
        return Hover::new()
            .show(outline.fill(ILLEGAL.opacity(0.85)))
            .say(Text::new().strong(format!("No fence at {fence}")))
            .say(Text::new().words(capitalized(obstacle.explain(cx.names)), Tone::Bad));
    }
    let after = game.after(Move::Fence(fence));
    let mut hover = Hover::new().clickable().say(Text::new().strong(format!("Fence at {fence}")));
    for walker in game.players() {
        let (before, now) = (game.distance(walker), after.distance(walker));
        let line =
            player_tag::<QuoridorView>(cx, walker).plain(format!(": {}, ", count(now, "step")));
        hover = match now - before {
            0 => hover.say(line.weak("no change")),
            more => {
                let tone = if walker == player { Tone::Bad } else { Tone::Good };
                hover.say(line.words(format!("{more} more"), tone)).show(way(cx, &after, walker))
            }
        };
    }
    hover.show(outline.fill(colour(player).opacity(0.7))).show(outline.stroke(0.03, Colour::WHITE))
}

/// A line from `player`'s pawn along their shortest way in `game`.
fn way(cx: &Context<'_, Quoridor>, game: &Quoridor, player: PlayerId) -> Scene<Entity> {
    let (layout, pawn) = (Layout::of(cx), game.pawn(player));
    let squares = game.board.shortest_way(pawn, game.goal(player));
    let centres: Vec<_> = squares.into_iter().map(|square| layout.centre(square)).collect();
    let (Some(&first), Some(&last)) = (centres.first(), centres.last()) else {
        return Scene::new();
    };
    let start = layout.centre(pawn).toward(first, PAWN_RADIUS + 0.06);
    let line = Outline::line([start].into_iter().chain(centres)).rounded(0.3);
    Scene::new()
        .with(line.stroke(0.09, colour(player).opacity(0.85)))
        .with(Outline::circle(last, 0.15).fill(colour(player)))
}
