//! A person's Glicko rating in one game, derived from their saved games.

use std::cmp::Ordering;

use parlour_game_ai::LEVELS;
use parlour_game_core::PlayerId;
use parlour_game_core::saved::Timestamp;
use parlour_game_erased::{Entry, EntryExt};
use parlour_game_runner::seating::level_of;
use parlour_game_store::{ListedGame, Listing};
use skillratings::Outcomes;
use skillratings::glicko::{GlickoConfig, GlickoRating, glicko_rating_period};

use crate::record::Solo;

/// The rating of level 1.
const BASE: f64 = 800.0;

/// How unsure a newcomer's rating is, and a level's.
const FIRST_DEVIATION: f64 = 250.0;
const LEVEL_DEVIATION: f64 = 40.0;

/// How far a person's strength may drift from one game to the next. More makes the rating livelier.
const DRIFT: GlickoConfig = GlickoConfig { c: 20.0 };

/// One game that counted.
pub(crate) struct Change {
    started: Timestamp,
    pub(crate) before: f64,
    pub(crate) after: f64,
}

pub(crate) struct Rating {
    /// Oldest first. There is at least one.
    pub(crate) history: Vec<Change>,
    levels: [f64; LEVELS],
}

impl Rating {
    /// `None` until a game has counted. It starts from the rating of the first opponents.
    pub(crate) fn of(entry: &Entry, listing: &Listing) -> Option<Self> {
        let levels = entry.ratings().map(|above_first| BASE + f64::from(above_first));
        let games = listing.games.iter().rev().filter(|game| game.saved.game == entry.about().id);
        let (mut history, mut rating) = (Vec::new(), None);
        for (game, results) in games.filter_map(|game| Some((game, results(game, &levels)?))) {
            let opponents =
                results.iter().map(|(it, _)| it.rating).sum::<f64>() / results.len() as f64;
            let before =
                rating.unwrap_or(GlickoRating { rating: opponents, deviation: FIRST_DEVIATION });
            let after = *rating.insert(glicko_rating_period(&before, &results, &DRIFT));
            history.push(Change {
                started: game.saved.started,
                before: before.rating,
                after: after.rating,
            });
        }
        rating.map(|_| Self { history, levels })
    }

    pub(crate) fn current(&self) -> f64 {
        self.history[self.history.len() - 1].after
    }

    /// The level that would make the most even game.
    pub(crate) fn even_level(&self) -> usize {
        let gap = |level: &usize| (self.levels[level - 1] - self.current()).abs();
        (1..=LEVELS).min_by(|a, b| gap(a).total_cmp(&gap(b))).unwrap_or(1)
    }

    /// What the game that was `started` then did to it, if that counted.
    pub(crate) fn change_by(&self, started: Timestamp) -> Option<&Change> {
        self.history.iter().rfind(|change| change.started == started)
    }
}

/// The person's result against each level on another side, if they played on their own.
fn results(game: &ListedGame, levels: &[f64; LEVELS]) -> Option<Vec<(GlickoRating, Outcomes)>> {
    let person = Solo::of(game).filter(|solo| !solo.had_help)?.person;
    let digest = game.digest.as_ref()?;
    let places = digest.places?;
    let rivals = places.iter().filter(|&(rival, _)| !digest.sides.members(person).contains(rival));
    let result = |(rival, place): (PlayerId, &usize)| {
        let level = level_of(game.saved.seats[rival.index()].ai.as_deref()?)?;
        let outcome = match places[person].cmp(place) {
            Ordering::Less => Outcomes::WIN,
            Ordering::Equal => Outcomes::DRAW,
            Ordering::Greater => Outcomes::LOSS,
        };
        Some((GlickoRating { rating: levels[level - 1], deviation: LEVEL_DEVIATION }, outcome))
    };
    Some(rivals.filter_map(result).collect::<Vec<_>>()).filter(|results| !results.is_empty())
}
