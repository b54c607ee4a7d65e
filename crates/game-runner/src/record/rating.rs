//! A person's Glicko rating in one game, derived from their record.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use parlour_game_ai::LEVELS;
use parlour_game_core::{GameOption, OptionValue};
use parlour_game_erased::Entry;
use skillratings::Outcomes;
use skillratings::glicko::{GlickoConfig, GlickoRating, glicko_rating_period};

use super::finished::Computer;
use super::{Finished, Record};
use crate::seating::level_of;

/// The rating of level 1.
const BASE: f64 = 800.0;

/// Where everyone starts: near level 2, and as unsure as Glicko allows.
const PRIOR: GlickoRating = GlickoRating { rating: 1000.0, deviation: 350.0 };

/// How unsure a level's rating is.
const LEVEL_DEVIATION: f64 = 40.0;

/// How far a person's strength may drift from one game to the next. More makes the rating livelier.
const DRIFT: GlickoConfig = GlickoConfig { c: 20.0 };

/// What one game did to the rating.
pub struct RatingChange {
    id: String,
    /// The rating before it.
    pub before: f64,
    /// The rating after it.
    pub after: f64,
}

/// A rating, with its past.
pub struct Rating {
    /// Oldest first. There is at least one.
    pub history: Vec<RatingChange>,
    levels: [f64; LEVELS],
}

/// Whether this is the usual set-up of `entry`, which is the only one in which its levels are rated.
pub fn is_rated(entry: &Entry, players: usize, options: &BTreeMap<String, OptionValue>) -> bool {
    let Ok(usual) = entry.setup(entry.about().default_players, &[]) else { return false };
    let is_usual = |option: &GameOption| {
        let usual = &usual.values()[option.key];
        let was_usual = || option.formerly.is_none() || option.is_former(usual);
        options.get(option.key).map_or_else(was_usual, |value| value == usual)
    };
    players == usual.players() && entry.options().iter().all(is_usual)
}

impl Rating {
    /// `None` until a game has been rated.
    pub fn of(entry: &Entry, record: &Record) -> Option<Self> {
        let levels = entry.ratings().map(|above_first| BASE + f64::from(above_first));
        let is_fair = |game: &&Finished| {
            !game.had_help && is_rated(entry, 1 + game.computers.len(), &game.options)
        };
        let mut rating = PRIOR;
        let mut history = Vec::new();
        for game in record.games(entry).filter(is_fair) {
            let results = results(game, &levels);
            if !results.is_empty() {
                let before = rating.rating;
                rating = glicko_rating_period(&rating, &results, &DRIFT);
                history.push(RatingChange { id: game.id.clone(), before, after: rating.rating });
            }
        }
        (!history.is_empty()).then_some(Self { history, levels })
    }

    /// The rating now.
    pub fn current(&self) -> f64 {
        self.history[self.history.len() - 1].after
    }

    /// The level that would make the most even game.
    pub fn even_level(&self) -> usize {
        let gap = |level: &usize| (self.levels[level - 1] - self.current()).abs();
        (1..=LEVELS).min_by(|a, b| gap(a).total_cmp(&gap(b))).unwrap_or(1)
    }

    /// What the game with this [id](super::game_id) did to it, if that was rated.
    pub fn change_by(&self, id: &str) -> Option<&RatingChange> {
        self.history.iter().rfind(|change| change.id == id)
    }
}

/// The person's result against each level on another side.
fn results(game: &Finished, levels: &[f64; LEVELS]) -> Vec<(GlickoRating, Outcomes)> {
    let result = |Computer { ai, place }: &Computer| {
        let outcome = match game.place.cmp(place.as_ref()?) {
            Ordering::Less => Outcomes::WIN,
            Ordering::Equal => Outcomes::DRAW,
            Ordering::Greater => Outcomes::LOSS,
        };
        let rating = levels[level_of(ai)? - 1];
        Some((GlickoRating { rating, deviation: LEVEL_DEVIATION }, outcome))
    };
    game.computers.iter().filter_map(result).collect()
}
