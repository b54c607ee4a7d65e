//! What the results of games say, and how surely.

mod calibration;
mod elo;
mod mean;
mod share;
mod sprt;

pub use calibration::{Tenth, best_sharpness, by_tenth};
pub use elo::{Elo, expected_score};
pub use mean::{Mean, Moments};
pub use share::Share;
pub use sprt::{Hypothesis, Sprt, SprtReport};
