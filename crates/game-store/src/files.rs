//! Reading and writing whole files. Every error names the file and the cause.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::{Draft, StorageError, medium};

/// The largest file or stream that is read.
pub const MAX_FILE_BYTES: u64 = 8 << 20;

/// The largest backup, which holds many files.
pub const MAX_BACKUP_BYTES: u64 = 256 << 20;

/// The text of a file in UTF-8, or in UTF-16 with a byte-order mark.
pub fn read(path: &Path) -> Result<String, StorageError> {
    read_up_to(path, MAX_FILE_BYTES)
}

/// The same for a file of at most `limit` bytes.
pub fn read_up_to(path: &Path, limit: u64) -> Result<String, StorageError> {
    let text = medium::open(path).and_then(|file| read_stream_up_to(file, limit));
    text.map_err(StorageError::of("read", path))
}

/// The text of a stream, read like a file.
pub fn read_stream(stream: impl Read) -> io::Result<String> {
    read_stream_up_to(stream, MAX_FILE_BYTES)
}

/// The same for a stream of at most `limit` bytes.
pub fn read_stream_up_to(stream: impl Read, limit: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    stream.take(limit + 1).read_to_end(&mut bytes)?;
    check_size(&bytes, limit)?;
    let (text, _, has_errors) = encoding_rs::UTF_8.decode(&bytes);
    let not_text = if has_errors { char::REPLACEMENT_CHARACTER } else { '\0' };
    let Some((before, _)) = text.split_once(not_text) else { return Ok(text.into()) };
    let line = before.split('\n').count();
    Err(io::Error::other(format!(
        "it is not plain text, from line {line} on; if it is meant to be, save it as UTF-8"
    )))
}

/// Refuses more than `limit` bytes.
pub fn check_size(bytes: &[u8], limit: u64) -> io::Result<()> {
    if bytes.len() as u64 > limit {
        return Err(io::Error::other(format!("it is larger than {} MB", limit >> 20)));
    }
    Ok(())
}

/// The files in `folder` that end in `extension`; none if there is no such folder.
pub fn list(folder: &Path, extension: &str) -> Result<Vec<PathBuf>, StorageError> {
    let mut paths = match medium::files_in(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
        paths => paths.map_err(StorageError::of("list", folder))?,
    };
    paths.retain(|path| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension)));
    Ok(paths)
}

/// Makes the folder that is to hold `file`, if it is missing.
pub fn make_folder_for(file: &Path) -> Result<(), StorageError> {
    let Some(folder) = file.parent() else { return Ok(()) };
    medium::make_folder(folder).map_err(StorageError::of("make the folder", folder))
}

/// Moves a file within one disk.
pub fn rename(from: &Path, to: &Path) -> Result<(), StorageError> {
    medium::rename(from, to).map_err(StorageError::of("move", from))
}

/// Deletes a file.
pub fn remove(path: &Path) -> Result<(), StorageError> {
    medium::remove(path).map_err(StorageError::of("remove", path))
}

/// Writes a file in one step unless it exists, and returns whether it did. Of several
/// processes that try at once, one succeeds.
pub fn create(path: &Path, text: &str) -> Result<bool, StorageError> {
    // The first look spares a folder that cannot be written, and the second decides.
    let exists = || medium::exists(path);
    if exists() {
        return Ok(false);
    }
    let draft = Draft::lock(path)?;
    if exists() {
        return Ok(false);
    }
    draft.commit(text.as_bytes()).map(|()| true)
}

/// Replaces a file in one step: after a crash it holds the old contents or the new, never a part.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<(), StorageError> {
    Draft::lock(path)?.commit(contents.as_ref())
}
