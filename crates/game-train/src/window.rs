//! The recent games, which are the ones to learn from.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use parlour_game_ai::self_play::{Example, Record, Samples, Trainee};
use parlour_game_ai::training::Weights;
use parlour_game_core::Rng;
use parlour_game_store::files;

use crate::folder;

/// The most memory that the positions may take.
const MAX_BYTES: usize = 2 << 30;

/// The share of all positions so far that is kept. The earlier ones come from weaker networks.
const KEPT_SHARE: f64 = 0.5;

/// The positions of each file, oldest first.
#[derive(Default)]
pub(crate) struct Window {
    files: BTreeMap<PathBuf, Box<dyn Samples>>,
    bytes: usize,
}

/// What was new in the folder.
#[derive(Default)]
pub(crate) struct Intake {
    pub(crate) games: u64,
    pub(crate) positions: u64,
    pub(crate) files: Vec<PathBuf>,
}

impl Window {
    /// Reads those of `files` that it lacks.
    pub(crate) fn take_in(
        &mut self,
        files: &[PathBuf],
        game: &dyn Trainee,
        weights: &Weights,
    ) -> Result<Intake> {
        let mut intake = Intake::default();
        for file in files.iter().cloned() {
            if self.files.contains_key(&file) {
                continue;
            }
            let records: Vec<Record> = folder::read(&file)?;
            let samples =
                game.samples(weights, &records).with_context(|| folder::damaged(&file))?;
            intake.games += records.len() as u64;
            intake.positions += samples.count() as u64;
            intake.files.push(file.clone());
            self.bytes += samples.bytes();
            self.files.insert(file, samples);
            while self.files.len() > 1 && self.bytes > MAX_BYTES {
                self.delete_oldest()?;
            }
        }
        Ok(intake)
    }

    /// Deletes the oldest files, now that the run has seen this many `positions`.
    pub(crate) fn trim(&mut self, positions: u64) -> Result<()> {
        let wanted = (positions as f64 * KEPT_SHARE) as usize;
        while self
            .files
            .values()
            .next()
            .is_some_and(|oldest| self.count() - oldest.count() > wanted)
        {
            self.delete_oldest()?;
        }
        Ok(())
    }

    fn delete_oldest(&mut self) -> Result<()> {
        let Some((file, samples)) = self.files.pop_first() else { return Ok(()) };
        self.bytes -= samples.bytes();
        Ok(files::remove(&file)?)
    }

    pub(crate) fn files(&self) -> impl Iterator<Item = &Path> {
        self.files.keys().map(PathBuf::as_path)
    }

    pub(crate) fn count(&self) -> usize {
        self.files.values().map(|samples| samples.count()).sum()
    }

    /// Draws examples evenly from the files that `includes`, unless those have none.
    pub(crate) fn drawer(
        &self,
        includes: impl Fn(&PathBuf) -> bool,
    ) -> Option<impl Fn(&mut Rng) -> Example + Sync> {
        let mut total = 0;
        let mut ends = Vec::new();
        for (_, samples) in self.files.iter().filter(|(file, _)| includes(file)) {
            total += samples.count();
            ends.push((total, &**samples));
        }
        (total > 0).then_some(move |rng: &mut Rng| {
            let index = rng.below(total);
            let (end, samples) = ends[ends.partition_point(|&(end, _)| end <= index)];
            samples.example(end - 1 - index, rng)
        })
    }
}
