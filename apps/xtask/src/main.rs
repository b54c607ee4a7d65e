//! Chores of the workspace, each behind an alias of cargo.

mod dev;
mod new_game;
mod train;
mod workspace;

use std::ffi::OsString;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use crate::workspace::Workspace;

#[derive(Parser)]
#[command(name = "cargo", bin_name = "cargo")]
enum Chore {
    /// Makes crates/NAME with a small working game, such as `cargo new-game tic-tac-toe`
    NewGame { name: String },
    /// Opens a game's table where you left it, and opens it anew after each edit to crates/NAME
    Dev { name: String },
    /// Trains a game's opponent by self-play, and writes the weights into crates/NAME
    Train {
        name: String,
        /// Those of `parlour-cli train`, such as --minutes 30
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        flags: Vec<OsString>,
    },
}

fn main() -> ExitCode {
    run(Chore::parse(), &Workspace::own()).unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::FAILURE
    })
}

fn run(chore: Chore, workspace: &Workspace) -> Result<ExitCode> {
    match chore {
        Chore::NewGame { name } => {
            new_game::add(&workspace.root, &name)?;
            println!(
                "Made crates/{name}, and added it to the catalog. Next:

  cargo dev {name}
  edit crates/{name}/src/lib.rs
  cargo test -p parlour-{name}
  cargo run --release -p parlour-cli -- playtest {name}
  cargo train {name}

docs/adding-a-game.md goes from here to a game with its own board."
            );
            Ok(ExitCode::SUCCESS)
        }
        Chore::Dev { name } => dev::run(workspace, &name),
        Chore::Train { name, flags } => train::run(workspace, &name, &flags),
    }
}
