//! `cargo train`: the command line's `train`, built for speed and aimed at a game's crate.

use std::ffi::OsString;
use std::process::{Command, ExitCode};

use anyhow::{Context, Result};

use crate::workspace::Workspace;

pub(crate) fn run(workspace: &Workspace, name: &str, flags: &[OsString]) -> Result<ExitCode> {
    workspace.game_folder(name)?;
    let Some(program) = workspace.build(&["--release", "--package", "parlour-cli"])? else {
        return Ok(ExitCode::FAILURE);
    };
    // Paths from the current folder read better in messages.
    let here = std::env::current_dir().and_then(|it| it.canonicalize()).unwrap_or_default();
    let root = workspace.root.canonicalize().context("cannot find the workspace")?;
    let root = root.strip_prefix(here).unwrap_or(&root);
    let status = Command::new(&program)
        .args(["train", name, "--crate"])
        .arg(root.join("crates").join(name))
        .arg("--dir")
        .arg(root.join("target/train").join(name))
        .args(flags)
        .status()
        .with_context(|| format!("cannot run {}", program.display()))?;
    Ok(status
        .code()
        .and_then(|code| u8::try_from(code).ok())
        .map_or(ExitCode::FAILURE, ExitCode::from))
}
