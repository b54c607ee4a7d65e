//! What the record keeps of one game.

use std::collections::BTreeMap;

use parlour_game_core::saved::json::{self, JsonError};
use parlour_game_core::saved::{SavedGame, Timestamp};
use parlour_game_core::{OptionValue, PerPlayer, PlayerId};
use parlour_game_erased::AnyGame;
use parlour_game_store::{Library, StorageError, fingerprint};
use serde::{Deserialize, Serialize};

const FORMAT: u32 = 1;

/// How a game ended for the person.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Ending {
    Won,
    Drawn,
    Lost,
}

/// A computer player at the table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Computer {
    pub(super) ai: String,
    /// Its side's place, from 1. The person's partner has none.
    pub(super) place: Option<usize>,
}

/// A finished game of one person, alone or with computer players.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finished {
    format: u32,
    /// See [`game_id`].
    pub id: String,
    pub(super) game: String,
    pub(super) options: BTreeMap<String, OptionValue>,
    pub(super) started: Timestamp,
    pub(super) finished: Timestamp,
    /// How it ended for the person.
    pub ending: Ending,
    /// The place of the person's side, from 1.
    pub(super) place: usize,
    sides: usize,
    /// The final score of a graded game.
    pub score: Option<f32>,
    pub(super) computers: Vec<Computer>,
    /// Whether it counts apart, and is not rated.
    pub had_help: bool,
}

/// The same for two saves of one game at the same point, however they are written and whoever has opened them.
pub fn game_id(saved: &SavedGame) -> String {
    let resigned = saved.result.as_ref().and_then(|result| result.resigned).unwrap_or(0);
    fingerprint(format!("{} {} {resigned} {}", saved.game, saved.started, saved.moves.join(";")))
}

impl Finished {
    /// `None` unless `saved` is over and has exactly one person. `game` is its replay.
    pub(crate) fn of(saved: &SavedGame, game: &dyn AnyGame) -> Option<Self> {
        let seats = || PlayerId::all(game.players()).zip(&saved.seats);
        let mut people = seats().filter(|(_, seat)| seat.is_human());
        let (person, _) = people.next().filter(|_| people.next().is_none())?;
        let (outcome, places) = saved.result.as_ref().and(game.outcome()).zip(places(game))?;
        let ending = match outcome.payoffs()[person] {
            _ if outcome.winners().contains(person) => Ending::Won,
            payoff if payoff > 0.0 && game.players() > 1 => Ending::Drawn,
            _ => Ending::Lost,
        };
        let partners = game.sides().members(person);
        let computers = seats().filter_map(|(player, seat)| {
            let place = (!partners.contains(player)).then(|| places[player]);
            Some(Computer { ai: seat.ai.clone()?, place })
        });
        Some(Self {
            format: FORMAT,
            id: game_id(saved),
            game: game.entry().about().id.into(),
            options: game.setup().values().clone(),
            started: saved.started,
            finished: saved.updated,
            ending,
            place: places[person],
            sides: game.sides().count(),
            score: game.grade_at(game.ply()),
            computers: computers.collect(),
            had_help: saved.hints_used
                || saved.undo_used
                || saved.imported
                || saved.position.is_some(),
        })
    }

    pub(crate) fn from_json(text: &str) -> Result<Self, JsonError> {
        json::read(text, FORMAT)
    }

    /// Adds it to the record in `library`, unless it is there already.
    pub fn keep(&self, library: &Library) -> Result<(), StorageError> {
        let json =
            serde_json::to_string_pretty(self).expect("strings and numbers always serialize");
        library.add_result(&self.id, &(json + "\n"))
    }

    /// Whether the person had the table to themselves.
    pub fn is_alone(&self) -> bool {
        self.computers.is_empty()
    }

    /// The computer players' AI, if they all had the same.
    pub fn opponent(&self) -> Option<&str> {
        let mut ais = self.computers.iter().map(|computer| computer.ai.as_str());
        ais.next().filter(|&first| ais.all(|other| other == first))
    }

    /// The person's place, in a game of more than two sides that was not drawn.
    pub fn placing(&self) -> Option<usize> {
        Some(self.place).filter(|_| self.sides > 2 && self.ending != Ending::Drawn)
    }
}

/// Winners come first. The other sides follow by their scores, if the winners' is the highest.
fn places(game: &dyn AnyGame) -> Option<PerPlayer<usize>> {
    let (winners, sides) = (game.outcome()?.winners(), game.sides());
    let scores = game.position_at(game.ply()).scores().unwrap_or(PerPlayer::new(game.players(), 0));
    let totals = PerPlayer::from_fn(game.players(), |player| {
        sides.members(player).iter().map(|member| i64::from(scores[member])).sum::<i64>()
    });
    let is_more_better =
        winners.iter().any(|winner| totals.values().iter().all(|&it| it <= totals[winner]));
    let standing = |player| match winners.contains(player) {
        true => (true, 0),
        false => (false, totals[player] * i64::from(is_more_better)),
    };
    let ahead = |player| {
        sides.iter().filter(move |side| side.iter().all(|it| standing(it) > standing(player)))
    };
    Some(PerPlayer::from_fn(game.players(), |player| 1 + ahead(player).count()))
}
