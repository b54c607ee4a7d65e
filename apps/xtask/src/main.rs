//! Chores of the workspace. `cargo new-game NAME` runs the only one.

mod new_game;

use std::path::Path;
use std::process::ExitCode;

fn main() -> ExitCode {
    let arguments: Vec<String> =
        std::env::args_os().skip(1).map(|argument| argument.to_string_lossy().into()).collect();
    let name = match &arguments[..] {
        [chore, name] if chore == "new-game" && !name.starts_with('-') => name,
        _ => {
            eprintln!(
                "Usage: cargo new-game NAME\n\nMakes crates/NAME with a small working game, such as `cargo new-game tic-tac-toe`."
            );
            let is_asked_for =
                arguments.last().is_some_and(|last| last == "--help" || last == "-h");
            return ExitCode::from(if is_asked_for { 0 } else { 2 });
        }
    };
    // Cargo sets this on each run, so it stays right in a copy that shares the build folder.
    let own_folder =
        std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    if let Err(error) = new_game::add(&Path::new(&own_folder).join("../.."), name) {
        eprintln!("error: {error:#}");
        return ExitCode::FAILURE;
    }
    println!(
        "Made crates/{name}, and added it to the catalog. Next:

  cargo run --release
  edit crates/{name}/src/lib.rs
  cargo test -p parlour-{name}
  cargo run --release -p parlour-cli -- playtest {name}

docs/adding-a-game.md goes from here to a game with its own board."
    );
    ExitCode::SUCCESS
}
