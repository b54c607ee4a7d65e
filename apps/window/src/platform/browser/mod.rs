//! What the launcher needs of a browser: a page, workers, storage and sound. The page and its
//! workers all run the same program.

mod controls;
mod page;
mod thinker;
mod worker;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use parlour_game_erased::Registry;
use parlour_game_store::transaction;
use wasm_bindgen_futures::spawn_local;

pub(crate) use thinker::Thinker;

/// Opens the launcher with the games of `registry`. It runs on after this has returned.
pub fn run(registry: Registry) -> ExitCode {
    if worker::is_worker() {
        worker::serve(registry);
    } else {
        spawn_local(page::open(registry));
    }
    ExitCode::SUCCESS
}

/// Does `work` between two frames, and hands its result to `finish` once what it wrote is stored.
pub(crate) fn spawn<T: 'static>(
    work: impl FnOnce() -> Result<T> + 'static,
    finish: impl FnOnce(Result<T>) + 'static,
) {
    spawn_local(async { finish(transaction(work).await.context("cannot save").flatten()) });
}

/// A page knows no paths. It uploads and downloads.
pub(crate) fn documents() -> Option<PathBuf> {
    None
}

pub(crate) fn choose_file(_: Option<String>) -> Result<Option<PathBuf>> {
    Ok(None)
}
