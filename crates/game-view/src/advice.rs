//! What the computer suggests, as a view presents it.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Item, Panel, Scene};

/// A suggested turn, as a view presents it. A reason, plan or risk that the
/// [alternative](crate::Context::alternative) has too is left out, since it cannot be why one is better.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Advice<E> {
    /// What the turn achieves, computed from the position: "adds 4 steps to their way".
    pub reason: String,
    /// The turn drawn on the board.
    pub overlay: Scene<E>,
    /// What to do after it: "go on to Galway".
    pub plan: String,
    /// What may go wrong: "Bob can outbid you". If this is empty, the expected reply is told.
    pub risk: String,
    /// A whole sentence on the position, which is shown even if it holds for every turn.
    pub note: String,
}

impl<E> Advice<E> {
    /// Advice with nothing drawn yet.
    pub fn because(reason: impl Into<String>) -> Self {
        let (plan, risk, note) = Default::default();
        Self { reason: reason.into(), overlay: Scene::new(), plan, risk, note }
    }

    /// Paints `item` over the board.
    pub fn show(mut self, item: impl Into<Item<E>>) -> Self {
        self.overlay.add(item);
        self
    }

    /// Says what to do after the turn.
    pub fn plan(self, plan: impl Into<String>) -> Self {
        Self { plan: plan.into(), ..self }
    }

    /// Says what may go wrong.
    pub fn risk(self, risk: impl Into<String>) -> Self {
        Self { risk: risk.into(), ..self }
    }

    /// Adds a sentence on the position.
    pub fn note(self, note: impl Into<String>) -> Self {
        Self { note: note.into(), ..self }
    }
}

/// Something that can be counted at the end of a line of play. Advice shows those in which two lines differ.
///
/// ```
/// # use parlour_game_view::Measure;
/// assert_eq!(Measure::count("Your cash", 12).unit("£").to_string(), "£12");
/// assert_eq!(Measure::whether("You are hit", false).bad().to_string(), "no");
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Measure {
    /// What is counted, said to the player: "Your steps to go".
    pub label: String,
    /// The number, or its mean over several lines.
    pub value: f32,
    /// What stands before the number. A yes or no has `None`, and counts as 1 or 0.
    pub unit: Option<String>,
    /// Whether the player would rather have more of it.
    pub is_good: bool,
}

impl Measure {
    /// A number.
    pub fn count(label: impl Into<String>, value: impl Into<f64>) -> Self {
        Self {
            label: label.into(),
            value: value.into() as f32,
            unit: Some(String::new()),
            is_good: true,
        }
    }

    /// A yes or no. Over several lines it becomes a chance.
    pub fn whether(label: impl Into<String>, is_so: bool) -> Self {
        Self { label: label.into(), value: is_so.into(), unit: None, is_good: true }
    }

    /// Says that the player would rather have less of it.
    pub fn bad(self) -> Self {
        Self { is_good: false, ..self }
    }

    /// Puts a sign such as `£` before the number.
    pub fn unit(self, unit: &str) -> Self {
        Self { unit: Some(unit.into()), ..self }
    }
}

impl fmt::Display for Measure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tenths = (self.value * 10.0).round();
        match (&self.unit, self.value) {
            (None, 0.0) => f.write_str("no"),
            (None, 1.0) => f.write_str("yes"),
            (None, share) => write!(f, "{:.0}%", 100.0 * share),
            (Some(unit), _) => {
                let sign = if tenths < 0.0 { "–" } else { "" };
                // Money is written with two places, or none.
                let places =
                    usize::from(tenths % 10.0 != 0.0) * if unit.is_empty() { 1 } else { 2 };
                write!(f, "{sign}{unit}{:.places$}", tenths.abs() / 10.0)
            }
        }
    }
}

/// The figures by which the computer judges a position, for a player who asks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Figures<E> {
    /// Lines and tables. Controls would do nothing here.
    pub panel: Panel<E>,
    /// What they mark on the board.
    pub overlay: Scene<E>,
}

impl<E> Figures<E> {
    /// Figures from their parts.
    pub fn new(panel: Panel<E>, overlay: Scene<E>) -> Self {
        Self { panel, overlay }
    }
}
