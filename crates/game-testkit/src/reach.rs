//! The check of the view: it draws every position, and some clicks lead to each legal move.

use std::collections::VecDeque;

use parlour_game_core::{Game, Names, PlayerId, Timeline};
use parlour_game_view::render::Block;
use parlour_game_view::{Context, Control, View};

use crate::require;

/// The search gives up after this many different drafts.
const MAX_DRAFTS: usize = 5000;

/// The most clicks for which a draft is followed.
const MAX_CLICKS: usize = 40;

/// Draws the current position, and if `is_searched` looks for every legal move in the view.
pub(crate) fn check<V: View + Clone + PartialEq>(
    game: &Timeline<V::Game>,
    is_searched: bool,
) -> Result<(), String> {
    let (acting, names) = (game.actor().player(), Names::default());
    let seen = game.seen_by(acting.or(Some(PlayerId::FIRST)));
    let cx = Context::new(&seen, &names, acting.unwrap_or_default(), acting);
    if !is_searched || acting.is_none() || game.position().formality().is_some() {
        drop((V::default().scene(&cx), V::default().panel(&cx)));
        return Ok(());
    }
    let mut missing = game.position().moves();
    let mut fixed = Vec::new();
    V::backdrop(&cx).for_each_entity(&mut |entity, _| fixed.push(entity));
    let (mut known, mut queue) = (vec![V::default()], VecDeque::from([V::default()]));
    while let Some(view) =
        queue.pop_front().filter(|_| !missing.is_empty() && known.len() < MAX_DRAFTS)
    {
        for (input, is_in_panel) in inputs(&view, &cx, &fixed) {
            let mut next = view.clone();
            let moves = input.give(&mut next, &cx);
            missing.retain(|mv| moves.first() != Some(mv));
            if moves.is_empty() && next != view && !known.contains(&next) {
                known.push(next.clone());
                let first = finish(&next, &cx, &fixed);
                missing.retain(|&mv| first != Some(mv));
                // Buttons first: there are few of them, and a draft on the board ends with one.
                if is_in_panel { queue.push_front(next) } else { queue.push_back(next) }
            }
        }
    }
    let unreached: Vec<String> =
        missing.iter().take(5).map(|&mv| game.position().notation(mv)).collect();
    require!(missing.is_empty(), "no clicks in the view lead to the legal moves {unreached:?}");
    Ok(())
}

/// Follows a draft to its end, by its primary button or else by the first click on the backdrop that goes
/// on with it, and returns its first move. This spares the search most drafts of a turn of several steps.
fn finish<V: View + Clone + PartialEq>(
    draft: &V,
    cx: &Context<'_, V::Game>,
    fixed: &[V::Entity],
) -> Option<<V::Game as Game>::Move> {
    let mut path = vec![draft.clone()];
    while let Some(view) = path.last().filter(|_| path.len() < MAX_CLICKS) {
        let panel = view.panel(cx);
        let controls = panel.all_blocks().into_iter().flat_map(|block| match block {
            Block::Controls(controls) => &controls[..],
            _ => &[],
        });
        let primary = controls.filter_map(|control| match control {
            Control::Button(button) if button.is_primary && button.unavailable.is_none() => {
                Some(button.entity)
            }
            _ => None,
        });
        let (next, moves) = primary.chain(fixed.iter().copied()).find_map(|entity| {
            let mut next = view.clone();
            let moves = next.click(cx, entity);
            (!moves.is_empty() || !path.contains(&next)).then_some((next, moves))
        })?;
        if let Some(&first) = moves.first() {
            return Some(first);
        }
        path.push(next);
    }
    None
}

enum Input<E> {
    Click(E),
    Number(E, i32),
}

impl<E> Input<E> {
    fn give<V: View<Entity = E>>(
        self,
        view: &mut V,
        cx: &Context<'_, V::Game>,
    ) -> Vec<<V::Game as Game>::Move> {
        match self {
            Self::Click(entity) => return view.click(cx, entity),
            Self::Number(entity, value) => view.set_number(entity, value),
        }
        Vec::new()
    }
}

/// Everything that a player can do to `view`, and whether it is done in the panel.
fn inputs<V: View>(
    view: &V,
    cx: &Context<'_, V::Game>,
    fixed: &[V::Entity],
) -> Vec<(Input<V::Entity>, bool)> {
    let mut inputs: Vec<_> = fixed.iter().map(|&entity| (Input::Click(entity), false)).collect();
    view.scene(cx).for_each_entity(&mut |entity, _| inputs.push((Input::Click(entity), false)));
    let mut in_panel = |input| inputs.push((input, true));
    for block in view.panel(cx).all_blocks() {
        match block {
            Block::Table(_, rows) => {
                rows.iter().filter_map(|row| row.entity).map(Input::Click).for_each(&mut in_panel)
            }
            Block::Controls(controls) => controls.iter().for_each(|control| match control {
                Control::Button(button) if button.unavailable.is_none() => {
                    in_panel(Input::Click(button.entity))
                }
                Control::Number { entity, range, .. } => {
                    range.clone().for_each(|value| in_panel(Input::Number(*entity, value)))
                }
                _ => {}
            }),
            _ => {}
        }
    }
    // A draft that both the panel and the board lead to counts as the panel's.
    inputs.sort_by_key(|&(_, is_in_panel)| !is_in_panel);
    inputs
}
