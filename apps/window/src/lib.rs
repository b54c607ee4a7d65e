//! The Parlour launcher: pick a game, seat the players, and play.
//!
//! This crate is not promised, except for [`run`] as `parlour` shows it.

mod app;
mod board;
mod bookmark;
mod chart;
mod chooser;
mod desktop;
mod dialogs;
mod digest;
mod disk;
mod emblem;
mod engine_editor;
mod form;
mod home;
mod intent;
mod job;
mod levels;
mod notice;
mod opening;
mod rating;
mod record;
mod rich_text;
mod rules;
mod saved_games;
mod settings;
mod settings_file;
mod setup;
mod sound;
mod table;
mod theme;
mod widgets;
mod window;

pub use app::App;
pub use window::run;
