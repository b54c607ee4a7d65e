//! Moving everything to or from another Parlour, in one file.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use parlour_game_core::text::count;
use parlour_game_erased::Registry;
use parlour_game_runner::library::{Backup, Restored, Restorer};
use parlour_game_store::Library;
use parlour_game_store::files::{self, MAX_BACKUP_BYTES};

use crate::settings::Incoming;

pub(crate) const FILE_NAME: &str = "parlour-backup.json";

/// A backup that has been made.
pub(crate) struct Packed {
    pub(crate) text: String,
    /// Why each file that it lacks was left out.
    pub(crate) left_out: Vec<String>,
}

/// A backup or a settings file, whose games have joined the library.
pub(crate) struct Unpacked {
    pub(crate) settings: Incoming,
    /// What the player should know, in sentences.
    pub(crate) news: Vec<String>,
}

/// Where a backup is read from.
pub(crate) enum Origin {
    File(PathBuf),
    /// The name and contents of a file that a page was given.
    Uploaded(String, Vec<u8>),
}

pub(crate) fn pack(library: &Library, settings: String) -> Result<Packed> {
    let (backup, problems) = Backup::of(library, settings)?;
    let text = backup.to_json();
    files::check_size(text.as_bytes(), MAX_BACKUP_BYTES).context("cannot make the backup")?;
    Ok(Packed { text, left_out: problems.iter().map(ToString::to_string).collect() })
}

/// Returns whether it is saved: a file that exists is replaced only if that is allowed.
pub(crate) fn save(text: &str, path: &Path, may_replace: bool) -> Result<bool> {
    if files::create(path, text)? {
        return Ok(true);
    }
    let held = path.is_file().then(|| files::read_up_to(path, MAX_BACKUP_BYTES)).transpose()?;
    ensure!(
        held.is_none_or(|held| held.trim().is_empty() || Backup::is_meant_by(&held)),
        "{} is no backup, so it is left as it is; choose another name",
        path.display()
    );
    if may_replace {
        files::write(path, text)?;
    }
    Ok(may_replace)
}

impl Origin {
    fn cannot_use(&self) -> String {
        match self {
            Self::File(path) => format!("cannot use {}", path.display()),
            Self::Uploaded(name, _) => format!("cannot use {name}"),
        }
    }

    fn read(&self) -> Result<String> {
        match self {
            Self::File(path) => Ok(files::read_up_to(path, MAX_BACKUP_BYTES)?),
            Self::Uploaded(_, bytes) => files::read_stream_up_to(&bytes[..], MAX_BACKUP_BYTES)
                .with_context(|| self.cannot_use()),
        }
    }
}

/// Takes in a backup or a settings file, a step at a time.
pub(crate) struct Unpacker {
    origin: Origin,
    library: Library,
    registry: Registry,
    /// A backup's settings and its restorer, once it is read.
    begun: Option<(Incoming, Restorer)>,
}

impl Unpacker {
    pub(crate) fn new(origin: Origin, library: Library, registry: Registry) -> Self {
        Self { origin, library, registry, begun: None }
    }

    /// Does a little more, and gives the result once there is one.
    pub(crate) fn step(&mut self) -> Option<Result<Unpacked>> {
        let unpacked = match &mut self.begun {
            Some((settings, restorer)) => restorer.step().map_err(Into::into).map(|restored| {
                restored.map(|restored| Unpacked::new(settings.clone(), Some(restored)))
            }),
            None => match self.origin.read() {
                Ok(text) => self.begin(&text),
                Err(error) => return Some(Err(error)),
            },
        };
        unpacked.with_context(|| self.origin.cannot_use()).transpose()
    }

    fn begin(&mut self, text: &str) -> Result<Option<Unpacked>> {
        if !Backup::is_meant_by(text) {
            return Ok(Some(Unpacked::new(Incoming::from_json(text)?, None)));
        }
        let backup = Backup::from_json(text)?;
        let settings = Incoming::from_json(&backup.settings)?;
        let restorer = Restorer::new(backup, self.library.clone(), self.registry.clone())?;
        self.begun = Some((settings, restorer));
        Ok(None)
    }
}

impl Unpacked {
    fn new(settings: Incoming, restored: Option<Restored>) -> Self {
        let mut news = vec!["The settings are taken over.".to_owned()];
        if let Some(Restored { games, unread_results }) = restored {
            news.push(format!("The backup has added {}.", count(games, "game")));
            let unread =
                format!("{} in its record cannot be read.", count(unread_results, "result"));
            news.extend((unread_results > 0).then_some(unread));
        }
        Self { settings, news }
    }
}
