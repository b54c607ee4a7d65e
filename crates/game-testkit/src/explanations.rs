//! The parts of a view that explain the game. Each must run without a panic.

use parlour_game_core::{Game, Names, PlayerId, Timeline};
use parlour_game_erased::{Crash, Entry, EntryExt};
use parlour_game_view::{Context, View};

/// Draws the cover and the lessons.
pub(crate) fn check_diagrams<V: View>() -> Result<(), Crash> {
    let entry = Entry::from_view::<V>();
    entry.cover().and(entry.rules()).map(drop)
}

/// Asks what the latest move means.
pub(crate) fn check_cues<V: View>(game: &Timeline<V::Game>) -> Result<(), Crash> {
    let (seen, names) = (game.seen_by(Some(PlayerId::FIRST)), Names::default());
    let cx = Context::new(&seen, &names, PlayerId::FIRST, None);
    Crash::catch(V::Game::about().name, "cues", || drop(V::cues(&cx)))
}

/// Hovers, names and drags every entity of the current position, for the mover and for one who only
/// watches, and has the view explain `next` if a player is about to make that move.
pub(crate) fn check_position<V: View>(
    game: &Timeline<V::Game>,
    next: Option<<V::Game as Game>::Move>,
) -> Result<(), Crash> {
    let name = V::Game::about().name;
    let mover = game.actor().player();
    let names = Names::default();
    let seen = game.seen_by(mover.or(Some(PlayerId::FIRST)));
    let view = V::default();
    for acting in [None].into_iter().chain(mover.map(Some)) {
        let cx = Context::new(&seen, &names, mover.unwrap_or_default(), acting);
        let mut entities = Vec::new();
        V::backdrop(&cx)
            .with(view.scene(&cx))
            .for_each_entity(&mut |entity, _| entities.push(entity));
        view.panel(&cx).map(&mut |entity| entities.push(entity));
        for entity in entities {
            Crash::catch(name, "hover", || view.hover(&cx, entity))?;
            Crash::catch(name, "name", || view.name(&cx, entity))?;
            let drag = acting
                .map(|_| Crash::catch(name, "drag", || view.drag(&cx, entity)))
                .transpose()?;
            for target in drag.flatten().into_iter().flat_map(|drag| drag.targets) {
                Crash::catch(name, "drop_on", || V::default().drop_on(&cx, entity, target))?;
            }
        }
        let since = game.ply().saturating_sub(1);
        Crash::catch(name, "places", || V::places(&cx, since))?;
        if game.outcome().is_some() {
            Crash::catch(name, "score sheet", || V::score_sheet(&cx))?;
        }
        if let Some(mv) = acting.and(next) {
            Crash::catch(name, "prompt", || view.prompt(&cx))?;
            Crash::catch(name, "advice", || V::advice(&cx, &[mv]))?;
        }
    }
    Ok(())
}
