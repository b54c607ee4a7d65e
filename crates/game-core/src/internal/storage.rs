//! The one place where Parlour reads and writes files, so that another platform can replace it.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use crate::text::printable;

/// The largest file or stream that is read.
pub const MAX_FILE_BYTES: u64 = 8 << 20;

/// A file that could not be read or written, with its name and the cause.
#[derive(Debug, thiserror::Error)]
#[error("cannot {verb} {}: {cause}", printable(&path.to_string_lossy()))]
pub struct StorageError {
    verb: &'static str,
    path: PathBuf,
    cause: io::Error,
}

impl StorageError {
    fn of(verb: &'static str, path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self { verb, path: path.into(), cause }
    }

    /// Whether the cause is that there is no such file.
    pub fn is_missing(&self) -> bool {
        self.cause.kind() == io::ErrorKind::NotFound
    }
}

/// The text of a file in UTF-8 or UTF-16, without its byte-order mark.
pub fn read(path: &Path) -> Result<String, StorageError> {
    File::open(path).and_then(read_stream).map_err(StorageError::of("read", path))
}

/// The text of a stream, read like a file.
pub fn read_stream(stream: impl Read) -> io::Result<String> {
    let mut bytes = Vec::new();
    stream.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_FILE_BYTES {
        return Err(io::Error::other(format!("it is larger than {} MB", MAX_FILE_BYTES >> 20)));
    }
    decode(&bytes).ok_or_else(|| io::Error::other("it is not text in UTF-8 or UTF-16"))
}

fn decode(bytes: &[u8]) -> Option<String> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let (pairs, []) = bytes.as_chunks() else { return None };
        char::decode_utf16(pairs.iter().copied().map(unit)).map(Result::ok).collect()
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => str::from_utf8(rest).ok().map(Into::into),
    }
}

/// The files in `folder` that end in `extension`; none if there is no such folder.
pub fn list(folder: &Path, extension: &str) -> Result<Vec<PathBuf>, StorageError> {
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries.map_err(StorageError::of("list", folder))?,
    };
    let paths = entries.flatten().map(|entry| entry.path());
    Ok(paths
        .filter(|path| path.is_file() && path.extension().is_some_and(|own| own == extension))
        .collect())
}

/// Makes the folder that is to hold `file`, if it is missing.
pub fn make_folder_for(file: &Path) -> Result<(), StorageError> {
    file.parent().map_or(Ok(()), |folder| {
        fs::create_dir_all(folder).map_err(StorageError::of("make the folder", folder))
    })
}

/// Moves a file within one disk.
pub fn rename(from: &Path, to: &Path) -> Result<(), StorageError> {
    fs::rename(from, to).map_err(StorageError::of("move", from))
}

/// Deletes a file.
pub fn remove(path: &Path) -> Result<(), StorageError> {
    fs::remove_file(path).map_err(StorageError::of("remove", path))
}

/// Writes a file in one step unless it exists, and returns whether it did. Of several
/// processes that try at once, one succeeds.
pub fn create(path: &Path, text: &str) -> Result<bool, StorageError> {
    if path.exists() {
        return Ok(false);
    }
    let created = draft_beside(path, text.as_bytes(), None)
        .and_then(|draft| draft.persist_noclobber(path).map_err(|failure| failure.error));
    match created {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => Ok(false),
        created => created.map(|_| true).map_err(StorageError::of("write", path)),
    }
}

/// Replaces a file in one step: after a crash it holds the old text or the new, never a part.
pub fn write(path: &Path, text: &str) -> Result<(), StorageError> {
    write_bytes(path, text.as_bytes())
}

/// Like [`write()`], for a file that is not text.
pub fn write_bytes(path: &Path, bytes: &[u8]) -> Result<(), StorageError> {
    replace(path, bytes).map_err(StorageError::of("write", path))
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A rename would swap a link or a device for a plain file, so follow the one and write
    // straight to the other.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let existing = fs::metadata(&path).ok();
    if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
        return fs::write(path, bytes);
    }
    let draft = draft_beside(&path, bytes, existing.map(|existing| existing.permissions()))?;
    draft.persist(path).map(drop).map_err(|failure| failure.error)
}

fn draft_beside(
    path: &Path,
    bytes: &[u8],
    permissions: Option<fs::Permissions>,
) -> io::Result<tempfile::NamedTempFile> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    let mut file = tempfile::Builder::new()
        .prefix(".parlour-")
        .make_in(folder.unwrap_or(Path::new(".")), |path| File::create_new(path))?;
    if let Some(permissions) = permissions {
        file.as_file().set_permissions(permissions)?;
    }
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    Ok(file)
}
