//! A file of openings: one move list to a line.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use parlour_game_core::lines_of_moves;
use parlour_game_erased::AnyGame;

use crate::setup;

const MAX_OPENINGS: usize = 100_000;

/// Each opening as it follows `start`, in canonical notation so that respelling a file does not
/// make another match of it.
pub(super) fn read(path: &Path, start: &dyn AnyGame) -> Result<Vec<String>> {
    let (name, text) = setup::read(path)?;
    let lines = || lines_of_moves(&text);
    ensure!(lines().next().is_some(), "{name} holds no openings");
    ensure!(lines().count() <= MAX_OPENINGS, "{name} holds more than {MAX_OPENINGS} openings");
    lines()
        .map(|(number, line)| {
            canonical(line, start).with_context(|| format!("{name}, line {number}"))
        })
        .collect()
}

fn canonical(opening: &str, start: &dyn AnyGame) -> Result<String> {
    let mut game = start.duplicate();
    game.play_list(opening)?;
    ensure!(game.outcome().is_none(), "the game is over after this opening");
    Ok(game.moves_from(start.ply()).join("; "))
}
