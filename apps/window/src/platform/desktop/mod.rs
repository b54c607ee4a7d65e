//! What the launcher needs of a desktop: a window, threads, sound and a file chooser.

mod menu_entry;
#[cfg_attr(all(unix, not(target_os = "macos")), path = "portal.rs")]
#[cfg_attr(any(windows, target_os = "macos"), path = "built_in.rs")]
mod services;
mod sound;
mod thinker;
mod window;

use std::path::PathBuf;
use std::thread;

use anyhow::{Result, anyhow, ensure};

pub(crate) use thinker::Thinker;
pub use window::run;

/// Does `work` on a thread of its own, and hands its result to `finish`.
pub(crate) fn spawn<T: 'static>(
    work: impl FnOnce() -> Result<T> + Send + 'static,
    finish: impl FnOnce(Result<T>) + Clone + Send + 'static,
) {
    let fail = finish.clone();
    if let Err(error) = thread::Builder::new().name("parlour-job".into()).spawn(|| finish(work())) {
        fail(Err(anyhow!("no thread could be started: {error}")));
    }
}

/// Where a copy of a game is saved unless the player says otherwise.
pub(crate) fn documents() -> Option<PathBuf> {
    let folders = directories::UserDirs::new()?;
    Some(folders.document_dir().unwrap_or(folders.home_dir()).into())
}

/// Asks for a file to open, or else for where to save one of this name.
pub(crate) fn choose_file(name_to_save: Option<String>) -> Result<Option<PathBuf>> {
    ensure!(
        services::has_file_chooser(),
        "this desktop has no file chooser; type the path, or install zenity"
    );
    Ok(match name_to_save {
        Some(name) => rfd::FileDialog::new().set_file_name(name).save_file(),
        None => rfd::FileDialog::new().pick_file(),
    })
}
