//! The conformance kit: one line in a game's tests.
//!
//! The line is `parlour_game_testkit::conformance!(MyView);`, under `#[cfg(test)]`.
//!
//! It plays seeded random games at every player count and with varied options, and checks:
//!
//! - that legal moves apply, and others are refused;
//! - that notation reads back, and is unambiguous;
//! - that games end, and that sides stay as they began;
//! - that chance weights are valid;
//! - that equal positions hash alike;
//! - that saving, loading and undo restore the position;
//! - that a player's view and history leak nothing hidden, and that a deal which fits them
//!   looks the same to that player;
//! - that no computer player in the crate's `entry()` depends on what it may not see;
//! - that every legal move can be reached in the view;
//! - that the cover and the lessons can be drawn, and that hovering, dragging, advice, figures and cues do
//!   not panic;
//! - that the tutorial's moves are legal, and that its arrows lead to them;
//! - that the weights in the crate's `entry()`, if it has any, still fit the rules.

mod explanations;
mod fairness;
mod history;
mod kit;
mod reach;
mod rules;
mod secrets;
mod tutorial;
#[doc(hidden)]
pub mod weights;

pub use kit::{Breach, Kit};

/// Adds a test that runs the [`Kit`] on a view and its game. The view must be `Clone` and
/// `PartialEq`. A game with no view of its own names `TextView<TheGame>`.
#[macro_export]
#[allow(clippy::crate_in_macro_def, reason = "it looks for the caller's `entry`")]
macro_rules! conformance {
    ($view:ty) => {
        #[test]
        fn conformance() {
            if let Err(breach) = $crate::Kit::for_view::<$view>().check::<$view>() {
                panic!("{breach}");
            }
            #[allow(unused_imports)]
            let found = {
                use $crate::weights::{IsEntry as _, IsOther as _, entry};
                {
                    use crate::*;
                    (&$crate::weights::Named(&entry)).parlour_entry()
                }
            };
            if let Err(problem) = $crate::weights::check::<$view>(found) {
                panic!("{problem}");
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
