//! A review for people.

use std::io::{self, Write};

use parlour_game_core::text::count;
use parlour_game_core::{PerPlayer, PlayerId};
use parlour_game_runner::{Judgement, accounts};

use super::Reviewed;

pub(super) fn write(reviewed: &Reviewed, out: &mut impl Write) -> io::Result<()> {
    let Reviewed { game, names, turns } = reviewed;
    for turn in turns {
        writeln!(out, "{}", move_line(reviewed, turn))?;
    }
    for (player, account) in accounts(&**game, turns).iter().flat_map(PerPlayer::iter) {
        writeln!(out, "{} {}", names[player], account.in_words())?;
    }
    for (player, performance) in
        PlayerId::all(game.players()).zip(reviewed.performances().unwrap_or_default())
    {
        writeln!(out, "{}: {}", names[player], performance.in_words())?;
    }
    writeln!(
        out,
        "{} in {}",
        count(reviewed.mistakes().count(), "mistake"),
        count(turns.len(), "choice")
    )
}

/// The line for one `file` of a folder.
pub(super) fn summary(file: &str, reviewed: &Reviewed) -> String {
    let (performances, scores) = (reviewed.performances(), reviewed.game.position().scores());
    let part = |player: PlayerId| {
        let mistakes =
            count(reviewed.mistakes().filter(|it| it.player == player).count(), "mistake");
        let score = scores.map_or(String::new(), |scores| format!(" {}", scores[player]));
        let performance = performances
            .as_ref()
            .map_or(String::new(), |all| all[player.index()].in_words() + ", ");
        format!("{}{score}: {performance}{mistakes}", reviewed.names[player])
    };
    format!(
        "{file}  {}",
        Vec::from_iter(PlayerId::all(reviewed.game.players()).map(part)).join("  |  ")
    )
}

fn move_line(Reviewed { game, names, .. }: &Reviewed, mv: &Judgement) -> String {
    let written = |turn: &[String]| game.presentation().turn_text(mv.ply, turn);
    let [best, worth] = mv.worths().map(|worth| mv.precision().write(worth));
    let (name, turn) = (&names[mv.player], &mv.chosen().turn);
    let played = game.presentation().turn_record(mv.ply, turn, names);
    let played = played.unwrap_or_else(|| format!("{name}: {}", written(turn)));
    let width = name.chars().count() + if mv.decision.is_some() { 28 } else { 20 };
    let mut line = format!("{:>4}. {played:<width$} {worth:>6}", mv.ply + 1);
    if mv.severity > 0.0 {
        line += &format!("  best {} {best}", written(&mv.best().turn));
        line.extend(mv.mistake().map(|mistake| format!("  {}", mistake.name())));
    }
    let verdict = mv
        .decision
        .as_ref()
        .filter(|it| !it.is_trivial || mv.severity > 0.0)
        .and_then(|it| it.verdict.as_ref());
    line.extend(verdict.map(|verdict| format!("  ({})", verdict.words)));
    line
}
