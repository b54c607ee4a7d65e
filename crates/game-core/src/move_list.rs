//! Reading moves as people write them: `1. e2 e8  2. E3H  # a comment`.

use crate::notation::Parse;
use crate::text::quoted;
use crate::{Actor, Game, Refusal, Timeline};

/// The most words that one move may have.
pub(crate) const MAX_WORDS: usize = 8;

/// The longest text of one move. A longer one is refused unread, which keeps a huge list quick to refuse.
const MAX_MOVE_BYTES: usize = 500;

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
        let mv = self.read(text, G::parse)?;
        self.play(mv).map(|()| mv)
    }

    /// Likewise for a move of a record, which [may be a concession](Self::replay).
    pub fn replay_text(&mut self, text: &str) -> Result<G::Move, Refusal> {
        let mv = self.read(text, G::parse)?;
        self.replay(mv).map(|()| mv)
    }

    /// Replays a list of moves, up to the first that is refused.
    ///
    /// `;` and line ends always separate moves. Commas and spaces do where the words after
    /// them are no part of the move before. Move numbers, marks such as `!?` and `#` comments are skipped.
    pub fn play_list(&mut self, list: &str) -> Result<(), MoveError> {
        let expanded = self.position().expand_shorthand(list);
        self.play_lines(lines_of_moves(expanded.as_deref().unwrap_or(list)), G::parse)
    }

    pub(crate) fn play_lines<'a>(
        &mut self,
        lines: impl Iterator<Item = (usize, &'a str)>,
        parse: Parse<G>,
    ) -> Result<(), MoveError> {
        for (line, text) in lines {
            for run in self.skip_bare_number(text).split(';') {
                self.play_run(run, parse).map_err(|(text, reason)| MoveError {
                    number: self.ply() + 1,
                    line,
                    text: text.into(),
                    reason,
                })?;
            }
        }
        Ok(())
    }

    pub(crate) fn read(&self, text: &str, parse: Parse<G>) -> Result<G::Move, Refusal> {
        self.check_not_over()?;
        let words: Vec<&str> = text.split_whitespace().take(MAX_MOVE_BYTES).collect();
        if words.iter().map(|word| word.len() + 1).sum::<usize>() > MAX_MOVE_BYTES + 1 {
            return Err(Refusal::new(format!("a move has at most {MAX_MOVE_BYTES} bytes")));
        }
        let text = words.join(" ").to_lowercase();
        parse(self.position(), &text).or_else(|refusal| {
            match text.trim_end_matches(['!', '?']).trim_end() {
                bare if bare.is_empty() || bare == text => Err(refusal),
                bare => parse(self.position(), bare).map_err(|_| refusal),
            }
        })
    }

    /// Plays moves that only commas and spaces separate, each time the longest that reads.
    fn play_run<'a>(
        &mut self,
        mut run: &'a str,
        parse: Parse<G>,
    ) -> Result<(), (&'a str, Refusal)> {
        loop {
            let numbered = run.trim_start_matches(is_gap);
            run = skip_move_number(numbered);
            if run.is_empty() {
                let (digits, _) = split_digits(numbered);
                if digits.is_empty() || self.read(digits, parse).is_err() {
                    return Ok(());
                }
                let reason = "it may be a move or a move's number; write a move without the mark";
                return Err((numbered.trim_end_matches(is_gap), Refusal::new(reason)));
            }
            let ends: Vec<usize> = word_ends(run).take(MAX_WORDS).collect();
            let readable = ends.iter().rev().find(|&&end| self.read(&run[..end], parse).is_ok());
            let end = *readable.unwrap_or_else(|| &ends[self.words_meant(run).min(ends.len()) - 1]);
            let text = &run[..end];
            let played = self.read(text, parse).and_then(|mv| self.replay(mv));
            played.map_err(|reason| (text, self.mention_chance(reason)))?;
            run = &run[end..];
        }
    }

    /// Skips a number without a mark before a line's moves, unless a move could begin like that.
    fn skip_bare_number<'a>(&self, line: &'a str) -> &'a str {
        let (digits, rest) = split_digits(line);
        // Listing the legal moves is slow, so a file of nothing but numbers must not get that far.
        let is_bare = !digits.is_empty()
            && rest.starts_with(is_separator)
            && rest.contains(char::is_alphabetic)
            && self.legal_notations().iter().all(|mv| split_digits(mv).0.is_empty());
        if is_bare { rest } else { line }
    }

    pub(crate) fn legal_notations(&self) -> Vec<String> {
        let position = self.position();
        position.moves().into_iter().map(|mv| position.notation(mv).to_lowercase()).collect()
    }

    /// How many words an unreadable move was probably meant to have, judged by the legal ones.
    fn words_meant(&self, run: &str) -> usize {
        let first_word = |text: &str| text.split(is_gap).next().map(str::to_lowercase);
        let legal = self.legal_notations();
        let words = |text: &String| word_ends(text).count();
        let typed = first_word(run);
        let alike = legal.iter().filter(|text| first_word(text) == typed).map(words).max();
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

/// Each line with its number, whichever system wrote the line ends.
pub fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..).zip(text.lines().flat_map(|line| line.split(['\r', '\u{85}', '\u{2028}', '\u{2029}'])))
}

/// The numbered lines that hold more than separators and a comment, without the comment.
pub fn lines_of_moves(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let bare = |(number, line): (usize, _)| {
        let before_comment = str::split(line, '#').next().unwrap_or_default();
        (number, before_comment.trim_matches(is_separator))
    };
    numbered_lines(text).map(bare).filter(|(_, line)| !line.is_empty())
}

pub(crate) fn is_separator(c: char) -> bool {
    is_gap(c) || c == ';'
}

/// Spreadsheets and chats add quotes, and web pages and joined files add spaces of no width.
pub(crate) fn is_gap(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | '"' | '`' | '“' | '”' | '\u{200b}' | '\u{feff}')
}

/// Where each word of `text` ends, in bytes.
fn word_ends(text: &str) -> impl Iterator<Item = usize> {
    text.char_indices()
        .filter(|&(_, c)| !is_gap(c))
        .map(|(start, c)| start + c.len_utf8())
        .filter(|&end| text[end..].chars().next().is_none_or(is_gap))
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

/// Skips `12.`, `12...`, `12:` or `12)`, and the gap after it.
pub(crate) fn skip_move_number(text: &str) -> &str {
    let is_mark = |c| matches!(c, '.' | '…' | ')' | ':');
    match split_digits(text) {
        (digits, rest) if !digits.is_empty() && rest.starts_with(is_mark) => {
            rest.trim_start_matches(|c| is_mark(c) || is_gap(c))
        }
        _ => text,
    }
}
