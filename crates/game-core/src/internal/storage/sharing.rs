//! Files that two windows may both be writing.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::{StorageError, folder_of, read, write};
use crate::internal::clock::Stopwatch;

/// Another Parlour holds a lock only while it writes. One that is held longer is given up on.
const PATIENCE: Duration = Duration::from_secs(2);

/// Runs `work` while no other Parlour does so for a file in the same folder. Where a folder
/// cannot be locked, as on Windows, it simply runs.
pub fn exclusively<T>(file: &Path, work: impl FnOnce() -> T) -> T {
    let (folder, waited) = (File::open(folder_of(file)), Stopwatch::start());
    while let Ok(folder) = &folder
        && let Err(TryLockError::WouldBlock) = folder.try_lock()
        && waited.elapsed() < PATIENCE
    {
        std::thread::sleep(Duration::from_millis(1));
    }
    work()
}

/// A file to write again and again, for as long as nobody else does.
#[derive(Debug)]
pub struct Claim {
    path: PathBuf,
    /// What it held when it was last read or written here.
    known: String,
}

impl Claim {
    /// Claims the file at `path`, which holds `known` or does not exist.
    pub fn new(path: PathBuf, known: String) -> Self {
        Self { path, known }
    }

    /// Where the file is.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Replaces the file unless someone else has changed it, and returns whether it did.
    pub fn write(&mut self, text: &str) -> Result<bool, StorageError> {
        exclusively(&self.path, || {
            if self.path.is_file() && !read(&self.path).is_ok_and(|now| now == self.known) {
                return Ok(false);
            }
            write(&self.path, text)?;
            self.known = text.into();
            Ok(true)
        })
    }
}
