//! New games that follow from one being played. Unlike the runner, these read the clock and
//! draw fresh luck.

use parlour_game_core::saved::Details;
use parlour_game_core::{Rng, SetupError};
use parlour_game_erased::{AnyGame, EntryExt, Ring};

use crate::seating::{named, set_level, unnamed};
use crate::{Autosave, Runner};

/// The same options under today's rules, with everyone one seat on and partners still together. The computers play at `level`
/// if one is given.
///
/// # Errors
/// If the game no longer allows those options.
pub fn rematch(runner: &Runner, level: Option<usize>) -> Result<Runner, SetupError> {
    let mut seats = unnamed(runner.details().seats.clone());
    let one_on = seats.len() - 1;
    Ring::new(runner.game().sides()).rotate(&mut seats, one_on);
    if let Some(level) = level {
        set_level(&mut seats, level);
    }
    let entry = runner.game().entry();
    let setup = entry.setup(seats.len(), &runner.game().setup().settings())?;
    let game = entry.start(setup, Rng::fresh_seed());
    Ok(Runner::new(game, Details::new(named(seats)), Autosave::OnceBegun))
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
