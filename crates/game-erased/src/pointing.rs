//! Finding the next thing to click in a guided game.

use parlour_game_core::Game;
use parlour_game_view::render::Block;
use parlour_game_view::{Context, Control, View};

/// What to point at in a `step`, and whether `view` has strayed from the clicks that play `turn`.
/// A view cannot be compared, so its draft is told by what it draws.
pub(crate) fn next<V: View>(
    view: &V,
    cx: &Context<'_, V::Game>,
    step: usize,
    turn: &[<V::Game as Game>::Move],
) -> (Vec<V::Entity>, bool) {
    let step = V::tutorial().and_then(|tutorial| tutorial.steps.into_iter().nth(step));
    let mut clicks = step.map(|step| step.pointing_at).unwrap_or_default();
    if turn.is_empty() {
        return (clicks, false);
    }
    if clicks.is_empty() {
        clicks.extend(single_click::<V>(cx, turn));
    }
    let drawn = (view.scene(cx), view.panel(cx));
    let (mut model, mut next) = (V::default(), None);
    for &click in &clicks {
        if (model.scene(cx), model.panel(cx)) == drawn {
            next = Some(click);
        }
        model.click(cx, click);
    }
    let has_strayed = next.is_none() && !clicks.is_empty();
    (next.or(clicks.first().copied()).into_iter().collect(), has_strayed)
}

/// The button, or else the thing on the board, that plays `turn` with one click.
fn single_click<V: View>(
    cx: &Context<'_, V::Game>,
    turn: &[<V::Game as Game>::Move],
) -> Option<V::Entity> {
    let mut entities = Vec::new();
    for block in V::default().panel(cx).all_blocks() {
        let Block::Controls(controls) = block else { continue };
        entities.extend(controls.iter().filter_map(|control| match control {
            Control::Button(button) => Some(button.entity),
            _ => None,
        }));
    }
    let board = V::backdrop(cx).with(V::default().scene(cx));
    board.for_each_entity(&mut |entity, _| entities.push(entity));
    entities.into_iter().find(|&entity| V::default().click(cx, entity) == turn)
}
