//! What the set-up form holds.

use std::collections::BTreeMap;

use parlour_game_arena::AiSpec;
use parlour_game_core::saved::Seat;
use parlour_game_core::{OptionValue, Setup};
use parlour_game_erased::{Entry, EntryExt};
use parlour_game_runner::seating::{level_spec, set_level};
use serde::{Deserialize, Serialize};

use crate::levels;

/// What the player has filled in. A name or option that is left alone is not stored, so that
/// it follows its default.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Form {
    pub(crate) seats: Vec<Seat>,
    pub(crate) options: BTreeMap<String, OptionValue>,
    pub(crate) shuffle: bool,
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
    }

    pub(crate) fn setup(&self, entry: &Entry) -> Option<Setup> {
        let settings: Vec<_> =
            self.options.iter().map(|(key, value)| (key.clone(), value.to_string())).collect();
        entry.setup(self.seats.len(), &settings).ok()
    }

    /// An engine that has been removed gives its seat to the usual opponent.
    pub(crate) fn unseat_missing_engines(&mut self, opponents: &[String]) {
        for ai in self.seats.iter_mut().filter_map(|seat| seat.ai.as_mut()) {
            if AiSpec::engine_in_saved(ai).is_some() && !opponents.contains(ai) {
                *ai = level_spec(levels::FIRST_OPPONENT);
            }
        }
    }

    /// The name of the first person, which is the same in every game.
    pub(crate) fn own_name(&mut self) -> Option<&mut String> {
        self.seats.iter_mut().find(|seat| seat.is_human()).map(|seat| &mut seat.name)
    }

    /// Makes every computer player `level`.
    pub(crate) fn set_level(&mut self, level: usize) {
        set_level(&mut self.seats, level);
    }
}
