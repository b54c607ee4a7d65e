//! Reading a line of the protocol.

use anyhow::{Result, bail};
use parlour_game_core::text::quoted;

use super::limits::Limits;

pub(super) enum Command {
    IsReady,
    Stop,
    Quit,
    /// It takes its turn after the search that is running.
    InTurn(Task),
}

pub(super) enum Task {
    Identify,
    NewGame,
    SetOption { name: String, value: String },
    Position(Vec<String>),
    Go { limits: Limits, among: Vec<String> },
}

impl Command {
    /// `None` for a line that asks for nothing.
    pub(super) fn parse(line: &str) -> Result<Option<Self>> {
        let words: Vec<&str> = line.split_whitespace().collect();
        let owned = |words: &[&str]| words.iter().map(|&word| word.into()).collect();
        let task = match &words[..] {
            [] | ["debug", "on" | "off"] => return Ok(None),
            ["isready", ..] => return Ok(Some(Self::IsReady)),
            ["stop", ..] => return Ok(Some(Self::Stop)),
            ["quit", ..] => return Ok(Some(Self::Quit)),
            ["uci", ..] => Task::Identify,
            ["ucinewgame", ..] => Task::NewGame,
            ["setoption", "name", rest @ ..] if rest.contains(&"value") => {
                let (name, value) = split_at_word(rest, "value");
                Task::SetOption { name: name.join(" "), value: value.join(" ") }
            }
            ["setoption", ..] => bail!("the form is setoption name NAME value VALUE"),
            ["position", "startpos"] => Task::Position(Vec::new()),
            ["position", "startpos", "moves", moves @ ..] => Task::Position(owned(moves)),
            ["position", ..] => bail!("the form is position startpos [moves MOVE...]"),
            ["go", rest @ ..] => {
                let (before, after) = split_at_word(rest, "searchmoves");
                let moves = after.iter().take_while(|word| !Limits::is_keyword(word)).count();
                let limits = Limits::parse(&[before, &after[moves..]].concat())?;
                Task::Go { limits, among: owned(&after[..moves]) }
            }
            [other, ..] => bail!(
                "there is no command {}; the commands are uci, isready, ucinewgame, setoption, \
                 position, go, stop and quit",
                quoted(other)
            ),
        };
        Ok(Some(Self::InTurn(task)))
    }
}

/// The words before `keyword`, and those after it.
fn split_at_word<'a>(words: &'a [&'a str], keyword: &str) -> (&'a [&'a str], &'a [&'a str]) {
    let at = words.iter().position(|&word| word == keyword);
    at.map_or((words, &[]), |at| (&words[..at], &words[at + 1..]))
}
