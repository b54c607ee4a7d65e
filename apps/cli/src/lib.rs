//! Parlour's games from the command line. Every subcommand works for every game.

// The code lies in a crate that depends on no game, so that editing a game does not rebuild it.
#[cfg(not(target_family = "wasm"))]
#[doc(inline)]
pub use parlour_commands::run;

/// A page has no command line, so this fails. It lets a `main` that offers both apps be built for the web.
#[cfg(target_family = "wasm")]
pub fn run(_: parlour_game_host::Registry) -> std::process::ExitCode {
    std::process::ExitCode::FAILURE
}
