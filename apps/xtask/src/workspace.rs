//! The workspace that the chores work on, and building in it.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::{Deserializer, Value};

pub(crate) struct Workspace {
    pub(crate) root: PathBuf,
}

impl Workspace {
    /// The one that holds this package.
    pub(crate) fn own() -> Self {
        // Cargo sets this on each run, so it stays right in a copy that shares the build folder.
        let own_folder =
            std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
        Self { root: Path::new(&own_folder).join("../..") }
    }

    /// The crate of a game that the catalog lists.
    pub(crate) fn game_folder(&self, name: &str) -> Result<PathBuf> {
        let catalog = std::fs::read_to_string(self.root.join("crates/catalog/Cargo.toml"))
            .context("cannot read crates/catalog/Cargo.toml")?;
        let games: Vec<_> = catalog
            .lines()
            .filter_map(|line| line.strip_prefix("parlour-")?.split(['.', ' ']).next())
            .filter(|&game| game != "game-host")
            .collect();
        ensure!(
            games.contains(&name),
            "there is no game {name:?}; the games are {}",
            games.join(", ")
        );
        Ok(self.root.join("crates").join(name))
    }

    /// Runs `cargo build` with `arguments`, and returns the program that it made. It is `None` if
    /// the build failed, and cargo has then said why.
    pub(crate) fn build(&self, arguments: &[&str]) -> Result<Option<PathBuf>> {
        let output = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()))
            .current_dir(&self.root)
            .args(["build", "--message-format", "json-render-diagnostics"])
            .args(arguments)
            .stderr(Stdio::inherit())
            .output()
            .context("cannot run cargo")?;
        let messages = Deserializer::from_slice(&output.stdout).into_iter::<Value>();
        let program = messages.flatten().find_map(|it| it["executable"].as_str().map(Into::into));
        Ok(program.filter(|_| output.status.success()))
    }
}
