//! The checks of hidden information. The position and the history must agree on what a player
//! knows: whatever one of them hides, the other must hide too.

use parlour_game_core::{Game, PlayerId, Rng, Timeline};

use crate::require;
use crate::rules::sample;

/// Returns whether anything is hidden from anyone here.
pub(crate) fn check<G: Game>(game: &Timeline<G>, rng: &mut Rng) -> Result<bool, String> {
    let position = game.position();
    let mut hides_anything = false;
    if game.outcome().is_some() {
        return Ok(false);
    }
    for viewer in PlayerId::all(game.setup().players()).map(Some).chain([None]) {
        let who =
            viewer.map_or("an onlooker".into(), |player| format!("player {}", player.number()));
        let is_hiding = position.seen_by(viewer) != *position;
        require!(
            G::HAS_SECRETS || !is_hiding,
            "seen_by hides something from {who}, but HAS_SECRETS is false"
        );
        if G::HAS_SECRETS {
            check_next_moves(position, viewer, &who, rng)?;
            if viewer.is_some() {
                check_deal(game, viewer, &who, rng)?;
            }
        }
        hides_anything |= is_hiding;
    }
    Ok(hides_anything)
}

/// Compares what the viewer would learn from each of two different next moves.
fn check_next_moves<G: Game>(
    position: &G,
    viewer: Option<PlayerId>,
    who: &str,
    rng: &mut Rng,
) -> Result<(), String> {
    let consequences = |mv| {
        let mut after = position.clone();
        after.apply(mv);
        after
            .outcome()
            .is_none()
            .then(|| (mv, position.conceal(mv, viewer, &after), after.seen_by(viewer), after))
    };
    let options: Vec<_> =
        sample(&position.moves(), rng).into_iter().filter_map(consequences).collect();
    for [(one, one_told, one_seen, one_real), (other, other_told, other_seen, other_real)] in
        options.array_windows()
    {
        let is_told_alike = one_told.is_some() && one_told == other_told;
        require!(
            one_real == other_real || one_seen != other_seen || is_told_alike,
            "the history leaks: seen_by hides from {who} whether {one:?} or {other:?} is played, but conceal does not"
        );
        // All see whose turn it is, even where a hidden card decides that.
        require!(
            !is_told_alike || one_seen == other_seen || one_real.actor() != other_real.actor(),
            "the position leaks: conceal hides from {who} whether {one:?} or {other:?} is played, but seen_by does not"
        );
    }
    Ok(())
}

fn check_deal<G: Game>(
    game: &Timeline<G>,
    viewer: Option<PlayerId>,
    who: &str,
    rng: &mut Rng,
) -> Result<(), String> {
    let position = game.position();
    let actor = position.seen_by(viewer).actor();
    require!(actor == position.actor(), "what {who} sees has another actor");
    if actor.player() != viewer {
        return Ok(());
    }
    let seen = game.seen_by(viewer);
    let deal = G::deal(&seen, rng);
    require!(
        deal.seen_by(viewer) == *seen.position(),
        "a deal for {who} does not look like what they have seen: {deal:?}"
    );
    require!(
        seen.position() == position || deal != *seen.position(),
        "deal leaves blank what is hidden from {who}"
    );
    for (what, other) in [("what they see", seen.position()), ("a deal", &deal)] {
        require!(
            other.moves() == position.moves(),
            "{who} has other legal moves in {what} than in the real position"
        );
    }
    Ok(())
}
