//! Who plays a game, and what help they had.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use super::Timestamp;
use crate::{Names, PlayerId};

/// The most characters of a name in a file.
const MAX_NAME: usize = 1000;

/// Who sits in a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Seat {
    /// What the player is called.
    #[serde(deserialize_with = "name_within_limit")]
    pub name: String,
    /// The name of the computer player, or `None` for a person.
    pub ai: Option<String>,
}

fn name_within_limit<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    let name = String::deserialize(deserializer)?;
    match name.chars().nth(MAX_NAME) {
        None => Ok(name),
        Some(_) => Err(D::Error::custom(format!("a name has more than {MAX_NAME} characters"))),
    }
}

impl Seat {
    /// A person. A name that no file could hold is shortened.
    pub fn human(name: impl Into<String>) -> Self {
        Self { name: name.into().chars().take(MAX_NAME).collect(), ai: None }
    }

    /// A computer player.
    pub fn ai(name: impl Into<String>, ai: impl Into<String>) -> Self {
        Self { ai: Some(ai.into()), ..Self::human(name) }
    }

    /// Whether a person sits here.
    pub fn is_human(&self) -> bool {
        self.ai.is_none()
    }
}

/// What a saved game holds besides the play itself.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Details {
    /// Who plays, in seat order.
    pub seats: Vec<Seat>,
    /// When the game began.
    pub started: Timestamp,
    /// Whether anyone asked for a hint.
    pub hints_used: bool,
    /// Whether anyone took a move back.
    pub undo_used: bool,
    /// Whether it came to the launcher from elsewhere, so that nobody knows who played it, or how.
    pub imported: bool,
}

impl Details {
    /// The details of a game that begins now.
    pub fn new(seats: Vec<Seat>) -> Self {
        Self {
            seats,
            started: Timestamp::now(),
            hints_used: false,
            undo_used: false,
            imported: false,
        }
    }

    /// Seats for people with the default names.
    pub fn unnamed(players: usize) -> Self {
        Self::named(players, &[])
    }

    /// Seats for people with these `names`, or with the default where one is missing or empty.
    pub fn named(players: usize, names: &[String]) -> Self {
        let name =
            |player: PlayerId| names.get(player.index()).filter(|name| !name.is_empty()).cloned();
        Self::new(
            PlayerId::all(players)
                .map(|it| Seat::human(name(it).unwrap_or(it.to_string())))
                .collect(),
        )
    }

    /// The players' names, safe to print.
    pub fn names(&self) -> Names {
        Names::new(self.seats.iter().map(|seat| &seat.name))
    }
}
