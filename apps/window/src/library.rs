//! The folder of saved games.

use std::path::{Path, PathBuf};

use anyhow::Result;
use parlour_game_ai::Cancel;
use parlour_game_core::Rng;
use parlour_game_core::saved::{SavedGame, Timestamp};
use parlour_game_core::text::printable;
use parlour_game_store::{Claim, files};

use crate::job::Job;
use crate::widgets;

/// A saved game without its moves.
pub(crate) struct Shelved {
    pub(crate) path: PathBuf,
    pub(crate) saved: SavedGame,
    pub(crate) moves: usize,
}

#[derive(Default)]
pub(crate) struct Shelf {
    /// Unfinished games first, and each kind newest first.
    pub(crate) games: Vec<Shelved>,
    /// What is wrong with each file that is no saved game.
    pub(crate) problems: Vec<String>,
}

pub(crate) struct Library {
    home: PathBuf,
    pub(crate) shelf: Shelf,
    reading: Option<Job<Shelf>>,
}

impl Library {
    pub(crate) fn new(home: PathBuf) -> Self {
        Self { home, shelf: Shelf::default(), reading: None }
    }

    fn folder(&self) -> PathBuf {
        self.home.join("games")
    }

    /// Reads the folder again, in the background.
    pub(crate) fn refresh(&mut self, ctx: &egui::Context) {
        let folder = self.folder();
        self.reading = Some(Job::spawn(widgets::waker(ctx), move |worker| {
            worker.send(Shelf::read(&folder, worker.cancel()));
            Ok(())
        }));
    }

    /// Takes in the result of a refresh, if it is ready.
    pub(crate) fn poll(&mut self) {
        if let Some(result) = self.reading.as_ref().and_then(Job::poll) {
            self.shelf = result.unwrap_or_else(|failure| Shelf {
                games: Vec::new(),
                problems: vec![failure.to_string()],
            });
            self.reading = None;
        }
    }

    pub(crate) fn is_reading(&self) -> bool {
        self.reading.is_some()
    }

    /// Whether `file` is one of the library's own, which may be saved over.
    pub(crate) fn holds(&self, file: &Path) -> bool {
        let real = |path: &Path| path.canonicalize().ok();
        real(file).is_some_and(|file| file.parent().map(Path::to_owned) == real(&self.folder()))
    }

    /// Saves a game to `file`, which is chosen the first time, and again if another window has
    /// changed it. Returns whether that has happened.
    pub(crate) fn save(
        &self,
        file: &mut Option<Claim>,
        game_id: &'static str,
        saved: &SavedGame,
    ) -> Result<bool> {
        let (json, mut was_taken) = (saved.to_json(), false);
        loop {
            // Nothing that a player typed or a file said is part of the name.
            let claim = file.get_or_insert_with(|| {
                let (day, number) = (&Timestamp::now().to_string()[..10], Rng::fresh_seed());
                Claim::new(
                    self.folder().join(format!("{day}-{game_id}-{number:016x}.json")),
                    String::new(),
                )
            });
            files::make_folder_for(claim.path())?;
            if claim.write(&json)? {
                return Ok(was_taken);
            }
            (*file, was_taken) = (None, true);
        }
    }

    /// Moves a game out of the library, to where it can still be found. Returns that place.
    pub(crate) fn remove(&mut self, file: &Path) -> Result<PathBuf> {
        let mut kept = self.home.join("removed").join(file.file_name().unwrap_or_default());
        if kept.exists() {
            kept.set_extension(format!("{:016x}.json", Rng::fresh_seed()));
        }
        files::make_folder_for(&kept)?;
        files::rename(file, &kept)?;
        self.shelf.games.retain(|game| game.path != file);
        Ok(kept)
    }
}

impl Shelf {
    fn read(folder: &Path, cancel: &Cancel) -> Self {
        let mut shelf = Self::default();
        let files = files::list(folder, "json").unwrap_or_else(|error| {
            shelf.problems.push(error.to_string());
            Vec::new()
        });
        for path in files.into_iter().take_while(|_| !cancel.is_cancelled()) {
            let read = |text: String| {
                SavedGame::from_json(&text).map_err(|error| format!("{}: {error}", path.display()))
            };
            match files::read(&path).map_err(|error| error.to_string()).and_then(read) {
                Ok(mut saved) => {
                    let moves = std::mem::take(&mut saved.moves).len();
                    shelf.games.push(Shelved { path, saved, moves });
                }
                Err(problem) => shelf.problems.push(printable(&problem)),
            }
        }
        shelf.problems.sort();
        shelf.games.sort_by_key(|game| {
            (game.saved.result.is_some(), std::cmp::Reverse(game.saved.updated))
        });
        shelf
    }
}
