//! Why a computer player gave no move, or could not be seated.

use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};

use parlour_game_core::text::quoted;

/// Why a computer player gave no move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Failure {
    /// The game is over, or chance acts.
    #[error("no player is to move")]
    NobodyToMove,
    /// It panicked, with this message.
    #[error("the computer player crashed: {0}")]
    Crash(String),
    /// It chose this move, which it may not play.
    #[error("the computer player chose the illegal move {0}")]
    IllegalMove(String),
    /// It was asked what a move is worth, and it only picks moves.
    #[error("this computer player gives no values, so it cannot judge; use strong or mcts")]
    NoOpinion,
    /// Its program cannot be started.
    #[error("{0}")]
    EngineMissing(String),
    /// Its program ended, or broke the protocol and was killed.
    #[error("{0}")]
    EngineBroke(String),
    /// Its program did not answer, and was killed.
    #[error("{0}")]
    EngineHung(String),
    /// There is no such computer player.
    #[error(transparent)]
    Spec(#[from] SpecError),
}

/// Runs `work`, and turns a panic into a [`Failure::Crash`].
pub fn catch_crash<T>(work: impl FnOnce() -> T) -> Result<T, Failure> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|crash| {
        let text = crash.downcast_ref::<String>().map(String::as_str);
        let text = text.or_else(|| crash.downcast_ref::<&str>().copied());
        Failure::Crash(text.unwrap_or("no cause given").into())
    })
}

/// Why an AI spec cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("AI {}: {reason}", quoted(spec))]
pub struct SpecError {
    spec: String,
    reason: String,
}

impl SpecError {
    /// Refuses `spec` for `reason`.
    pub fn new(spec: impl fmt::Display, reason: impl Into<String>) -> Self {
        Self { spec: spec.to_string(), reason: reason.into() }
    }
}
