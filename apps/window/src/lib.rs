//! The Parlour launcher: pick a game, seat the players, and play.
//!
//! This crate is not promised, except for [`run`] as `parlour` shows it.

mod app;
mod board;
mod bookmark;
mod chart;
mod chooser;
mod dialogs;
mod disk;
mod emblem;
mod engine_editor;
mod fingers;
mod form;
mod gestures;
mod home;
mod intent;
mod job;
mod levels;
mod notice;
mod opening;
#[cfg_attr(target_family = "wasm", path = "platform/browser/mod.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "platform/desktop/mod.rs")]
mod platform;
mod record;
mod rich_text;
mod rules;
mod saved_games;
mod settings;
mod settings_file;
mod setup;
mod synthesis;
mod table;
mod theme;
mod transfer;
mod widgets;

pub use app::{Address, App, Page, Upload};
pub use platform::run;
