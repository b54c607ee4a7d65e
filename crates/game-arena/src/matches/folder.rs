//! A match on the disk: a saved game for each game, and a file that says which match it is.

use std::path::{Path, PathBuf};

use parlour_game_ai::SpecError;
use parlour_game_core::saved::{Details, SavedGame, Seat};
use parlour_game_core::text::{printable, quoted};
use parlour_game_erased::AnyGame;
use parlour_game_store::{StorageError, files, fingerprint};
use serde::{Deserialize, Serialize};

use super::build::Build;
use super::{Match, Played, Seating};
use crate::NoThreads;

/// The file with a `key: value` line for everything that decides how the games go.
pub const TERMS_FILE: &str = "match.txt";

/// Where a [`Match`] keeps its games. Shards may share it, even while they run.
#[derive(Clone, Debug)]
pub struct MatchFolder {
    /// The folder, which is made if it is missing.
    pub path: PathBuf,
    /// Whether a match that has begun here goes on with its own seed. Otherwise another seed
    /// makes it another match.
    pub decides_seed: bool,
    /// Whether its games are only reported, whichever build played them, and none is added.
    pub is_read_only: bool,
}

impl MatchFolder {
    /// The folder at `path`, for a match whose seed is given.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), decides_seed: false, is_read_only: false }
    }
}

/// Why a match cannot be played.
#[derive(Debug, thiserror::Error)]
pub enum MatchError {
    /// There is no thread to play it on.
    #[error(transparent)]
    Threads(#[from] NoThreads),
    /// Its players or openings will not do.
    #[error(transparent)]
    Spec(#[from] SpecError),
    /// A file cannot be read or written.
    #[error(transparent)]
    Storage(#[from] StorageError),
    /// This program's own file, which tells its build, cannot be found.
    #[error("cannot find Parlour's own program: {0}")]
    OwnProgram(std::io::Error),
    /// The folder holds another match or a damaged game, or a program has changed.
    #[error("{}: {reason}", printable(&path.to_string_lossy()))]
    Foreign {
        /// The folder or the file.
        path: PathBuf,
        /// What is wrong with it.
        reason: String,
    },
}

/// A saved game with one more field, which other readers skip.
#[derive(Serialize)]
struct GameFile<'a> {
    #[serde(flatten)]
    game: SavedGame,
    r#match: Entry<&'a Played>,
}

#[derive(Serialize, Deserialize)]
struct Entry<P> {
    /// The fingerprint of the terms, which tells a game that was copied in from another match.
    id: String,
    #[serde(flatten)]
    played: P,
}

pub(super) struct OpenFolder<'a> {
    path: &'a Path,
    plan: &'a Match,
    pub(super) seating: Seating,
    pub(super) is_read_only: bool,
    pub(super) is_of_other_build: bool,
    id: String,
    is_new: bool,
}

impl<'a> OpenFolder<'a> {
    /// Claims the folder for `plan` or checks that it is its own, and hands the games in it to `count`, in order.
    pub(super) fn open(
        folder: &'a MatchFolder,
        plan: &'a Match,
        start: &mut dyn AnyGame,
        count: impl FnMut(Played),
    ) -> Result<Self, MatchError> {
        let path = &folder.path;
        let file = folder.path.join(TERMS_FILE);
        let foreign = |reason| MatchError::Foreign { path: path.clone(), reason };
        let build = Build::of(&plan.entrants)?;
        let is_new = !folder.is_read_only && {
            files::make_folder_for(&file)?;
            files::create(
                &file,
                &(terms(plan, start, &Seating::varied(start)) + &build.to_terms()),
            )?
        };
        let held = files::read(&file)?;
        let held_build = Build::in_terms(&held);
        let seed = value_in(&held, "seed").and_then(|seed| seed.parse().ok());
        start.reseed(seed.filter(|_| folder.decides_seed).unwrap_or(start.seed()));
        let seating = match value_in(&held, "seating") {
            None if start.players() > 2 => Seating::rotating(start.players()),
            _ => Seating::varied(start),
        };
        // Before version 0.2, a written position was followed by random moves unless the flag said otherwise.
        let random_opening = value_in(&held, "opening")
            .and_then(|opening| opening.strip_suffix(" random moves")?.parse().ok())
            .filter(|_| held_build.is_none() && start.setup().position().is_some());
        let random_opening = plan.random_opening.or(random_opening);
        let wanted = terms(&Match { random_opening, ..plan.clone() }, start, &seating);
        if let Some(difference) = difference(&held, &wanted) {
            return Err(foreign(format!("it holds a different match: {difference}")));
        }
        let changed = held_build.as_ref().and_then(|held| held.changed_file(&build));
        if let Some(name) = changed.filter(|_| !folder.is_read_only) {
            return Err(foreign(format!(
                "{name} has changed since this match began; play the new build in another folder, \
                 or add --report to see the results of the old one"
            )));
        }
        let open = Self {
            path,
            plan,
            seating,
            is_read_only: folder.is_read_only || held_build.is_none(),
            is_of_other_build: changed.is_some() || held_build.is_none(),
            id: fingerprint(wanted + &held_build.as_ref().map_or(String::new(), Build::to_terms)),
            is_new,
        };
        open.read_games(count).inspect_err(|_| open.release())?;
        Ok(open)
    }

