//! The computer players that a game offers: `random`, `mcts`, `strong` and the levels.

mod ais;
mod calibration;
mod careful;
mod levels;
mod mcts;
mod random;
mod variety;

pub use ais::{Ais, USUAL_TIME};
pub use calibration::sharpened;
pub use levels::{FIRST_CAREFUL_LEVEL, Level};
pub use mcts::random_playout;
pub use random::Random;
