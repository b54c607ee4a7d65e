//! Replacing a file in one step, one process at a time.
//!
//! The new text goes to a hidden draft beside the file, which is then renamed. The draft's name
//! follows from the file's, and its writer holds a lock on it. So the draft also keeps other
//! writers out, and one that nobody holds was left by a killed process and can be removed.

use std::collections::BTreeSet;
use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use same_file::Handle;

use crate::{StorageError, fingerprint};

const PREFIX: &str = ".parlour-draft-";

/// Another Parlour holds a draft only while it writes. One that is held longer is an error.
const MAX_WAIT: Duration = Duration::from_secs(20);
const RETRY_INTERVAL: Duration = Duration::from_millis(1);

/// With waits that double, these take a quarter of a second.
const RENAME_TRIES: u32 = 8;

/// The sole right, among all running Parlours, to replace one file.
#[derive(Debug)]
pub struct Draft {
    /// The file as it was named, for messages.
    named: PathBuf,
    /// The file itself, since a rename would swap a link for a plain file.
    target: PathBuf,
    /// `None` for a device or a pipe, which is written to directly.
    held: Option<(PathBuf, File)>,
}

impl Draft {
    /// Waits until no other Parlour is writing `path`.
    ///
    /// # Errors
    /// If nothing can be written beside it, or another Parlour does not finish in time.
    pub fn lock(path: &Path) -> Result<Self, StorageError> {
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.into());
        let is_special = fs::metadata(&target).is_ok_and(|existing| !existing.is_file());
        let held = (!is_special).then(|| hold_draft_of(&target)).transpose();
        Ok(Self {
            named: path.into(),
            held: held.map_err(StorageError::of("write", path))?,
            target,
        })
    }

    /// Replaces the file. After a crash it holds the old bytes or the new, never a part.
    ///
    /// # Errors
    /// If the file is read-only, or the disk refuses.
    pub fn commit(mut self, bytes: &[u8]) -> Result<(), StorageError> {
        self.replace(bytes).map_err(StorageError::of("write", &self.named))
    }

    fn replace(&mut self, bytes: &[u8]) -> io::Result<()> {
        let Some((draft, file)) = &mut self.held else { return fs::write(&self.target, bytes) };
        if let Ok(existing) = fs::metadata(&self.target) {
            if existing.permissions().readonly() {
                return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"));
            }
            // A disk that has no permissions refuses even to set the same ones.
            if file.metadata()?.permissions() != existing.permissions() {
                file.set_permissions(existing.permissions())?;
            }
        }
        file.write_all(bytes)?;
        sync(file)?;
        if rename_or_overwrite(
            || fs::rename(&draft, &self.target),
            is_held_open,
            &self.target,
            bytes,
        )? {
            self.held = None;
        }
        sync_folder_of(&self.target);
        Ok(())
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        if let Some((draft, _)) = &self.held {
            fs::remove_file(draft).ok();
        }
    }
}

/// A disk that cannot sync, such as a network share, has still taken the bytes. One that tries and fails has not.
fn sync(file: &File) -> io::Result<()> {
    // What says "not supported" but has no kind of its own: ENOTTY and macOS's ENOTSUP, or on Windows
    // ERROR_INVALID_FUNCTION and ERROR_NOT_SUPPORTED.
    const CODES: [i32; 2] = if cfg!(windows) { [1, 50] } else { [25, 45] };
    let is_unsupported = |error: &io::Error| {
        matches!(error.kind(), io::ErrorKind::Unsupported | io::ErrorKind::InvalidInput)
            || error.raw_os_error().is_some_and(|code| CODES.contains(&code))
    };
    file.sync_all().or_else(|error| if is_unsupported(&error) { Ok(()) } else { Err(error) })
}

/// Windows refuses to rename over a file that another program has open, with one of these two codes.
fn is_held_open(error: &io::Error) -> bool {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    cfg!(windows) && matches!(error.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION))
}

