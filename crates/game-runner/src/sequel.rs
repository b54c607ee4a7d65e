//! New games that need no set-up, most of which follow from one being played. Unlike the runner, these read the clock and
//! draw fresh luck.

use std::error::Error;

use parlour_game_core::saved::Details;
use parlour_game_core::{Rng, SetupError};
use parlour_game_erased::{AnyGame, Entry, Ring};

use crate::seating::{named, one_person, set_level, unnamed};
use crate::{Autosave, Puzzles, Runner, improvised};

/// The same options under today's rules, with everyone one seat on and partners still together. The computers play at `level`
/// if one is given.
///
/// # Errors
/// If the game no longer allows those options.
pub fn rematch(runner: &Runner, level: Option<usize>) -> Result<Runner, SetupError> {
    let mut seats = unnamed(runner.details().seats.clone(), level.is_none());
    if let Some(level) = level {
        set_level(&mut seats, level);
    }
    let mut seats = named(seats);
    let one_on = seats.len() - 1;
    Ring::new(runner.game().sides()).rotate(&mut seats, one_on);
    let entry = runner.game().entry();
    let setup = entry.setup(seats.len(), &runner.game().setup().settings())?;
    let game = entry.start(setup, Rng::fresh_seed());
    Ok(Runner::new(game, Details::new(seats), Autosave::OnceBegun))
}

/// A separate game that goes on from the position shown, with the same players and luck.
pub fn branch(runner: &Runner) -> Runner {
    let mut details = Details::new(runner.details().seats.clone());
    details.hints_used = runner.details().hints_used;
    details.undo_used = true;
    Runner::new(runner.game().duplicate_at(runner.shown_ply()), details, Autosave::OnceBegun)
}

/// An analysis of `game`. It has luck of its own, or it would foretell the game's.
pub fn analysis(mut game: Box<dyn AnyGame>, details: Option<&Details>) -> Runner {
    game.reseed(Rng::fresh_seed());
    let details = details.cloned().unwrap_or_else(|| Details::unnamed(game.players()));
    Runner::analysis(game, details)
}

/// The guided game of `entry` for the person with this `name`, which may be empty.
///
/// # Errors
/// If the game's script or its rules crash.
pub fn guided(entry: &Entry, name: &str) -> Result<Runner, Box<dyn Error + Send + Sync>> {
    let script = entry.script()?.map_or_else(|| improvised::script(entry), Ok)?;
    let details = one_person(name, script.game.players(), 1);
    Ok(Runner::guided(script, details))
}

/// Puzzles from the usual game of `entry`, which has no secrets.
///
/// # Errors
/// If the game does not allow its own usual set-up.
pub fn puzzles(entry: &Entry, puzzles: Puzzles) -> Result<Runner, SetupError> {
    let start = entry.start(entry.setup(entry.about().default_players, &[])?, Rng::fresh_seed());
    Ok(Runner::puzzles(start, puzzles))
}
