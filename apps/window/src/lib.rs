//! The Parlour launcher: pick a game, seat the players, and play.
//!
//! This crate is not promised, except for [`run`] as `parlour` shows it.

mod app;
mod board;
mod desktop;
mod dialogs;
mod engine_editor;
mod form;
mod home;
mod job;
mod levels;
mod library;
mod notice;
mod opening;
mod record;
mod rich_text;
mod rules;
mod settings;
mod setup;
mod shelf;
mod table;
mod theme;
mod widgets;
mod window;

pub use app::App;
pub use window::run;
