//! The one place where Parlour reads and writes files, so that another platform can replace it.

mod sharing;

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

pub use sharing::{Claim, exclusively};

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
    check_size(&bytes)?;
    decode(&bytes).map_err(io::Error::other)
}

/// Refuses more than a file may hold.
pub fn check_size(bytes: &[u8]) -> io::Result<()> {
    if bytes.len() as u64 > MAX_FILE_BYTES {
        return Err(io::Error::other(format!("it is larger than {} MB", MAX_FILE_BYTES >> 20)));
    }
    Ok(())
}

fn decode(bytes: &[u8]) -> Result<String, String> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let (pairs, odd) = bytes.as_chunks();
        let text: Result<String, _> = char::decode_utf16(pairs.iter().copied().map(unit)).collect();
        text.ok().filter(|_| odd.is_empty()).ok_or("it is not text in UTF-8 or UTF-16".into())
    };
    // Without a mark, UTF-16 shows by the zero in its first character.
    match bytes {
        [0xff, 0xfe, rest @ ..] | rest @ [1..=0x7f, 0, ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] | rest @ [0, 1..=0x7f, ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => {
            str::from_utf8(rest).map(Into::into).map_err(|error| {
                let line = rest[..error.valid_up_to()].split(|&byte| byte == b'\n').count();
                format!("line {line} is not text in UTF-8 or UTF-16; save the file as UTF-8")
            })
        }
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
    if existing.as_ref().is_some_and(|existing| existing.permissions().readonly()) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"));
    }
    let draft = draft_beside(&path, bytes, existing.map(|existing| existing.permissions()))?;
    draft.persist(path).map(drop).map_err(|failure| failure.error)
}

fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn draft_beside(
    path: &Path,
    bytes: &[u8],
    permissions: Option<fs::Permissions>,
) -> io::Result<tempfile::NamedTempFile> {
    let mut file = tempfile::Builder::new()
        .prefix(".parlour-")
        .make_in(folder_of(path), |path| File::create_new(path))?;
    if let Some(permissions) = permissions {
        file.as_file().set_permissions(permissions)?;
    }
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    Ok(file)
}
