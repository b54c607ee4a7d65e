//! One game being played: the state machine that the window and the terminal both drive.
//!
//! A [`Runner`] has no window, thread, clock or file. Its host gives it [`Command`]s, the time,
//! [`Reply`]s and the results of saves, and carries out the [`Effect`]s that it asks for. A
//! [`Worker`] answers its requests, on whatever thread the host likes.
//!
//! ```
//! # use std::time::Duration;
//! # use parlour_game_core::{example::Nim, saved::*};
//! # use parlour_game_erased::{Entry};
//! # use parlour_game_runner::*;
//! let nim = Entry::from_rules::<Nim>();
//! let seats = vec![Seat::human("Ann"), Seat::ai("Bob", "random")];
//! let game = nim.start(nim.setup(2, &[])?, 0);
//! let mut runner = Runner::new(game, Details::new(seats), Autosave::Never);
//! let mut worker = Worker::new(nim);
//!
//! runner.command(Command::PlayList("1".into()))?;
//! while runner.acting().is_none() {
//!     runner.tick(Duration::ZERO, Duration::ZERO);
//!     for effect in runner.take_effects() {
//!         if let Effect::Think(request) = effect {
//!             let (engines, cancel) = Default::default();
//!             worker.serve(request, &engines, &cancel, &mut |reply| runner.receive(reply));
//!         }
//!     }
//! }
//! assert_eq!(runner.game().ply(), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! This crate serves Parlour's own apps. It is not promised: any release may change it.

mod advice;
mod coach;
mod command;
pub mod copy;
mod effect;
mod improvised;
mod judge;
mod judgement;
pub mod library;
mod lines;
mod link;
mod luck;
mod performance;
mod puzzle;
pub mod record;
mod request;
mod runner;
mod saving;
pub mod seating;
pub mod sequel;
mod summary;
mod worker;

pub use advice::{Advice, Findings};
pub use coach::Coach;
pub use command::Command;
pub use effect::{Change, Effect};
pub use judge::{HINT_FACTOR, Judge};
pub use judgement::{Candidate, Draw, Estimate, Judgement, Mistake, SLIP};
pub use link::{Link, LinkError};
pub use luck::{Account, accounts};
pub use performance::{Performance, Tally};
pub use puzzle::{Difficulty, FollowUp, Puzzle};
pub use request::{Answer, Reply, Request, RequestId, Task};
pub use runner::{Guide, Offer, Progress, Puzzles, Quiz, Runner};
pub use saving::{Autosave, is_begun};
pub use summary::{TurningPoint, accuracy, costliest, turning_points};
pub use worker::Worker;
