//! What the set-up form holds.

use std::collections::BTreeMap;

use parlour_game_arena::Engines;
use parlour_game_core::saved::Seat;
use parlour_game_core::{OptionValue, Setup, SetupError};
use parlour_game_erased::Entry;
use parlour_game_runner::seating::{level_spec, set_level};
use serde::{Deserialize, Serialize};

use crate::widgets::levels;

/// What the player has filled in. A name or option that is left alone is not stored, so that
/// it follows its default.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Form {
    pub(crate) seats: Vec<Seat>,
    pub(crate) options: BTreeMap<String, OptionValue>,
    pub(crate) shuffle: bool,
    /// The seat, from 0, of the person whose name is the same in every game. That name is not stored here.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) own_seat: Option<usize>,
}

impl Form {
    pub(crate) fn usual(entry: &Entry) -> Self {
        let mut form = Self { shuffle: entry.about().shuffles_seats, ..Self::default() };
        form.seat(entry.about().default_players);
        form
    }

    /// New seats get the same opponent as the last one.
    pub(crate) fn seat(&mut self, players: usize) {
        let opponent = self.seats.iter().rev().find_map(|seat| seat.ai.clone());
        if self.seats.is_empty() {
            self.seats.push(Seat::human(""));
        }
        self.seats.resize(
            players,
            Seat::ai("", opponent.unwrap_or_else(|| level_spec(levels::FIRST_OPPONENT))),
        );
        self.find_own_seat();
    }

    /// Puts a computer player in a seat, or with `None` a person. A name goes with whoever leaves.
    pub(crate) fn set_player(&mut self, index: usize, ai: Option<String>) {
        let seat = &mut self.seats[index];
        if seat.is_human() != ai.is_none() {
            seat.name.clear();
        }
        seat.ai = ai;
        self.find_own_seat();
    }

    /// A person who has lost their seat takes the first that is for a person without a name.
    pub(crate) fn find_own_seat(&mut self) {
        let is_free = |seat: &Seat| seat.is_human() && seat.name.is_empty();
        let kept = self.own_seat.filter(|&index| self.seats.get(index).is_some_and(is_free));
        self.own_seat = kept.or_else(|| self.seats.iter().position(is_free));
    }

    /// The seats, with `own_name` in its place.
    pub(crate) fn seats_with(&self, own_name: &str) -> Vec<Seat> {
        let mut seats = self.seats.clone();
        self.own_seat.into_iter().for_each(|index| seats[index].name = own_name.into());
        seats
    }

    pub(crate) fn setup(&self, entry: &Entry) -> Result<Setup, SetupError> {
        let settings: Vec<_> =
            self.options.iter().map(|(key, value)| (key.clone(), value.to_string())).collect();
        entry.setup(self.seats.len(), &settings)
    }

    /// Gives the usual value to whatever the game no longer allows, and returns a sentence for each.
    pub(crate) fn mend(&mut self, entry: &Entry) -> Vec<String> {
        let options = std::mem::take(&mut self.options);
        let mut errors = Vec::new();
        if let Err(error) = self.setup(entry) {
            self.seat(entry.about().default_players);
            errors.push(error);
        }
        for (key, value) in options {
            self.options.insert(key.clone(), value);
            if let Err(error) = self.setup(entry) {
                self.options.remove(&key);
                errors.push(error);
            }
        }
        errors.iter().map(|error| format!("Your last set-up has changed: {error}.")).collect()
    }

    /// Seats the usual opponent in place of each that is gone, and returns a sentence for each.
    pub(crate) fn unseat_missing(&mut self, entry: &Entry, engines: &Engines) -> Vec<String> {
        let can_play =
            |ai: &str| engines.spec(entry.about().id, ai).is_ok_and(|it| it.check(entry).is_ok());
        let level = levels::FIRST_OPPONENT;
        let unseat = |(number, seat): (usize, &mut Seat)| {
            let ai = seat.ai.as_mut().filter(|ai| !can_play(ai))?;
            let gone = levels::title(&std::mem::replace(ai, level_spec(level)));
            Some(format!("{gone} can no longer play, so level {level} has seat {number}."))
        };
        (1..).zip(&mut self.seats).filter_map(unseat).collect()
    }

    /// Makes every computer player `level`.
    pub(crate) fn set_level(&mut self, level: usize) {
        set_level(&mut self.seats, level);
    }
}
