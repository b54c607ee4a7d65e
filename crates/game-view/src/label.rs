//! Words on the board.

use serde::{Deserialize, Serialize};

use crate::{Colour, Point};

/// Which part of a label lies at its point. It is always centred vertically.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Anchor {
    /// Its left end.
    Left,
    /// Its middle.
    Centre,
    /// Its right end.
    Right,
}

/// One line of text that scales with the board. It is never picked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Label {
    /// The words.
    pub text: String,
    /// Where they are.
    pub at: Point,
    /// Which part of them is there.
    pub anchor: Anchor,
    /// The font size, in board units.
    pub size: f32,
    /// The colour of the letters.
    pub colour: Colour,
    /// Whether the letters are bold.
    pub is_bold: bool,
    /// Whether all letters are equally wide.
    pub is_monospace: bool,
    /// A colour around the letters, which keeps them readable over anything.
    pub halo: Option<Colour>,
}

impl Label {
    /// `text` centred on `at`, in the theme's text colour.
    pub fn new(text: impl ToString, at: Point, size: f32) -> Self {
        let (text, colour) = (text.to_string(), Colour::TEXT);
        Self {
            text,
            at,
            anchor: Anchor::Centre,
            size,
            colour,
            is_bold: false,
            is_monospace: false,
            halo: None,
        }
    }

    /// Changes the colour of the letters.
    pub fn colour(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    /// Changes which part of the text lies at its point.
    pub fn anchor(self, anchor: Anchor) -> Self {
        Self { anchor, ..self }
    }

    /// Makes the letters bold.
    pub fn bold(self) -> Self {
        Self { is_bold: true, ..self }
    }

    /// Makes all letters equally wide.
    pub fn monospace(self) -> Self {
        Self { is_monospace: true, ..self }
    }

    /// Surrounds the letters with `colour`.
    pub fn halo(self, colour: Colour) -> Self {
        Self { halo: Some(colour), ..self }
    }
}
