//! Reviewing every game in a folder, with one line for each.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc;

use anyhow::{Result, ensure};
use indicatif::ProgressBar;
use parlour_game_arena::{AiSpec, TERMS_FILE, thread_pool};
use parlour_game_core::text::{count, list, printable};
use parlour_game_erased::Entry;
use parlour_game_store::files;
use serde_json::json;

use super::{Review, json, text};
use crate::messages::tell;
use crate::progress;

/// The lines come in the order of the files' names. A file that is refused does not stop the others.
pub(super) fn review(
    flags: &Review,
    entry: &Entry,
    folder: &Path,
    jobs: usize,
    out: &mut impl Write,
) -> Result<()> {
    flags.ai.parse::<AiSpec>()?.check(entry)?;
    let paths = games_in(entry, folder)?;
    let progress = progress::bar(paths.len(), "games");
    let name = |path: &Path| printable(&path.file_name().unwrap_or_default().to_string_lossy());
    let line = |path: &Path| -> Result<String> {
        let loaded = progress.suspend(|| flags.setup.load_file(entry, path, None))?;
        let reviewed = flags.judge(loaded, |_| ProgressBar::hidden())?;
        Ok(match flags.json {
            true => json::summary(&name(path), &reviewed).to_string(),
            false => text::summary(&name(path), &reviewed),
        })
    };
    let (is_stopped, mut refused) = (AtomicBool::new(false), 0);
    thread_pool(jobs)?.in_place_scope_fifo(|scope| {
        let start = |path| {
            let ((sender, receiver), line, is_stopped) = (mpsc::channel(), &line, &is_stopped);
            scope.spawn_fifo(move |_| {
                drop((!is_stopped.load(Ordering::Relaxed)).then(|| sender.send(line(path))))
            });
            receiver
        };
        let results: Vec<_> = paths.iter().map(PathBuf::as_path).map(start).collect();
        let written = paths.iter().zip(results).try_for_each(|(path, result)| -> Result<()> {
            let result = result.recv()?;
            refused += usize::from(result.is_err());
            progress.inc(1);
            Ok(progress.suspend(|| match result {
                Ok(line) => writeln!(out, "{line}"),
                Err(error) if flags.json => {
                    writeln!(out, "{}", json!({"file": name(path), "error": format!("{error:#}")}))
                }
                Err(error) => {
                    tell(format_args!("error: {error:#}"));
                    Ok(())
                }
            })?)
        });
        is_stopped.store(true, Ordering::Relaxed);
        written
    })?;
    ensure!(refused == 0, "{refused} of {} could not be reviewed", count(paths.len(), "file"));
    Ok(())
}

fn games_in(entry: &Entry, folder: &Path) -> Result<Vec<PathBuf>> {
    let extensions = [entry.exports(), &["json", "txt"]].concat();
    let mut paths = Vec::new();
    for extension in &extensions {
        paths.extend(files::list(folder, extension)?);
    }
    // `match --out` writes this beside its games.
    paths.retain(|path| !path.ends_with(TERMS_FILE));
    paths.sort();
    let known = list(extensions.iter().map(|it| format!(".{it}")), "or");
    ensure!(
        !paths.is_empty(),
        "{} has no file that ends in {known}",
        printable(&folder.to_string_lossy())
    );
    Ok(paths)
}
