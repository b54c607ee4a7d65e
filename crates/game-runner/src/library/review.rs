//! The review of a finished game, as it is kept.

use parlour_game_core::PlayerId;
use parlour_game_core::saved::json::{self, JsonError};
use parlour_game_core::saved::{SavedGame, Timestamp};
use parlour_game_erased::{AnyGame, Unit};
use parlour_game_store::{Folder, Library, StorageError, files};
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use crate::coach::play_all;
use crate::record::game_id;
use crate::{Candidate, Judgement, accuracy};

const FORMAT: u32 = 1;

/// A whole review. `Turns` is [`IgnoredAny`] where only its heading is wanted.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeptReview<Turns = Vec<Judgement>> {
    format: u32,
    /// See [`game_id`].
    id: String,
    /// The id of the kind of game.
    pub game: String,
    /// When the game began.
    pub started: Timestamp,
    /// The time for a judgement, in milliseconds.
    pub(crate) ms: u64,
    /// That of the person, if exactly one played and the game did not come from elsewhere.
    pub accuracy: Option<f32>,
    pub(crate) turns: Turns,
}

/// What the record needs of a review.
pub type ReviewHeading = KeptReview<IgnoredAny>;

impl<Turns: DeserializeOwned> KeptReview<Turns> {
    pub(crate) fn from_json(text: &str) -> Result<Self, JsonError> {
        json::read(text, FORMAT)
    }
}

impl KeptReview {
    pub(crate) fn of(
        saved: &SavedGame,
        person: Option<PlayerId>,
        ms: u64,
        turns: Vec<Judgement>,
    ) -> Self {
        let accuracy =
            person.filter(|_| !saved.imported).and_then(|person| accuracy(&turns, person));
        Self {
            format: FORMAT,
            id: game_id(saved),
            game: saved.game.clone(),
            started: saved.started,
            ms,
            accuracy,
            turns,
        }
    }

    /// The review of `saved`, if `library` has one that fits `game`, its replay. Any other is simply made again.
    pub fn find(library: &Library, saved: &SavedGame, game: &dyn AnyGame) -> Option<Self> {
        let text = files::read(&library.file_of(Folder::Reviews, &game_id(saved))).ok()?;
        Self::from_json(&text).ok().filter(|review| review.fits(game))
    }

    fn fits(&self, game: &dyn AnyGame) -> bool {
        let mut scratch = game.duplicate_at(0);
        let mut is_sound = |turn: &Judgement| {
            let mut moves = game.moves_in(scratch.ply()..turn.ply).into_iter();
            let is_reached = moves.all(|mv| scratch.replay(&mv).is_ok());
            let is_legal = |it: &Candidate| {
                let is_legal =
                    play_all(&mut *scratch, &[&it.turn[..], &it.sequel].concat()).is_ok();
                scratch.cut_at(turn.ply);
                is_legal
                    && !it.turn.is_empty()
                    && it.chances.is_some_and(|it| it.count() == game.players())
            };
            let played = turn.played.and_then(|index| turn.candidates.get(index));
            is_reached
                && game.actor_at(turn.ply).player() == Some(turn.player)
                && played.is_some_and(|it| {
                    it.turn == game.moves_in(game.turns().judged_from(turn.ply, Unit::Turn))
                })
                && turn.candidates.iter().all(is_legal)
        };
        self.turns.iter().map(|turn| turn.ply).eq(game.turns().choices(Unit::Turn))
            && self.turns.iter().all(&mut is_sound)
    }

    /// Takes the place of any earlier review of its game.
    pub fn keep(&self, library: &Library) -> Result<(), StorageError> {
        let file = library.file_of(Folder::Reviews, &self.id);
        files::make_folder_for(&file)?;
        files::write(
            &file,
            serde_json::to_string(self).expect("strings and numbers always serialize") + "\n",
        )
    }

    /// Keeps it unless `library` has a review of its game.
    pub(super) fn add(&self, library: &Library) -> Result<(), StorageError> {
        files::read(&library.file_of(Folder::Reviews, &self.id))
            .map(drop)
            .or_else(|_| self.keep(library))
    }
}
