//! Files on a disk.

mod draft;

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

pub use draft::Draft;
use draft::sync_folder_of;

pub(crate) fn open(path: &Path) -> io::Result<impl Read> {
    File::open(path)
}

pub(crate) fn files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.flatten().map(|entry| entry.path());
    Ok(paths.filter(|path| path.is_file()).collect())
}

/// Whether anything has this name, even a broken link.
pub(crate) fn exists(path: &Path) -> bool {
    fs::symlink_metadata(path).is_ok()
}

pub(crate) fn is_file(path: &Path) -> bool {
    path.is_file()
}

pub(crate) fn is_in(file: &Path, folder: &Path) -> bool {
    let real = |path: &Path| path.canonicalize().ok();
    real(file).is_some_and(|file| file.parent().map(Path::to_owned) == real(folder))
}

pub(crate) fn make_folder(folder: &Path) -> io::Result<()> {
    if folder.is_dir() {
        return Ok(());
    }
    fs::create_dir_all(folder).map(|()| sync_folder_of(folder))
}

pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to).map(|()| sync_folder_of(to))
}

pub(crate) fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
}
