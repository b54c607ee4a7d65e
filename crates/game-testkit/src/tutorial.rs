//! The check of the guided game: its script is legal, and its arrows lead to the turns that it asks for.

use parlour_game_core::{Names, PlayerId};
use parlour_game_erased::{AnyView, EntityId, Entry, Script, Viewpoint};
use parlour_game_view::View;

use crate::require;

/// The clicks after which a turn is given up.
const MAX_CLICKS: usize = 40;

pub(crate) fn check<V: View>() -> Result<(), String> {
    let script = Entry::from_view::<V>().script().map_err(|crash| crash.to_string())?;
    let Some(Script { mut game, steps }) = script else { return Ok(()) };
    game.go_to(game.recorded());
    let mut view = game.presentation().view();
    for (index, step) in steps.iter().enumerate() {
        let (number, turn) = (index + 1, game.moves_in(step.plies.clone()));
        let viewer = Some(PlayerId::FIRST);
        let onlooker = Viewpoint::onlooker(step.plies.start, Names::default());
        view.show(&*game, Viewpoint { viewer, takes_moves: !turn.is_empty(), ..onlooker });
        let mut moves = Vec::new();
        for _ in 0..MAX_CLICKS {
            let entities = view.point(index, &turn).entities;
            let is_shown = entities.iter().all(|&entity| shows(&*view, entity));
            require!(
                is_shown,
                "step {number} of the tutorial points at something that is not shown"
            );
            let Some(&next) = entities.first().filter(|_| !turn.is_empty()) else { break };
            moves = view.click(next);
            if !moves.is_empty() {
                break;
            }
        }
        let mut clicked = game.duplicate_at(step.plies.start);
        require!(
            moves.iter().all(|mv| clicked.play(mv).is_ok())
                && game.position_at(step.plies.end).is(clicked.position()),
            "step {number} of the tutorial asks for {turn:?}, but its clicks play {moves:?}; name each in point_at"
        );
    }
    view.take_crash().map_or(Ok(()), |crash| Err(crash.to_string()))
}

fn shows(view: &dyn AnyView, wanted: EntityId) -> bool {
    let mut is_found = false;
    view.panel().clone().map(&mut |entity| is_found |= entity == wanted);
    for scene in [view.backdrop(), view.scene()] {
        scene.for_each_entity(&mut |entity, _| is_found |= entity == wanted);
    }
    is_found
}
