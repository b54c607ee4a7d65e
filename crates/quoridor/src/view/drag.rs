//! Picking up the pawn, or a fence from the hand.

use parlour_game_host::prelude::*;

use super::layout::{Layout, bar};
use super::{Entity, colour};
use crate::{Move, Quoridor};

/// A drop may miss by this much. It is half a square and a little, so that any place on the board is near a groove.
const SNAP: f32 = 0.62;

pub(super) fn drag(cx: &Context<'_, Quoridor>, entity: Entity) -> Option<Drag<Entity>> {
    let player = cx.acting?;
    if entity == Entity::Pawn(player) {
        return Some(Drag::to(cx.game.pawn_moves().map(Entity::Square)).snapping(SNAP));
    }
    let fences = cx.game.moves().into_iter().filter_map(|mv| match mv {
        Move::Fence(fence) if entity == Entity::Hand(player) => Some(fence),
        _ => None,
    });
    let fences: Vec<_> = fences.collect();
    let tick = |&fence| {
        let (centre, along) = Layout::of(cx).axis(fence);
        Outline::line([centre - along * 0.22, centre + along * 0.22])
            .stroke(0.06, colour(player).lighter(0.45))
    };
    let drag = Drag::to(fences.iter().copied().map(Entity::Groove))
        .marked(fences.iter().map(tick).collect::<Scene<_>>())
        .carrying(bar(Point::default(), point(1.0, 0.0), 0.6, 0.17).fill(colour(player)));
    (!fences.is_empty()).then(|| drag.snapping(SNAP))
}
