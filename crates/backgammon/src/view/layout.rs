//! Where things lie. One unit is the width of a checker, and the origin is the middle of the bar.

use parlour_game_host::prelude::*;

use super::Cx;
use crate::rules::board::{BAR, HOME, OFF, opposite};

pub(super) const POINT_WIDTH: f32 = 1.12;
pub(super) const BAR_WIDTH: f32 = 1.24;

/// From the middle to the edges of the playing field.
pub(super) const FIELD: Point = point(BAR_WIDTH / 2.0 + 6.0 * POINT_WIDTH, 5.9);

/// From the middle to the trays beside the homes, and to the cube on the other side.
pub(super) const LANE: f32 = FIELD.x + 0.95;

/// A borne-off checker stands on its edge.
pub(super) const EDGE_ON: Point = point(1.0, 0.3);

/// The checkers that a point shows, and the bar of each player's. The rest are counted.
pub(super) fn room(place: u8) -> u8 {
    match place {
        OFF => u8::MAX,
        BAR => 3,
        _ => 5,
    }
}

/// The number that player `to` has for what `from` calls `place`.
pub(super) fn renumber(place: u8, from: PlayerId, to: PlayerId) -> u8 {
    if from == to { place } else { opposite(place) }
}

/// 1 for the player at the bottom, and -1 for the one at the top.
pub(super) fn side(cx: &Cx<'_>, player: PlayerId) -> f32 {
    if player == cx.nearest { 1.0 } else { -1.0 }
}

/// 1 if the homes are on the right, and -1 if they are on the left.
pub(super) fn home(cx: &Cx<'_>) -> f32 {
    if cx.is_mirrored { -1.0 } else { 1.0 }
}

/// The middle of the foot of a point, which the nearest player calls `number`.
pub(super) fn foot(cx: &Cx<'_>, number: u8) -> Point {
    let column = number.min(opposite(number));
    let from_bar = (f32::from(column) - f32::from(HOME) - 0.5).abs() * POINT_WIDTH;
    let across = if column <= HOME { home(cx) } else { -home(cx) };
    point(across * (BAR_WIDTH / 2.0 + from_bar), if number == column { FIELD.y } else { -FIELD.y })
}

/// The middle of the checker of `player` on `place` that lies on `under` others.
pub(super) fn spot(cx: &Cx<'_>, player: PlayerId, place: u8, under: u8) -> Point {
    let level = f32::from(under.min(room(place) - 1));
    match place {
        OFF => point(home(cx) * LANE, side(cx, player) * (FIELD.y - 0.22 - level * 0.335)),
        // A checker waits on the side where it enters.
        BAR => point(0.0, -side(cx, player) * (1.3 + level)),
        _ => {
            let foot = foot(cx, renumber(place, player, cx.nearest));
            point(foot.x, foot.y - foot.y.signum() * (0.52 + level))
        }
    }
}
