//! A whole list of moves, from a file, the clipboard or a flag: its heading, title, position and notation.

use crate::list_result::ListResult;
use crate::list_title::{MAX_TITLE_BYTES, MAX_TITLE_LINES, is_title, suggest_a_comment, titles};
use crate::move_list::{is_gap, is_separator, lines_of_moves, numbered_lines};
use crate::notation::Parse;
use crate::text::{list, quoted};
use crate::{Game, MoveError, Notation, SetupError, Timeline};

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
    /// The name of another in which the list reads as far, but as other moves.
    pub rival: Option<&'static str>,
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
    /// The position at which it begins is refused.
    #[error("line {line}: {error}")]
    Position {
        /// The line, from 1.
        line: usize,
        /// The position and the rule that it breaks.
        error: SetupError,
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
        let implied =
            self.position::<G>().and_then(|(_, text)| G::setup_in(text)).unwrap_or_default().1;
        [G::settings_in(self.text), implied, self.settings.clone()].concat()
    }

    /// The number of players that it has as a list of `G`: by its heading, or else by its position.
    pub fn players_for<G: Game>(&self) -> Option<usize> {
        self.players.or_else(|| Some(G::setup_in(self.position::<G>()?.1)?.0))
    }

    /// The position that stands above the moves, with its line.
    fn position<G: Game>(&self) -> Option<(usize, &'a str)> {
        let starts = lines_of_moves(self.text).take(MAX_TITLE_LINES + 1);
        let mut starts = starts
            .filter_map(|(line, text)| Some((line, text.split(';').next()?.trim_matches(is_gap))));
        starts.find(|&(_, text)| text.len() <= MAX_TITLE_BYTES && G::setup_in(text).is_some())
    }

    /// Starts `game` anew at the list's position, if it has one. Returns the list without that.
    fn start<G: Game>(
        &self,
        game: &mut Timeline<G>,
        notes: &mut Vec<String>,
    ) -> Result<Option<String>, ListError> {
        let mut above = lines_of_moves(self.text);
        let is_at_the_top = |&(line, _): &(usize, _)| {
            game.ply() == 0
                && above
                    .find(|&(own, text)| own == line || !is_title(game, text, G::parse))
                    .is_some_and(|it| it.0 == line)
        };
        let Some((line, text)) = self.position::<G>().filter(is_at_the_top) else {
            return Ok(None);
        };
        let setup = game.setup().clone().starting_at::<G>(text);
        let setup = setup.map_err(|error| ListError::Position { line, error })?;
        let letters = |text: &str| {
            let mut letters: Vec<_> =
                text.to_lowercase().chars().filter(|c| c.is_alphanumeric()).collect();
            letters.sort_unstable();
            letters
        };
        let read = setup.position().filter(|read| letters(read) != letters(text));
        notes.extend(read.map(|read| format!("line {line} is read as the position {read}")));
        *game = Timeline::new(setup, game.seed());
        let rest = numbered_lines(self.text)
            .map(|(own, all)| all.replacen(text, "", usize::from(own == line)) + "\n");
        Ok(Some(rest.collect()))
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

    /// Plays the list, and returns a note for each line that was skipped or changed.
    pub fn play<G: Game>(&self, game: &mut Timeline<G>) -> Result<Vec<String>, ListError> {
        let mut notes = Vec::new();
        let rest = self.start(game, &mut notes)?;
        let (text, start) = (rest.as_deref().unwrap_or(self.text), game.clone());
        let error = match play_in(text, game, self.parser::<G>()?) {
            Ok(more) => return Ok([notes, more].concat()),
            Err(error) => error,
        };
        let reading = |other: Notation<G>| {
            let mut game = start.clone();
            let reach = play_in(text, &mut game, other.parse)
                .err()
                .map_or(usize::MAX, |error| error.number);
            (reach, game.moves().to_vec(), (other.name, other.meaning))
        };
        let readings: Vec<_> = G::other_notations().into_iter().map(reading).collect();
        let furthest = readings.iter().rev().max_by_key(|it| it.0).filter(|it| it.0 > error.number);
        let better = furthest.map(|&(reach, ref moves, (name, meaning))| {
            let rival = readings.iter().find(|it| it.0 == reach && it.1 != *moves).map(|it| it.2.0);
            BetterNotation { name, meaning, rival }
        });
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
}

fn play_in<G: Game>(
    text: &str,
    game: &mut Timeline<G>,
    parse: Parse<G>,
) -> Result<Vec<String>, MoveError> {
    let expanded = game.position().expand_shorthand(text);
    let (lines, start) = (lines_of_moves(expanded.as_deref().unwrap_or(text)), game.ply());
    let titles = titles(game, lines.clone(), parse)?;
    let note = |&(line, title): &(usize, &str)| {
        format!("line {line} is skipped as a title: {}", quoted(title))
    };
    let mut notes: Vec<String> = titles.iter().map(note).collect();
    let mut moves = lines.skip(titles.len());
    let Err(mut error) = game.play_lines(moves.clone(), parse) else { return Ok(notes) };
    let is_last = moves.clone().last().is_some_and(|(line, text)| {
        line == error.line
            && text.strip_suffix(&error.text).is_some_and(|before| !before.contains(&error.text))
    });
    if let Some(result) = ListResult::read(&error.text).filter(|_| is_last) {
        let is_shown =
            result.apply(game).map_err(|reason| MoveError { reason, ..error.clone() })?;
        let unshown =
            format!("line {}: the moves end before the draw, so the game is left open", error.line);
        notes.extend((!is_shown).then_some(unshown));
        return Ok(notes);
    }
    let first = moves.next().map_or("", |(_, line)| line);
    if game.ply() == start && moves.next().is_some() && game.read(&error.text, parse).is_err() {
        suggest_a_comment(&mut error, first);
    }
    Err(error)
}
