//! The chances that a player states in a game against itself.

use parlour_game_core::{Game, PerPlayer, Rng, Setup, Timeline};

use super::TrainError;
use super::duel::{max_moves, next_mover, open_at_random};
use crate::{Bot, Cancel};

/// What was said during one game, and how it ended. Each list has a number for each side.
#[derive(Clone, Debug, Default)]
pub struct Forecasts {
    /// The chances stated with each move.
    pub stated: Vec<Vec<f32>>,
    /// The shares of the win.
    pub result: Vec<f32>,
}

/// Plays a game of the usual set-up with `bot` in every seat. One that is broken off, or has no opponents, tells nothing.
pub(super) fn play<G: Game>(mut bot: Bot<G>, rng: &mut Rng) -> Result<Forecasts, TrainError> {
    let mut game = Timeline::<G>::new(Setup::standard::<G>(), rng.next_u64());
    let (sides, max_moves) = (game.sides(), max_moves(game.position(), rng));
    let by_side = |payoffs: PerPlayer<f32>| -> Vec<f32> {
        sides.iter().map(|side| side.iter().map(|player| payoffs[player]).sum()).collect()
    };
    open_at_random(&mut game, rng)?;
    let mut stated = Vec::new();
    while sides.count() > 1 && game.ply() < max_moves && next_mover(&mut game).is_some() {
        let choice = bot.choose(&game, &Cancel::default())?;
        stated.extend(choice.payoffs.filter(|_| choice.proven_within.is_none()).map(by_side));
        game.play(choice.mv)?;
    }
    let result = game.outcome().map(|outcome| by_side(outcome.payoffs()));
    Ok(result.map(|result| Forecasts { stated, result }).unwrap_or_default())
}
