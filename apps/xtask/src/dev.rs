//! An author's loop: build the launcher, open the game's table, and do so again after each edit.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitCode};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use notify::{Event, RecursiveMode, Watcher};

use crate::workspace::Workspace;

/// How often to check whether the window has been closed.
const POLL_INTERVAL: Duration = Duration::from_millis(100);

/// An editor's save is several events. They are over once none has come for this long.
const DEBOUNCE: Duration = Duration::from_millis(50);

type Events = Receiver<notify::Result<Event>>;

/// Runs until the window is closed.
pub(crate) fn run(workspace: &Workspace, name: &str) -> Result<ExitCode> {
    let folder = workspace.game_folder(name)?;
    let (sender, events) = mpsc::channel();
    let mut watcher = notify::recommended_watcher(sender)?;
    watcher.watch(&folder, RecursiveMode::Recursive)?;
    let mut window: Option<Child> = None;
    loop {
        let started = Instant::now();
        if let Some(launcher) = workspace.build(&["--package", "parlour"])? {
            if let Some(mut old) = window.take() {
                old.kill().and_then(|()| old.wait()).context("cannot close the old window")?;
            }
            window = Some(open(&launcher, name)?);
            eprintln!("Opened {name} after {:.1} s.", started.elapsed().as_secs_f32());
        }
        eprintln!(
            "Waiting for an edit in crates/{name}. Close the window or press Ctrl-C to stop."
        );
        while !has_edit(&events, POLL_INTERVAL) {
            if let Some(status) = window.as_mut().map(Child::try_wait).transpose()?.flatten() {
                return Ok(if status.success() { ExitCode::SUCCESS } else { ExitCode::FAILURE });
            }
        }
        while has_edit(&events, DEBOUNCE) {}
    }
}

/// Whether a source file changes within `wait`.
fn has_edit(events: &Events, wait: Duration) -> bool {
    let deadline = Instant::now() + wait;
    let next = || events.recv_timeout(deadline.checked_duration_since(Instant::now())?).ok();
    std::iter::from_fn(next).flatten().any(|event| is_edit(&event))
}

/// The compiler's own reading is no edit, and neither is an editor's swap or backup file.
fn is_edit(event: &Event) -> bool {
    let is_source = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        !name.starts_with(['.', '#']) && !name.ends_with('~')
    };
    !event.kind.is_access() && event.paths.iter().any(is_source)
}

/// Runs a copy of `launcher`, since Windows lets no build replace a program that is running.
fn open(launcher: &Path, name: &str) -> Result<Child> {
    let folder = launcher.with_file_name("dev").join(name);
    let copy = folder.join(launcher.file_name().unwrap_or_default());
    fs::create_dir_all(&folder)
        .and_then(|()| fs::copy(launcher, &copy))
        .with_context(|| format!("cannot write {}", copy.display()))?;
    // Games of unfinished rules stay out of the author's own library.
    let home = std::env::var_os("PARLOUR_HOME").filter(|home| !home.is_empty());
    Command::new(&copy)
        .args(["--dev", name])
        .env("PARLOUR_HOME", home.unwrap_or(folder.into()))
        .spawn()
        .with_context(|| format!("cannot run {}", copy.display()))
}

#[cfg(test)]
mod tests {
    use notify::EventKind;
    use notify::event::{AccessKind, ModifyKind};

    use super::*;

    #[test]
    fn only_a_change_to_a_source_file_is_an_edit() {
        let modified = EventKind::Modify(ModifyKind::Any);
        let counts = |kind, path: &str| is_edit(&Event::new(kind).add_path(path.into()));
        assert!(counts(modified, "go/src/view.rs"));
        assert!(!counts(EventKind::Access(AccessKind::Any), "go/src/view.rs"));
        assert!(!counts(modified, "go/src/.view.rs.swp"));
        assert!(!counts(modified, "go/src/view.rs~"));
    }
}
