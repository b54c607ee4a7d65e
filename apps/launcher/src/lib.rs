//! The Parlour launcher: pick a game, seat the players, and play.

mod app;
mod board;
mod desktop;
mod dialogs;
mod engines;
mod form;
mod home;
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

/// The launcher without its window, for Parlour's own tests. No promise covers it.
#[cfg(feature = "testing")]
#[doc(hidden)]
pub use app::App;
pub use window::run;
