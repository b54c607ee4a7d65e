//! Words for the panel and for hover tips, with coloured chips among them.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use crate::Colour;

/// How words are set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Tone {
    /// Ordinary.
    Plain,
    /// Bold.
    Strong,
    /// Greyed.
    Weak,
    /// Something allowed or gained.
    Good,
    /// Something refused or lost.
    Bad,
}

/// A part of a [`Text`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Span<E> {
    /// Words in one tone.
    Words(String, Tone),
    /// A few letters on a coloured tag, which can be hovered if it shows an entity.
    Chip(String, Colour, Option<E>),
    /// A letter on a small certificate, which shows an entity.
    Certificate(String, Colour, E),
    /// A unit such as `£`, and a number that counts up or down when it changes.
    Amount(Cow<'static, str>, i32),
}

/// A line of words and chips. Any string is one.
///
/// ```
/// # use parlour_game_view::{Colour, Text};
/// let line: Text<()> = Text::new().chip("GSW", Colour::hex(0x2f6fd0)).plain(" pays ").amount("£", 4);
/// assert_eq!(line.to_string(), "GSW pays £4");
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Text<E>(Vec<Span<E>>);

impl<E> Default for Text<E> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<E> Text<E> {
    /// No words yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds words in `tone`.
    pub fn words(self, words: impl ToString, tone: Tone) -> Self {
        self.span(Span::Words(words.to_string(), tone))
    }

    /// Adds ordinary words.
    pub fn plain(self, words: impl ToString) -> Self {
        self.words(words, Tone::Plain)
    }

    /// Adds bold words.
    pub fn strong(self, words: impl ToString) -> Self {
        self.words(words, Tone::Strong)
    }

    /// Adds greyed words.
    pub fn weak(self, words: impl ToString) -> Self {
        self.words(words, Tone::Weak)
    }

    /// Adds a coloured tag.
    pub fn chip(self, letters: impl ToString, colour: Colour) -> Self {
        self.span(Span::Chip(letters.to_string(), colour, None))
    }

    /// Adds a coloured tag that shows `entity`.
    pub fn chip_of(self, entity: E, letters: impl ToString, colour: Colour) -> Self {
        self.span(Span::Chip(letters.to_string(), colour, Some(entity)))
    }

    pub(crate) fn certificate(self, entity: E, letter: &str, colour: Colour) -> Self {
        self.span(Span::Certificate(letter.into(), colour, entity))
    }

    /// Adds a number that counts up or down when it changes.
    pub fn amount(self, unit: &'static str, number: i32) -> Self {
        self.span(Span::Amount(unit.into(), number))
    }

    /// Adds all of `other`.
    pub fn then(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }

    /// The same with its words changed by `change`.
    pub fn reworded(mut self, change: impl Fn(&str) -> String) -> Self {
        for span in &mut self.0 {
            if let Span::Words(words, _) = span {
                *words = change(words);
            }
        }
        self
    }

    /// The parts in order.
    pub fn spans(&self) -> &[Span<E>] {
        &self.0
    }

    fn span(mut self, span: Span<E>) -> Self {
        self.0.push(span);
        self
    }

    pub(crate) fn map<F>(self, change: &mut impl FnMut(E) -> F) -> Text<F> {
        let change_span = |span: Span<E>| match span {
            Span::Words(words, tone) => Span::Words(words, tone),
            Span::Chip(text, colour, entity) => Span::Chip(text, colour, entity.map(&mut *change)),
            Span::Certificate(text, colour, entity) => {
                Span::Certificate(text, colour, change(entity))
            }
            Span::Amount(unit, number) => Span::Amount(unit, number),
        };
        Text(self.0.into_iter().map(change_span).collect())
    }
}

impl<E> From<&str> for Text<E> {
    fn from(words: &str) -> Self {
        Self::new().plain(words)
    }
}

impl<E> From<String> for Text<E> {
    fn from(words: String) -> Self {
        Self::new().plain(words)
    }
}

impl<E> std::fmt::Display for Text<E> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.iter().try_for_each(|span| match span {
            Span::Words(text, _) | Span::Chip(text, ..) | Span::Certificate(text, ..) => {
                f.write_str(text)
            }
            Span::Amount(unit, number) => write!(f, "{unit}{number}"),
        })
    }
}
