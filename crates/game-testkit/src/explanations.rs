//! The parts of a view that explain the game. Each must run without a panic.

use parlour_game_core::{Actor, Game, Names, PlayerId, Rng, Timeline};
use parlour_game_erased::{Crash, Entry};
use parlour_game_view::{Context, View};

/// The most moves in a hint and its sequel.
const HINT_MOVES: usize = 40;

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
/// watches, and has the view explain `next` if a player is about to make that move, as a hint would.
pub(crate) fn check_position<V: View>(
    game: &Timeline<V::Game>,
    next: Option<<V::Game as Game>::Move>,
) -> Result<(), Crash> {
    let name = V::Game::about().name;
    let mover = game.actor().player();
    let names = Names::default();
    let seen = game.seen_by(mover.or(Some(PlayerId::FIRST)));
    let view = V::default();
    let (turn, sequel) =
        next.filter(|_| mover.is_some()).map(|mv| hint(game, mv)).unwrap_or_default();
    for acting in [None].into_iter().chain(mover.map(Some)) {
        let mut cx = Context::new(&seen, &names, mover.unwrap_or_default(), acting);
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
        if acting.and(next).is_some() {
            Crash::catch(name, "prompt", || view.prompt(&cx))?;
            let other = [game.position().random_move(&mut Rng::new(0), &mut Vec::new())];
            for evidence in [(&[][..], &[][..]), (&sequel, &other)] {
                let mut cx = Context::new(&seen, &names, cx.nearest, acting);
                (cx.sequel, cx.alternative) = evidence;
                Crash::catch(name, "advice", || V::advice(&cx, &turn))?;
            }
            let mut line = vec![game.position().clone()];
            for &mv in turn.iter().chain(&sequel) {
                line.push(line[line.len() - 1].clone());
                line.last_mut().into_iter().for_each(|it| it.apply(mv));
            }
            Crash::catch(name, "measures", || V::measures(&line, mover.unwrap_or_default()))?;
            (cx.hint, cx.sequel) = (&turn, &sequel);
        }
        if V::HAS_FIGURES {
            Crash::catch(name, "figures", || V::figures(&cx))?;
        }
    }
    Ok(())
}

/// A turn that begins with `first`, and a sequel, both at random. With secrets a hint has only that move.
fn hint<G: Game>(game: &Timeline<G>, first: G::Move) -> (Vec<G::Move>, Vec<G::Move>) {
    let (mut turn, mut sequel) = (vec![first], Vec::new());
    let mut position = game.position().clone();
    let mut rng = Rng::new(game.ply() as u64);
    position.apply(first);
    while !G::HAS_SECRETS
        && position.actor() != Actor::Nobody
        && turn.len() + sequel.len() < HINT_MOVES
    {
        let is_same_turn =
            sequel.is_empty() && position.actor() == game.actor() && position.is_mid_turn();
        let mv = position.random_move(&mut rng, &mut Vec::new());
        if is_same_turn { &mut turn } else { &mut sequel }.push(mv);
        position.apply(mv);
    }
    (turn, sequel)
}
