//! Saved games: readable JSON that names every move, so it outlives any change of layout.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::internal::OptionValue;
use crate::internal::clock::Timestamp;
use crate::text::{printable, quoted};
use crate::{Game, MoveError, Names, PlayerId, Setup, SetupError, Timeline};

/// The version of the format that is written.
const FORMAT: u32 = 1;

/// Who sits in a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Seat {
    /// What the player is called.
    pub name: String,
    /// The name of the computer player, or `None` for a person.
    pub ai: Option<String>,
}

impl Seat {
    /// A person.
    pub fn human(name: impl Into<String>) -> Self {
        Self { name: name.into(), ai: None }
    }

    /// A computer player.
    pub fn ai(name: impl Into<String>, ai: impl Into<String>) -> Self {
        Self { name: name.into(), ai: Some(ai.into()) }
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
}

impl Details {
    /// The details of a game that begins now.
    pub fn new(seats: Vec<Seat>) -> Self {
        Self { seats, started: Timestamp::now(), hints_used: false, undo_used: false }
    }

    /// Seats for people with the default names.
    pub fn unnamed(players: usize) -> Self {
        Self::new(PlayerId::all(players).map(|player| Seat::human(player.to_string())).collect())
    }

    /// The players' names, safe to print.
    pub fn names(&self) -> Names {
        Names::new(self.seats.iter().map(|seat| &seat.name))
    }
}

/// How a saved game ended. Players are numbered from 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SavedResult {
    /// Who won; nobody after a draw.
    pub winners: Vec<usize>,
    /// Each player's share of the win.
    pub payoffs: Vec<f32>,
    /// Who resigned, if anyone.
    pub resigned: Option<usize>,
}

/// A game as it is stored.
///
/// ```
/// # use parlour_game_core::{internal::example::Nim, *};
/// let mut game = Timeline::<Nim>::new(Setup::standard::<Nim>(), 0);
/// game.play(2)?;
/// let json = SavedGame::of(&game, &Details::unnamed(2)).to_json();
/// assert_eq!(SavedGame::from_json(&json)?.replay::<Nim>()?.position(), game.position());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SavedGame {
    format: u32,
    /// The game's id.
    pub game: String,
    /// The version of the rules that the moves follow.
    pub rules_version: u32,
    /// The value of every option.
    pub options: BTreeMap<String, OptionValue>,
    /// Who plays, in seat order.
    pub seats: Vec<Seat>,
    /// The seed of the game's luck. A string, as many JSON readers round large numbers.
    pub seed: String,
    /// When the game began.
    pub started: Timestamp,
    /// When it was last saved.
    pub updated: Timestamp,
    /// How it ended, if it has.
    pub result: Option<SavedResult>,
    /// Whether anyone asked for a hint.
    pub hints_used: bool,
    /// Whether anyone took a move back.
    pub undo_used: bool,
    /// Every move in the game's notation, chance included.
    pub moves: Vec<String>,
}

/// Why a saved game cannot be opened.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SaveError {
    /// The text is not a saved game.
    #[error("it is not a saved game that Parlour can read: {0}")]
    Damaged(String),
    /// The format or the rules are newer than this program's.
    #[error("it was saved by a newer Parlour ({0}); upgrade to open it")]
    Newer(String),
    /// It is a game of another kind than the one asked for.
    #[error("it is a game of {}, not of {wanted}", quoted(found))]
    OtherGame {
        /// The id in the file.
        found: String,
        /// The id or ids that would have served.
        wanted: String,
    },
    /// Its player count or options are not allowed.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// One of its moves breaks the rules.
    #[error(transparent)]
    Move(#[from] MoveError),
}

impl SavedGame {
    /// The record of `timeline` up to its current move.
    pub fn of<G: Game>(timeline: &Timeline<G>, details: &Details) -> Self {
        let notation = |(ply, &mv)| timeline.position_at(ply).notation(mv);
        Self {
            format: FORMAT,
            game: G::about().id.into(),
            rules_version: timeline.setup().rules_version(),
            options: timeline.setup().values().clone(),
            seats: details.seats.clone(),
            seed: timeline.seed().to_string(),
            started: details.started,
            updated: Timestamp::now(),
            result: timeline.outcome().map(|outcome| SavedResult {
                winners: outcome.winners().iter().map(PlayerId::number).collect(),
                payoffs: outcome.payoffs().values().to_vec(),
                resigned: timeline.resigned().map(PlayerId::number),
            }),
            hints_used: details.hints_used,
            undo_used: details.undo_used,
            moves: timeline.moves().iter().enumerate().map(notation).collect(),
        }
    }

    /// Whether `text` is meant as a saved game rather than as a list of moves.
    pub fn is_meant_by(text: &str) -> bool {
        text.trim_start_matches('\u{feff}').trim_start().starts_with('{')
    }

    /// Reads the JSON. The moves are checked later, by [`replay`](Self::replay).
    pub fn from_json(json: &str) -> Result<Self, SaveError> {
        #[derive(Deserialize)]
        struct Version {
            format: u32,
        }
        let json = json.trim_start_matches('\u{feff}');
        let damaged = |error: serde_json::Error| {
            let cause: String = error.to_string().chars().take(200).collect();
            SaveError::Damaged(printable(&cause))
        };
        // The version comes first, as a newer format may differ in everything else.
        match serde_json::from_str::<Version>(json).map_err(damaged)?.format {
            FORMAT => serde_json::from_str(json).map_err(damaged),
            0 => Err(SaveError::Damaged("there is no format 0".into())),
            newer => Err(SaveError::Newer(format!("format {newer}"))),
        }
    }

    /// The text of the file.
    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("strings and numbers always serialize") + "\n"
    }

    /// What it holds besides the play itself.
    pub fn details(&self) -> Details {
        let Self { started, hints_used, undo_used, .. } = *self;
        Details { seats: self.seats.clone(), started, hints_used, undo_used }
    }

    /// Plays the moves again, checking each.
    pub fn replay<G: Game>(&self) -> Result<Timeline<G>, SaveError> {
        let seed = self.seed.trim().parse().map_err(|_| {
            SaveError::Damaged(format!("the seed {} is not a whole number", quoted(&self.seed)))
        })?;
        let mut timeline = Timeline::new(self.setup::<G>()?, seed);
        for (index, text) in self.moves.iter().enumerate() {
            timeline.play_text(text).map_err(|reason| MoveError {
                number: index + 1,
                line: 1,
                text: text.clone(),
                reason,
            })?;
        }
        if let Some(number) = self.result.as_ref().and_then(|result| result.resigned) {
            let player = PlayerId::all(self.seats.len()).find(|player| player.number() == number);
            if player.is_none_or(|player| timeline.resign(player).is_err()) {
                return Err(SaveError::Damaged(format!("player {number} cannot have resigned")));
            }
        }
        Ok(timeline)
    }

    fn setup<G: Game>(&self) -> Result<Setup, SaveError> {
        let about = G::about();
        if self.game != about.id {
            return Err(SaveError::OtherGame { found: self.game.clone(), wanted: about.id.into() });
        }
        if self.rules_version > about.rules_version {
            return Err(SaveError::Newer(format!("rules version {}", self.rules_version)));
        }
        let settings: Vec<_> =
            self.options.iter().map(|(key, value)| (key, value.to_string())).collect();
        let setup = Setup::resolve(&about, &G::options(), self.seats.len(), &settings)?;
        Ok(setup.under_rules(self.rules_version))
    }
}