    pub(super) fn keep(&self, played: &Played, game: &dyn AnyGame) -> Result<(), MatchError> {
        let seat = |&entrant: &usize| {
            let ai = self.plan.entrants[entrant].to_saved();
            Seat::ai(&ai, &ai)
        };
        let details = Details::new(played.entrants.iter().map(seat).collect());
        let file =
            GameFile { game: game.saved(&details), r#match: Entry { id: self.id.clone(), played } };
        let json =
            serde_json::to_string_pretty(&file).expect("strings and numbers always serialize");
        Ok(files::write(&self.path_of(played.index), &(json + "\n"))?)
    }

    /// A match that could not begin leaves the folder free for a corrected one.
    pub(super) fn release_if_unused(&self) {
        if self.game_files().is_ok_and(|files| files.is_empty()) {
            self.release();
        }
    }

    fn release(&self) {
        if self.is_new {
            files::remove(&self.path.join(TERMS_FILE)).ok();
        }
    }

    fn path_of(&self, index: usize) -> PathBuf {
        self.path.join(format!("game-{:06}.json", index.saturating_add(1)))
    }

    fn game_files(&self) -> Result<Vec<PathBuf>, StorageError> {
        let is_game = |path: &PathBuf| {
            let number = path.file_stem().and_then(|stem| stem.to_str()?.strip_prefix("game-"));
            number.is_some_and(|number| number.parse::<usize>().is_ok())
        };
        Ok(files::list(self.path, "json")?.into_iter().filter(is_game).collect())
    }

    fn read_games(&self, mut count: impl FnMut(Played)) -> Result<(), MatchError> {
        let read = |path: PathBuf| {
            self.read_game(&path, &files::read(&path)?).map_err(|cause| MatchError::Foreign {
                path,
                reason: format!("{cause}; move it away to have that game played again"),
            })
        };
        let mut files = self.game_files()?;
        files.sort_unstable_by(|a, b| (a.as_os_str().len(), a).cmp(&(b.as_os_str().len(), b)));
        files.into_iter().try_for_each(|path| read(path).map(&mut count))
    }

    fn read_game(&self, path: &Path, json: &str) -> Result<Played, String> {
        #[derive(Deserialize)]
        struct Field {
            r#match: Entry<Played>,
        }
        let saved = SavedGame::from_json(json).map_err(|error| error.to_string())?;
        let Field { r#match: Entry { id, mut played } } =
            serde_json::from_str(json).map_err(|error| {
                format!("it is not a game of a match: {}", quoted(&error.to_string()))
            })?;
        if id != self.id {
            return Err("it is a game of a different match".into());
        }
        played.identify(self.seating.entrants(played.index), &saved.moves);
        played.is_broken_off = saved.result.is_none();
        // Older folders mark every game without a winner as a draw.
        played.is_draw &= !played.is_broken_off
            && played.seats.len() > 1
            && played.seats.iter().any(|it| it.payoff > 0.0);
        let fits = path == self.path_of(played.index)
            && played.seats.len() == self.plan.entrants.len()
            && played.seats.iter().all(|seat| (0.0..=1.0).contains(&seat.payoff));
        fits.then_some(played).ok_or("its record does not fit its place in the match".into())
    }
}

/// The number of games, the test and the shard are left out, so that a rerun may change them.
fn terms(plan: &Match, start: &dyn AnyGame, seating: &Seating) -> String {
    let setup = start.setup();
    let mut terms = vec![
        format!("game: {}", start.entry().about().id),
        format!("rules version: {}", setup.rules_version()),
        format!("players: {}", setup.players()),
    ];
    // An option at its former value has no line, so a folder from before it was added still fits.
    let options = start.entry().options();
    let is_former =
        |key: &str, value| options.iter().any(|it| it.key == key && it.is_former(value));
    let values = setup.values().iter().filter(|&(key, value)| !is_former(key, value));
    terms.extend(values.map(|(key, value)| format!("option {key}: {value}")));
    terms.extend((1..).zip(&plan.entrants).map(|(number, ai)| format!("AI {number}: {ai}")));
    terms.extend(setup.position().map(|position| format!("position: {position}")));
    let moves = start.moves_from(0);
    let openings = match plan.openings.len() {
        0 => format!("{} random moves", plan.random_moves(start)),
        count => format!("{count} given, {}", fingerprint(plan.openings.join("\n"))),
    };
    terms.extend([
        format!("start: {}", moves.join("; ")),
        format!("opening: {openings}"),
        format!("shared luck: {}", plan.shares_luck),
        format!("seed: {}", start.seed()),
    ]);
    terms.extend(seating.is_varied().then(|| "seating: varied".into()));
    terms.iter().map(|line| printable(line) + "\n").collect()
}

fn pairs(terms: &str) -> impl Iterator<Item = (&str, &str)> {
    terms.lines().filter_map(|line| line.split_once(':')).map(|(key, value)| (key, value.trim()))
}

fn value_in<'a>(terms: &'a str, key: &str) -> Option<&'a str> {
    pairs(terms).find_map(|(own, value)| (own == key).then_some(value))
}

fn difference(held: &str, wanted: &str) -> Option<String> {
    let stray_option = pairs(held)
        .find(|(key, _)| {
            (key.starts_with("option ") || *key == "position") && value_in(wanted, key).is_none()
        })
        .map(|(key, value)| format!("its {} is \"{}\"", printable(key), printable(value)));
    let first = pairs(wanted).find_map(|(key, value)| match value_in(held, key) {
        Some(own) if own == value => None,
        Some(own) => Some(format!("its {key} is \"{}\", not \"{value}\"", printable(own))),
        None => Some(format!("its {TERMS_FILE} gives no {key}")),
    });
    first.or(stray_option)
}
