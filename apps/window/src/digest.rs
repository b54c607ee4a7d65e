//! Replaying a game of the library, to learn what its file does not say.

use parlour_game_core::PerPlayer;
use parlour_game_core::saved::SavedGame;
use parlour_game_erased::{AnyGame, Crash, Registry, RegistryExt};
use parlour_game_runner::is_begun;
use parlour_game_store::Digest;

pub(crate) fn of(registry: &Registry, saved: &SavedGame) -> Option<Digest> {
    let replay = || {
        let game = registry.open(saved).ok()?;
        Some(Digest {
            moves: (0..game.ply()).filter(|&ply| game.actor_at(ply).player().is_some()).count(),
            is_begun: is_begun(&*game, &saved.seats),
            sides: game.sides(),
            places: places(&*game),
        })
    };
    Crash::catch("The game", "rules", replay).ok()?
}

/// Winners come first. The other sides follow by their scores, if the winners' is the highest.
fn places(game: &dyn AnyGame) -> Option<PerPlayer<usize>> {
    let (winners, sides) = (game.outcome()?.winners(), game.sides());
    let scores = game.scores_at(game.ply()).unwrap_or(PerPlayer::new(game.players(), 0));
    let totals = PerPlayer::from_fn(game.players(), |player| {
        sides.members(player).iter().map(|member| i64::from(scores[member])).sum::<i64>()
    });
    let is_more_better =
        winners.iter().any(|winner| totals.values().iter().all(|&it| it <= totals[winner]));
    let standing = |player| match winners.contains(player) {
        true => (true, 0),
        false => (false, totals[player] * i64::from(is_more_better)),
    };
    let ahead = |player| {
        sides.iter().filter(move |side| side.iter().all(|it| standing(it) > standing(player)))
    };
    Some(PerPlayer::from_fn(game.players(), |player| 1 + ahead(player).count()))
}
