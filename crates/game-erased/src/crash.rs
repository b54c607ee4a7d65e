//! A panic in a game's own code, caught so that the app goes on.

use parlour_game_ai::{Failure, catch_crash};
use parlour_game_core::text::printable;

/// A game has panicked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{game} crashed in its {part}: {}", printable(cause))]
pub struct Crash {
    game: &'static str,
    part: &'static str,
    cause: String,
}

impl Crash {
    /// Runs `work`, which calls this `part` of the game with the name `game`.
    pub fn catch<T>(
        game: &'static str,
        part: &'static str,
        work: impl FnOnce() -> T,
    ) -> Result<T, Self> {
        catch_crash(work).map_err(|failure| match failure {
            Failure::Crash(cause) => Self { game, part, cause },
            other => Self { game, part, cause: other.to_string() },
        })
    }
}
