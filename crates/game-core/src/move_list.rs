//! Reading moves as people write them: `1. e2 e8  2. E3H  # a comment`.

use crate::text::quoted;
use crate::{Actor, Game, Refusal, Timeline};

/// The most words that one move may have.
const MAX_WORDS: usize = 8;

/// A move that could not be played: `move 7 "e3h": it crosses the fence e3v`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {number} {}: {reason}", quoted(text))]
#[non_exhaustive]
pub struct MoveError {
    /// The move's place in the game, from 1, chance included.
    pub number: usize,
    /// The line of the list that holds it, from 1.
    pub line: usize,
    /// The move as it was written.
    pub text: String,
    /// The rule that it breaks.
    pub reason: Refusal,
}

impl<G: Game> Timeline<G> {
    /// Plays one written move, in any letter case and spacing.
    pub fn play_text(&mut self, text: &str) -> Result<G::Move, Refusal> {
        let mv = self.read(text)?;
        self.play(mv).map(|()| mv)
    }

    /// Plays a list of moves, up to the first that is refused.
    ///
    /// `;` and line ends always separate moves. Commas and spaces do where the words after
    /// them are no part of the move before. Move numbers and `#` comments are skipped.
    pub fn play_list(&mut self, list: &str) -> Result<(), MoveError> {
        let list = list.replace("\r\n", "\n");
        for (index, line) in list.trim_start_matches('\u{feff}').split(['\n', '\r']).enumerate() {
            let before_comment = line.split('#').next().unwrap_or_default();
            for run in before_comment.split(';') {
                self.play_run(run).map_err(|(text, reason)| MoveError {
                    number: self.ply() + 1,
                    line: index + 1,
                    text: text.into(),
                    reason,
                })?;
            }
        }
        Ok(())
    }

    fn read(&self, text: &str) -> Result<G::Move, Refusal> {
        self.check_not_over()?;
        let words: Vec<&str> = text.split_whitespace().collect();
        self.position().parse(&words.join(" ").to_lowercase())
    }

    /// Plays moves that only commas and spaces separate, each time the longest that reads.
    fn play_run<'a>(&mut self, mut run: &'a str) -> Result<(), (&'a str, Refusal)> {
        loop {
            run = skip_move_number(run.trim_start_matches(is_gap));
            if run.is_empty() {
                return Ok(());
            }
            let ends: Vec<usize> = word_ends(run).take(MAX_WORDS).collect();
            let readable = ends.iter().rev().find(|&&end| self.read(&run[..end]).is_ok());
            let end = *readable.unwrap_or_else(|| &ends[self.words_meant(run).min(ends.len()) - 1]);
            let text = &run[..end];
            self.play_text(text).map_err(|reason| (text, self.mention_chance(reason)))?;
            run = &run[end..];
        }
    }

    /// How many words an unreadable move was probably meant to have, judged by the legal ones.
    fn words_meant(&self, run: &str) -> usize {
        let first_word = |text: &str| text.split(is_gap).next().map(str::to_lowercase);
        let position = self.position();
        let legal: Vec<String> = position.moves().iter().map(|&mv| position.notation(mv)).collect();
        let words = |text: &String| word_ends(text).count();
        let alike =
            legal.iter().filter(|text| first_word(text) == first_word(run)).map(words).max();
        let all_single = legal.iter().all(|text| words(text) == 1);
        alike.unwrap_or(if all_single { 1 } else { MAX_WORDS })
    }

    fn mention_chance(&self, reason: Refusal) -> Refusal {
        let position = self.position();
        match position.moves().first() {
            Some(&example) if self.actor() == Actor::Chance => Refusal::new(format!(
                "{reason} (chance acts here: the list must name its outcome, such as \"{}\")",
                position.notation(example)
            )),
            _ => reason,
        }
    }
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || c == ','
}

/// Where each word of `text` ends, in bytes.
fn word_ends(text: &str) -> impl Iterator<Item = usize> {
    text.char_indices()
        .filter(|&(_, c)| !is_gap(c))
        .map(|(start, c)| start + c.len_utf8())
        .filter(|&end| text[end..].chars().next().is_none_or(is_gap))
}

/// Skips `12.`, `12...` or `12)`, and the gap after it.
fn skip_move_number(text: &str) -> &str {
    let after_digits = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let after_mark = after_digits.trim_start_matches(['.', ')']);
    let is_numbered = after_digits.len() < text.len() && after_mark.len() < after_digits.len();
    if is_numbered { after_mark.trim_start_matches(is_gap) } else { text }
}
