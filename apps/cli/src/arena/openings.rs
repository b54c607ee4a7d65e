//! A file of openings: one move list to a line.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use parlour_game_core::lines_of_moves;
use parlour_game_core::saved::Details;
use parlour_game_host::internal::Play;

use crate::setup;

const MAX_OPENINGS: usize = 100_000;

/// Each opening as it follows `start`, in canonical notation so that respelling a file does not
/// make another match of it.
pub(super) fn read(path: &Path, start: &dyn Play) -> Result<Vec<String>> {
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

fn canonical(opening: &str, start: &dyn Play) -> Result<String> {
    let mut game = start.duplicate();
    game.play_list(opening)?;
    ensure!(game.outcome().is_none(), "the game is over after this opening");
    Ok(game.saved(&Details::unnamed(game.players())).moves[start.ply()..].join("; "))
}
