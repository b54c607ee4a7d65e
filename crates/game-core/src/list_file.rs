//! A whole list of moves, from a file, the clipboard or a flag: its heading, title and notation.

use crate::move_list::{
    MAX_WORDS, is_gap, is_separator, lines_of_moves, numbered_lines, skip_move_number,
};
use crate::notation::Parse;
use crate::text::{list, quoted};
use crate::{Game, MoveError, Refusal, Timeline};

/// More lines than this above the moves, or longer ones, are no title.
const MAX_TITLE_LINES: usize = 10;
const MAX_TITLE_BYTES: usize = 500;

/// The most options that a heading may set.
const MAX_SETTINGS: usize = 100;

/// A list of moves, with what its heading says: `# game=quoridor players=2 size=9`.
#[derive(Clone, Debug, Default)]
pub struct ListFile<'a> {
    text: &'a str,
    /// The game's id.
    pub game: Option<String>,
    /// The number of players.
    pub players: Option<usize>,
    /// The options that are given.
    pub settings: Vec<(String, String)>,
    /// The name of the [`Notation`](crate::Notation) that it is in, unless that is the game's own.
    pub notation: Option<String>,
}

/// A notation in which a refused list reads further.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BetterNotation {
    /// What to ask for.
    pub name: &'static str,
    /// What it means, as a clause that can follow "if".
    pub meaning: &'static str,
}

/// Why a list of moves cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ListError {
    /// A part of its heading makes no sense.
    #[error("line {line}: {} in the heading {problem}", quoted(part))]
    Heading {
        /// The line, from 1.
        line: usize,
        /// The part.
        part: String,
        /// What is wrong with it.
        problem: &'static str,
    },
    /// The game has no such notation.
    #[error("notation {}: besides its own, this game has {known}", quoted(name))]
    Notation {
        /// The one that was asked for.
        name: String,
        /// Those that there are.
        known: String,
    },
    /// A move is refused.
    #[error("line {}: {error}", error.line)]
    Move {
        /// The move and the rule that it breaks.
        error: MoveError,
        /// What the list may be written in.
        better: Option<BetterNotation>,
    },
}

impl<'a> ListFile<'a> {
    /// Reads the heading: any comments that begin with `game=` or `notation=`.
    pub fn new(text: &'a str) -> Result<Self, ListError> {
        let mut file = Self { text, ..Self::default() };
        for (line, text) in numbered_lines(text) {
            let Some(comment) = text.trim_start_matches(is_gap).strip_prefix('#') else { continue };
            let comment = comment.trim().to_lowercase();
            if comment.starts_with("game=") || comment.starts_with("notation=") {
                for part in comment.split(is_separator).filter(|part| !part.is_empty()) {
                    let error = |problem| ListError::Heading { line, part: part.into(), problem };
                    file.take(part).map_err(error)?;
                }
            }
        }
        Ok(file)
    }

    /// The options that it sets as a list of `G`: in that game's own way, and then by its heading.
    pub fn settings_for<G: Game>(&self) -> Vec<(String, String)> {
        [G::settings_in(self.text), self.settings.clone()].concat()
    }

    fn take(&mut self, part: &str) -> Result<(), &'static str> {
        let is_repeated = match part.split_once('=').ok_or("is not key=value")? {
            ("game", id) => self.game.replace(id.into()).is_some(),
            ("notation", name) => self.notation.replace(name.into()).is_some(),
            ("players", count) => self
                .players
                .replace(count.parse().map_err(|_| "is no number of players")?)
                .is_some(),
            _ if self.settings.len() == MAX_SETTINGS => return Err("is one option too many"),
            (key, value) => {
                self.settings.push((key.into(), value.into()));
                self.settings.iter().filter(|setting| setting.0 == key).count() > 1
            }
        };
        if is_repeated { Err("is given a second time, but a list holds one game") } else { Ok(()) }
    }

    /// Plays the list, and returns a note for each line that was skipped as a title.
    pub fn play<G: Game>(&self, game: &mut Timeline<G>) -> Result<Vec<String>, ListError> {
        let start = game.clone();
        let error = match self.play_in(game, self.parser::<G>()?) {
            Ok(notes) => return Ok(notes),
            Err(error) => error,
        };
        let reaches = G::other_notations().into_iter().map(|other| {
            let refused = self.play_in(&mut start.clone(), other.parse).err();
            let reach = refused.map_or(usize::MAX, |error| error.number);
            (reach, BetterNotation { name: other.name, meaning: other.meaning })
        });
        let furthest = reaches.rev().max_by_key(|&(reach, _)| reach);
        let better = furthest.filter(|&(reach, _)| reach > error.number).map(|(_, better)| better);
        Err(ListError::Move { error, better })
    }

    fn parser<G: Game>(&self) -> Result<Parse<G>, ListError> {
        let Some(name) = &self.notation else { return Ok(G::parse) };
        let others = G::other_notations();
        let found = others.iter().find(|other| other.name.eq_ignore_ascii_case(name));
        found.map(|found| found.parse).ok_or_else(|| ListError::Notation {
            name: name.clone(),
            known: match &others[..] {
                [] => "none".into(),
                others => list(others.iter().map(|other| other.name), "and"),
            },
        })
    }

    fn play_in<G: Game>(
        &self,
        game: &mut Timeline<G>,
        parse: Parse<G>,
    ) -> Result<Vec<String>, MoveError> {
        let expanded = game.position().expand_shorthand(self.text);
        let (lines, start) = (lines_of_moves(expanded.as_deref().unwrap_or(self.text)), game.ply());
        let mut titles: Vec<_> = (lines.clone().take(MAX_TITLE_LINES + 1))
            .take_while(|(_, line)| is_title(game, line, parse))
            .collect();
        // With no moves below them they are no title, and the first gets the error.
        if titles.len() > MAX_TITLE_LINES || lines.clone().nth(titles.len()).is_none() {
            titles.clear();
        }
        let moves = lines.skip(titles.len());
        game.play_lines(moves.clone(), parse).map_err(|mut error| {
            let is_at_the_top = game.ply() == start && moves.clone().nth(1).is_some();
            if is_at_the_top && is_a_word(&error.text) && game.read(&error.text, parse).is_err() {
                error.reason = Refusal::new(format!("{}; put # before a title", error.reason));
            }
            error
        })?;
        let note = |(line, title)| format!("line {line} is skipped as a title: {}", quoted(title));
        Ok(titles.into_iter().map(note).collect())
    }
}

fn is_a_word(text: &str) -> bool {
    text.contains(char::is_alphabetic) && !text.contains(char::is_numeric)
}

/// Words, or a rule under them, with no move among them and nothing like a mistyped one.
fn is_title<G: Game>(game: &Timeline<G>, line: &str, parse: Parse<G>) -> bool {
    if line.len() > MAX_TITLE_BYTES {
        return false;
    }
    let line = line.to_lowercase();
    let words: Vec<&str> =
        line.split(is_separator).map(skip_move_number).filter(|word| !word.is_empty()).collect();
    let is_a_move = |run: &[&str]| game.read(&run.join(" "), parse).is_ok();
    let is_much_like = |mv: &String| {
        let own: Vec<&str> = mv.split(' ').collect();
        let shares_a_word = own.iter().zip(&words).any(|(own, word)| own == word);
        own.first() == words.first() || own.len() == words.len() && shares_a_word
    };
    (words.iter().any(|word| is_a_word(word)) || !line.contains(char::is_alphanumeric))
        && !(1..=MAX_WORDS).any(|length| words.windows(length).any(is_a_move))
        && !game.legal_notations().iter().any(is_much_like)
}
