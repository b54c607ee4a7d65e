//! What the results of games say, and how surely.

mod calibration;
mod elo;
mod mean;
mod share;
mod sprt;

pub use calibration::{Forecasts, Tenth};
pub use elo::Elo;
pub use mean::{Mean, Moments};
pub use share::Share;
pub use sprt::{Hypothesis, Sprt, SprtReport};