/// A virus scanner soon lets go of `target`. If an editor does not, the file is written in place, which a
/// crash could cut short. Returns whether it was renamed.
fn rename_or_overwrite(
    mut rename: impl FnMut() -> io::Result<()>,
    is_held_open: fn(&io::Error) -> bool,
    target: &Path,
    bytes: &[u8],
) -> io::Result<bool> {
    for doublings in 0..RENAME_TRIES {
        match rename() {
            Err(error) if is_held_open(&error) => {
                std::thread::sleep(RETRY_INTERVAL * (1 << doublings))
            }
            renamed => return renamed.map(|()| true),
        }
    }
    let mut file = File::create(target)?;
    file.write_all(bytes)?;
    sync(&file).map(|()| false)
}

fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Makes a rename outlast a power cut. Windows and some network disks cannot sync a folder, and
/// the file is in place either way, so a refusal is no error.
pub(super) fn sync_folder_of(file: &Path) {
    File::open(folder_of(file)).and_then(|folder| folder.sync_all()).ok();
}

fn hold_draft_of(target: &Path) -> io::Result<(PathBuf, File)> {
    let folder = folder_of(target);
    remove_abandoned_once(folder);
    // A hash, since the file's own name may be as long as a name can be.
    let name = fingerprint(target.file_name().unwrap_or_default().as_encoded_bytes());
    let draft = folder.join(format!("{PREFIX}{name}"));
    let started = Instant::now();
    while started.elapsed() < MAX_WAIT {
        match File::create_new(&draft) {
            Ok(file) if take_lock(&file, &draft, true) => return Ok((draft, file)),
            Err(error) if error.kind() != io::ErrorKind::AlreadyExists => return Err(error),
            _ => remove_if_abandoned(&draft),
        }
        std::thread::sleep(RETRY_INTERVAL);
    }
    Err(io::Error::other("another program has been writing it for too long"))
}

/// Whether `file` is now ours and still at `path`: its last holder may have renamed or removed
/// it. On a disk without locks the answer is `is_ours_without_lock`.
fn take_lock(file: &File, path: &Path, is_ours_without_lock: bool) -> bool {
    let is_locked = match file.try_lock() {
        Ok(()) => true,
        Err(TryLockError::WouldBlock) => false,
        Err(TryLockError::Error(_)) => is_ours_without_lock,
    };
    let opened = file.try_clone().and_then(Handle::from_file);
    is_locked && opened.is_ok_and(|opened| Handle::from_path(path).is_ok_and(|now| now == opened))
}

fn remove_if_abandoned(draft: &Path) {
    let Some(found) = fs::symlink_metadata(draft).ok().filter(fs::Metadata::is_file) else {
        return;
    };
    let age = found.modified().ok().and_then(|written| written.elapsed().ok());
    // Network disks lock only a file that is open for writing.
    if let Ok(file) = File::options().write(true).open(draft)
        && take_lock(&file, draft, age > Some(MAX_WAIT / 2))
    {
        fs::remove_file(draft).ok();
    }
}

/// A match writes thousands of files to one folder, which is too often to list it.
fn remove_abandoned_once(folder: &Path) {
    static CLEANED: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    let is_first = CLEANED.lock().unwrap_or_else(PoisonError::into_inner).insert(folder.into());
    if !is_first {
        return;
    }
    let is_hash = |rest: &str| rest.len() == 16 && u64::from_str_radix(rest, 16).is_ok();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().strip_prefix(PREFIX).is_some_and(is_hash) {
            remove_if_abandoned(&entry.path());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_is_held_open_is_waited_for_and_at_last_written_in_place() {
        let folder = tempfile::tempdir().unwrap();
        let target = folder.path().join("game.json");
        for (refusals, is_renamed) in [(3, true), (99, false)] {
            let mut refusals = 0..refusals;
            let rename = || refusals.next().map_or(Ok(()), |_| Err(io::Error::other("it is open")));
            assert_eq!(rename_or_overwrite(rename, |_| true, &target, b"new").unwrap(), is_renamed);
            assert_eq!(fs::read(&target).ok(), (!is_renamed).then(|| b"new".into()));
        }
    }
}
