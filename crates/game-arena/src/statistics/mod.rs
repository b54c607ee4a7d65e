//! What the results of games say, and how surely.

mod elo;
mod mean;
mod share;
mod sprt;

pub use elo::Elo;
pub use mean::Mean;
pub use share::Share;
pub use sprt::{Hypothesis, Sprt, SprtReport};
