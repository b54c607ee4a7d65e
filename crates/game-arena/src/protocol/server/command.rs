//! Reading a line of the protocol. Words that mean nothing are named and skipped, as UCI asks.

use parlour_game_core::text::{list, quoted};

use super::limits::Limits;

const COMMANDS: [&str; 13] = [
    "uci",
    "ugi",
    "isready",
    "ucinewgame",
    "uginewgame",
    "setoption",
    "position",
    "go",
    "query",
    "stop",
    "ponderhit",
    "debug",
    "quit",
];

pub(super) enum Command {
    IsReady,
    Stop,
    PonderHit,
    Quit,
    /// It takes its turn after the search that is running.
    InTurn(Task),
}

pub(super) enum Task {
    /// It ends with this word.
    Identify(&'static str),
    NewGame,
    SetOption {
        name: String,
        value: String,
    },
    Position {
        written: Option<String>,
        moves: Vec<String>,
    },
    /// A `position` could not be read, so the one that is meant is not known.
    LosePosition,
    Go {
        limits: Limits,
        among: Vec<String>,
    },
    Query(String),
}

impl Command {
    /// `None` for a line that asks for nothing. What is wrong with it goes to `faults`.
    pub(super) fn parse(line: &str, faults: &mut Vec<String>) -> Option<Self> {
        let words: Vec<&str> = line.split_whitespace().collect();
        let unknown = words.iter().take_while(|word| !COMMANDS.contains(word)).count();
        if unknown > 0 {
            faults.push(format!(
                "there is no command {}; the commands are {}",
                quoted(words[0]),
                list(COMMANDS, "and")
            ));
        }
        let owned = |words: &[&str]| words.iter().map(|&word| word.into()).collect();
        let task = match &words[unknown..] {
            ["isready", ..] => return Some(Self::IsReady),
            ["stop", ..] => return Some(Self::Stop),
            ["ponderhit", ..] => return Some(Self::PonderHit),
            ["quit", ..] => return Some(Self::Quit),
            ["uci", ..] => Task::Identify("uciok"),
            ["ugi", ..] => Task::Identify("ugiok"),
            ["ucinewgame" | "uginewgame", ..] => Task::NewGame,
            ["setoption", "name", rest @ ..] if rest.contains(&"value") => {
                let (name, value) = split_at_word(rest, "value");
                Task::SetOption { name: name.join(" "), value: value.join(" ") }
            }
            ["setoption", ..] => {
                faults.push("the form is setoption name NAME value VALUE".into());
                return None;
            }
            ["position", rest @ ..] => match split_at_word(rest, "moves") {
                (["startpos"] | ["fen", "startpos"], moves) => {
                    Task::Position { written: None, moves: owned(moves) }
                }
                (["fen", written @ ..], moves) => {
                    Task::Position { written: Some(written.join(" ")), moves: owned(moves) }
                }
                _ => {
                    faults.push("the form is position startpos or position fen POSITION, and then [moves MOVE...]".into());
                    Task::LosePosition
                }
            },
            ["go", rest @ ..] => {
                let (before, after) = split_at_word(rest, "searchmoves");
                let moves = after.iter().take_while(|word| !Limits::is_keyword(word)).count();
                let limits = Limits::parse(&[before, &after[moves..]].concat(), faults);
                Task::Go { limits, among: owned(&after[..moves]) }
            }
            ["query", question @ ..] => Task::Query(question.join(" ")),
            _ => return None,
        };
        Some(Self::InTurn(task))
    }
}

/// The words before `keyword`, and those after it.
fn split_at_word<'a>(words: &'a [&'a str], keyword: &str) -> (&'a [&'a str], &'a [&'a str]) {
    let at = words.iter().position(|&word| word == keyword);
    at.map_or((words, &[]), |at| (&words[..at], &words[at + 1..]))
}
