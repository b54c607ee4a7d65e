//! Other programs' files: matches as `.mat` and `.sgf`, and positions within a drawing.
//!
//! Each form of a match is parsed into one [`transcript`], which [`replay`] checks against the rules.

mod drawing;
mod games;
mod mat;
mod replay;
mod sgf;
mod sgf_syntax;
mod transcript;

use std::fmt::Display;

use parlour_game_host::prelude::*;

use crate::Backgammon;
use crate::rules::xgid;

pub(crate) const EXTENSIONS: &[&str] = &["mat", "sgf"];

pub(crate) fn import(text: &str) -> Option<Result<Import<Backgammon>, Refusal>> {
    match sgf::read(text).or_else(|| mat::read(text)) {
        Some(transcript) => Some(transcript.and_then(replay::replay)),
        None => drawing::read(text),
    }
}

pub(crate) fn export(
    game: &Timeline<Backgammon>,
    names: &Names,
    extension: &str,
) -> Result<String, Refusal> {
    let games = games::of(game)?;
    let names = [0, 1].map(|seat| names[PlayerId::new(seat)].as_str());
    Ok(if extension == "sgf" { sgf::write(&games, names) } else { mat::write(&games, names) })
}

fn at_line(line: usize, cause: impl Display) -> Refusal {
    Refusal::new(format!("line {line}: {cause}"))
}

/// A game that begins at `start`, with the options that it calls for.
fn timeline_from(start: &Backgammon) -> Timeline<Backgammon> {
    let settings = start.score.settings();
    let setup = Setup::resolve(&Backgammon::about(), &Backgammon::options(), 2, &settings);
    let setup = setup.and_then(|setup| match Backgammon::start(&setup) == *start {
        true => Ok(setup),
        false => setup.starting_at::<Backgammon>(&xgid::write_start(start)),
    });
    Timeline::new(setup.expect("a checked position fits its own options"), 0)
}
