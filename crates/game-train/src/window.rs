//! The recent games, which are the ones to learn from.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use parlour_game_ai::self_play::{Example, Samples, Trainee};
use parlour_game_ai::training::Weights;
use parlour_game_core::Rng;
use parlour_game_store::files;

use crate::folder::{self, Games};

/// The most memory that the positions may take.
const MAX_BYTES: usize = 2 << 30;

/// The share of all positions so far that is kept. The earlier ones come from weaker networks.
const KEPT_SHARE: f64 = 0.5;

/// One game in this many is held out of learning, to show what has only been learned by heart.
const HELD_OUT_ONE_IN: usize = 40;

/// Which of the games are meant.
#[derive(Clone, Copy)]
pub(crate) enum Split {
    Learned,
    HeldOut,
}

/// The positions of each file, oldest first.
#[derive(Default)]
pub(crate) struct Window {
    files: BTreeMap<PathBuf, [Box<dyn Samples>; 2]>,
    bytes: usize,
}

/// What was new in the folder.
#[derive(Default)]
pub(crate) struct Intake {
    pub(crate) games: u64,
    pub(crate) positions: u64,
    /// The core-hours of helpers.
    pub(crate) hours: f64,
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
            let Games { hours, mut records } = folder::read(&file)?;
            intake.games += records.len() as u64;
            intake.hours += hours;
            // A game and its fork are neighbours, so taking the last ones keeps them together.
            let held_out = records.split_off(records.len() - records.len() / HELD_OUT_ONE_IN);
            let samples =
                |records| game.samples(weights, records).with_context(|| folder::damaged(&file));
            let samples = [samples(&records)?, samples(&held_out)?];
            intake.positions += samples[0].count() as u64;
            self.bytes += samples[0].bytes() + samples[1].bytes();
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
            .is_some_and(|oldest| self.count() - oldest[0].count() > wanted)
        {
            self.delete_oldest()?;
        }
        Ok(())
    }

    fn delete_oldest(&mut self) -> Result<()> {
        let Some((file, samples)) = self.files.pop_first() else { return Ok(()) };
        self.bytes -= samples[0].bytes() + samples[1].bytes();
        Ok(files::remove(&file)?)
    }

    pub(crate) fn files(&self) -> impl Iterator<Item = &Path> {
        self.files.keys().map(PathBuf::as_path)
    }

    pub(crate) fn count(&self) -> usize {
        self.files.values().map(|samples| samples[0].count()).sum()
    }

    /// Draws examples evenly from the games of a `split`, unless it has none.
    pub(crate) fn drawer(&self, split: Split) -> Option<impl Fn(&mut Rng) -> Example + Sync> {
        let mut total = 0;
        let mut ends = Vec::new();
        for samples in self.files.values().map(|samples| &samples[split as usize]) {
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
