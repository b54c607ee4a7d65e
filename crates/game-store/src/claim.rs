//! A file that two windows may both be writing.

use std::path::{Path, PathBuf};

use crate::{Draft, StorageError, files, medium};

/// A file to write again and again, for as long as nobody else does.
#[derive(Clone, Debug)]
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
        let draft = Draft::lock(&self.path)?;
        if medium::is_file(&self.path)
            && !files::read(&self.path).is_ok_and(|now| now == self.known)
        {
            return Ok(false);
        }
        draft.commit(text.as_bytes())?;
        self.known = text.into();
        Ok(true)
    }
}
