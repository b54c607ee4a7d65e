//! The conformance kit: one line in a game's tests.
//!
//! The line is `parlour_game_testkit::conformance!(MyView);`, under `#[cfg(test)]`.
//!
//! It plays seeded random games at every player count and with varied options, and checks:
//!
//! - that legal moves apply, and others are refused;
//! - that notation reads back, and is unambiguous;
//! - that games end;
//! - that chance weights are valid;
//! - that equal positions hash alike;
//! - that saving, loading and undo restore the position;
//! - that a player's view and history leak nothing hidden, and that a deal which fits them
//!   looks the same to that player;
//! - that every legal move can be reached in the view;
//! - that the cover and the lessons can be drawn, and that hovering and advice do not panic.

mod explanations;
mod history;
mod kit;
mod reach;
mod rules;
mod secrets;

pub use kit::{Breach, Kit};

/// Adds a test that runs the [`Kit`] on a view and its game. The view must be `Clone` and
/// `PartialEq`. A game with no view of its own names `TextView<TheGame>`.
#[macro_export]
macro_rules! conformance {
    ($view:ty) => {
        #[test]
        fn conformance() {
            if let Err(breach) = $crate::Kit::for_view::<$view>().check::<$view>() {
                panic!("{breach}");
            }
        }
    };
}

/// Ends a check with a message unless a condition holds.
macro_rules! require {
    ($condition:expr, $($message:tt)+) => {
        if !$condition {
            return Err(format!($($message)+));
        }
    };
}
pub(crate) use require;
