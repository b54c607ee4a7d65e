//! The Parlour launcher: pick a game, seat the players, and play.
//!
//! This crate is not promised, except for [`run`] as `parlour` shows it.

mod app;
mod board;
mod dialogs;
mod disk;
mod home;
#[cfg_attr(target_family = "wasm", path = "platform/browser/mod.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "platform/desktop/mod.rs")]
mod platform;
mod pointer;
mod settings;
mod setup;
mod table;
mod widgets;

pub use app::{Address, App, Page, Upload};
pub use platform::run;
