//! The folder of a training run. Every file appears whole or not at all, so a run can be cut
//! off at any moment, and several machines can fill one folder. Each ends with a checksum, since
//! damage to a list of floats would otherwise pass for weights.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use parlour_game_ai::self_play::Record;
use parlour_game_core::Rng;
use parlour_game_core::text::printable;
use parlour_game_store::files;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::Generation;
use crate::learning::Learner;
use crate::rating::Rating;

/// How far a run has come.
#[derive(Serialize, Deserialize)]
pub(crate) struct Checkpoint {
    pub(crate) generations: Vec<Generation>,
    /// The core-hours that it was last told to take in all, or 0.
    pub(crate) budget: f64,
    /// Whether it began with trained weights.
    pub(crate) is_inherited: bool,
    /// The totals over every start of the run: its time by the clock, and in core-hours.
    pub(crate) seconds: f64,
    pub(crate) hours: f64,
    pub(crate) games: u64,
    pub(crate) positions: u64,
    /// The names of the files of games that those totals include.
    pub(crate) learned_files: Vec<String>,
    /// Whether the weights have learned nothing yet.
    pub(crate) is_new: bool,
    /// The file of the latest weights.
    pub(crate) weights: Vec<u8>,
    /// One for each network.
    pub(crate) learners: Vec<Learner>,
    pub(crate) rating: Rating,
}

/// A file of games.
#[derive(Serialize, Deserialize)]
pub(crate) struct Games {
    /// The core-hours that they took, if a helper played them.
    pub(crate) hours: f64,
    pub(crate) records: Vec<Record>,
}

/// It changes with the format of the folder's files, so that an older run is left alone.
const VERSION: u32 = 3;

pub(crate) struct Folder(PathBuf);

impl Folder {
    /// Each fingerprint has a folder of its own, so a change of rules starts a new run.
    pub(crate) fn new(parent: &Path, fingerprint: u64) -> Self {
        Self(parent.join(format!("run{VERSION}-{fingerprint:016x}")))
    }

    pub(crate) fn path(&self) -> &Path {
        &self.0
    }

    fn checkpoint_file(&self) -> PathBuf {
        self.0.join("checkpoint.bin")
    }

    pub(crate) fn checkpoint(&self) -> Result<Option<Checkpoint>> {
        let file = self.checkpoint_file();
        file.exists().then(|| read(&file)).transpose()
    }

    pub(crate) fn save(&self, checkpoint: &Checkpoint) -> Result<()> {
        write(&self.checkpoint_file(), checkpoint)
    }

    /// Saves the `first` checkpoint unless there is one. Of shards that start together, one does.
    pub(crate) fn begin(&self, first: impl FnOnce() -> Result<Checkpoint>) -> Result<Checkpoint> {
        let turn = self.open("beginning.lock")?;
        turn.lock().with_context(|| format!("cannot lock {}", name(&self.0)))?;
        if let Some(checkpoint) = self.checkpoint()? {
            return Ok(checkpoint);
        }
        let checkpoint = first()?;
        self.save(&checkpoint).map(|()| checkpoint)
    }

    /// Makes this process the only one that learns here, until the file is closed.
    pub(crate) fn lead(&self) -> Result<File> {
        let file = self.open("learning.lock")?;
        match file.try_lock() {
            Ok(()) => Ok(file),
            Err(TryLockError::WouldBlock) => bail!(
                "another process is training in {}; to help it, use --shard 2/2",
                name(&self.0)
            ),
            Err(error) => Err(error).with_context(|| format!("cannot lock {}", name(&self.0))),
        }
    }

    fn open(&self, file: &str) -> Result<File> {
        let path = self.0.join(file);
        files::make_folder_for(&path)?;
        File::create(&path).with_context(|| format!("cannot write {}", name(&path)))
    }

    pub(crate) fn add_games(&self, generation: usize, games: &Games) -> Result<()> {
        write(&self.0.join(format!("{generation:06}-{:016x}.games", Rng::fresh_seed())), games)
    }

    pub(crate) fn draw_curves(&self, generations: &[Generation]) -> Result<()> {
        Ok(files::write(&self.0.join("curves.svg"), crate::curves::draw(generations)?)?)
    }

    /// The files of games, oldest first.
    pub(crate) fn games(&self) -> Result<Vec<PathBuf>> {
        let mut files = files::list(&self.0, "games")?;
        files.sort();
        Ok(files)
    }
}

pub(crate) fn name(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

pub(crate) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

pub(crate) fn read<T: DeserializeOwned>(path: &Path) -> Result<T> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", name(path)))?;
    decode(&bytes).with_context(|| damaged(path))
}

fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    let is_whole = |(body, sum): &(&[u8], &[u8; 4])| crc32fast::hash(body).to_le_bytes() == **sum;
    let (body, _) = bytes.split_last_chunk().filter(is_whole).context("it is damaged")?;
    Ok(postcard::from_bytes(body)?)
}

pub(crate) fn damaged(path: &Path) -> String {
    format!("cannot use {}; delete it to go on without it", name(path))
}

fn write(path: &Path, value: &impl Serialize) -> Result<()> {
    let mut bytes = postcard::to_stdvec(value)?;
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    Ok(files::write(path, bytes)?)
}
