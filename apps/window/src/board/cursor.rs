//! Pointing at the board with the arrow keys.

use egui::{EventFilter, Key, Response};
use parlour_game_erased::{AnyView, EntityId};
use parlour_game_view::{Point, point};

/// An arrow prefers what lies at most this far aside for each unit ahead: 31 degrees, which
/// takes in the neighbours of a hex.
const CONE: f32 = 0.6;

const ARROWS: [(Key, Point); 4] = [
    (Key::ArrowLeft, point(-1.0, 0.0)),
    (Key::ArrowRight, point(1.0, 0.0)),
    (Key::ArrowUp, point(0.0, -1.0)),
    (Key::ArrowDown, point(0.0, 1.0)),
];

/// The entity that the keyboard points at, and where it lies.
pub(crate) type Stop = (EntityId, Point);

/// Moves `cursor` by this frame's keys while the board has the focus.
pub(crate) fn steer(
    cursor: Option<Stop>,
    board: &Response,
    view: &mut dyn AnyView,
) -> Option<Stop> {
    if !board.has_focus() {
        return None;
    }
    let filter =
        EventFilter { horizontal_arrows: true, vertical_arrows: true, ..Default::default() };
    board.ctx.memory_mut(|memory| memory.set_focus_lock_filter(board.id, filter));
    let pressed =
        ARROWS.into_iter().find(|&(key, _)| board.ctx.input(|input| input.key_pressed(key)));
    match (cursor, pressed) {
        (None, _) => first_stop(view),
        (Some((_, from)), Some((_, ahead))) => next_stop(&stops(view), from, ahead).or(cursor),
        (cursor, None) => cursor,
    }
}

/// The places of the board if it has any, and otherwise its pieces.
fn stops(view: &dyn AnyView) -> Vec<Stop> {
    let mut stops = Vec::new();
    for scene in [view.backdrop(), view.scene()] {
        if stops.is_empty() {
            scene.for_each_entity(&mut |entity, group| {
                stops.extend(group.silhouette().map(|shape| (entity, shape.bounds().centre())))
            });
        }
    }
    stops
}

fn first_stop(view: &mut dyn AnyView) -> Option<Stop> {
    let stops = stops(view);
    stops
        .iter()
        .find(|(entity, _)| view.hover(*entity).is_clickable)
        .or(stops.get(stops.len() / 2))
        .copied()
}

fn next_stop(stops: &[Stop], from: Point, ahead: Point) -> Option<Stop> {
    let cost = |&(_, at): &Stop| {
        let along = (at - from).dot(ahead);
        let aside = (at - from).dot(ahead.turned()).abs();
        let detour = if aside <= along * CONE { 1.0 } else { 4.0 };
        (along > 1e-3).then(|| (at - from).length() * detour)
    };
    let costed = stops.iter().filter_map(|stop| Some((cost(stop)?, *stop)));
    costed.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, stop)| stop)
}
