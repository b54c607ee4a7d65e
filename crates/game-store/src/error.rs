//! Why a file could not be used.

use std::io;
use std::path::{Path, PathBuf};

use parlour_game_core::text::printable;

/// A file that could not be read or written, with its name and the cause.
#[derive(Debug, thiserror::Error)]
#[error("cannot {verb} {}: {}", printable(&path.to_string_lossy()), in_words(cause))]
pub struct StorageError {
    verb: &'static str,
    path: PathBuf,
    cause: io::Error,
}

/// The commonest causes, without the system's terms and numbers. A cause with words of its own keeps them.
fn in_words(cause: &io::Error) -> String {
    match cause.kind() {
        _ if cause.get_ref().is_some() => cause.to_string(),
        io::ErrorKind::NotFound => "there is no such file or folder".into(),
        io::ErrorKind::PermissionDenied => "permission is denied".into(),
        io::ErrorKind::IsADirectory => "it is a folder".into(),
        io::ErrorKind::StorageFull => "the disk is full".into(),
        _ => cause.to_string(),
    }
}

impl StorageError {
    pub(crate) fn of(verb: &'static str, path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self { verb, path: path.into(), cause }
    }

    /// Whether the cause is that there is no such file.
    pub fn is_missing(&self) -> bool {
        self.cause.kind() == io::ErrorKind::NotFound
    }
}
