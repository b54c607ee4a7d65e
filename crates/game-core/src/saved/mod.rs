//! Saved games: readable JSON that names every move, so it outlives any change of layout.

mod details;
pub mod json;
mod timestamp;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::text::quoted;
use crate::{Game, MoveError, OptionValue, Outcome, PlayerId, Setup, SetupError, Timeline};
pub use details::{Details, Seat};
use json::JsonError;
pub use timestamp::Timestamp;

/// The version of the format that is written.
/// A game from a written position has this format, so that a Parlour that knows of none refuses it.
/// Any other game has format 1.
const FORMAT: u32 = 2;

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
    /// The [grade](crate::Sides::grade) of a solitaire or cooperative game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub score: Option<f32>,
}

impl SavedResult {
    fn of<G: Game>(timeline: &Timeline<G>) -> Option<Self> {
        timeline.outcome().map(|outcome| Self {
            winners: outcome.winners().iter().map(PlayerId::number).collect(),
            payoffs: outcome.payoffs().values().to_vec(),
            resigned: timeline.resigned().map(PlayerId::number),
            score: timeline.sides().grade(timeline.position()),
        })
    }

    /// A game that was saved before its rules declared sides has the winners that it had then.
    fn fits<G: Game>(&self, timeline: &Timeline<G>) -> bool {
        let forfeit = |loser| Outcome::forfeit(loser, timeline.setup().players());
        let without_sides = timeline.resigned().map(forfeit).or(timeline.position().outcome());
        let mut outcomes = [timeline.outcome(), without_sides].into_iter().flatten();
        outcomes
            .any(|it| it.winners().iter().map(PlayerId::number).eq(self.winners.iter().copied()))
    }
}

/// A game as it is stored.
///
/// ```
/// # use parlour_game_core::{example::Nim, saved::*, *};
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
    /// The written position at which it began, unless it had the usual start.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub position: Option<String>,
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
    /// Whether it came to the launcher from elsewhere.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub imported: bool,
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
    /// The record of `timeline` up to its current move. Whoever stores it sets `updated`.
    pub fn of<G: Game>(timeline: &Timeline<G>, details: &Details) -> Self {
        let notation = |(ply, &mv)| timeline.position_at(ply).notation(mv);
        Self {
            format: if timeline.setup().position().is_some() { FORMAT } else { 1 },
            game: G::about().id.into(),
            rules_version: timeline.setup().rules_version(),
            options: timeline.setup().values().clone(),
            position: timeline.setup().position().map(Into::into),
            seats: details.seats.clone(),
            seed: timeline.seed().to_string(),
            started: details.started,
            updated: details.started,
            result: SavedResult::of(timeline),
            hints_used: details.hints_used,
            undo_used: details.undo_used,
            imported: details.imported,
            moves: timeline.moves().iter().enumerate().map(notation).collect(),
        }
    }

    /// Whether `text` is meant as a saved game rather than as a list of moves.
    pub fn is_meant_by(text: &str) -> bool {
        text.trim_start_matches('\u{feff}').trim_start().starts_with('{')
            || text.contains("\"rules_version\"")
    }

    /// Reads the JSON. The moves are checked later, by [`replay`](Self::replay).
    pub fn from_json(json: &str) -> Result<Self, SaveError> {
        json::read(json, FORMAT).map_err(|error| match error {
            JsonError::Damaged(cause) => SaveError::Damaged(cause),
            JsonError::Newer(format) => SaveError::Newer(format!("format {format}")),
        })
    }

    /// The text of the file.
    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("strings and numbers always serialize") + "\n"
    }

    /// What it holds besides the play itself.
    pub fn details(&self) -> Details {
        let Self { started, hints_used, undo_used, imported, .. } = *self;
        Details { seats: self.seats.clone(), started, hints_used, undo_used, imported }
    }

    /// Whether this is the game `earlier`, with all of its moves and perhaps more.
    pub fn continues(&self, earlier: &Self) -> bool {
        let identity = |game: &Self| (game.started, game.rules_version, game.seats.len());
        self.game == earlier.game
            && self.position == earlier.position
            && identity(self) == identity(earlier)
            && earlier.options.iter().all(|(key, value)| self.options.get(key) == Some(value))
            && self.moves.starts_with(&earlier.moves)
            && (earlier.result.is_none() || earlier.result == self.result)
    }

    /// Plays the moves again, checking each.
    pub fn replay<G: Game>(&self) -> Result<Timeline<G>, SaveError> {
        let seed = self.seed.trim().parse().map_err(|_| {
            SaveError::Damaged(format!("the seed {} is not a whole number", quoted(&self.seed)))
        })?;
        let mut timeline = Timeline::new(self.setup::<G>()?, seed);
        for (index, text) in self.moves.iter().enumerate() {
            timeline.replay_text(text).map_err(|reason| MoveError {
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
        if self.result.as_ref().is_some_and(|told| !told.fits(&timeline)) {
            let cause = "its moves do not lead to its result; to trust the moves, make that null";
            return Err(SaveError::Damaged(cause.into()));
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
        let options = G::options();
        // A later setting replaces an earlier one, so these serve only where the file has none.
        let former = options.iter().filter_map(|it| Some((it.key, it.formerly?.to_owned())));
        let own = self.options.iter().map(|(key, value)| (key.as_str(), value.to_string()));
        let settings: Vec<_> = former.chain(own).collect();
        let setup = Setup::resolve(&about, &options, self.seats.len(), &settings)?;
        let setup = setup.under_rules(self.rules_version);
        match &self.position {
            Some(position) => Ok(setup.starting_at::<G>(position)?),
            None => Ok(setup),
        }
    }
}
