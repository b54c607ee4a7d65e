//! Moving everything to or from another Parlour, in one file.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use parlour_game_core::text::count;
use parlour_game_erased::Registry;
use parlour_game_runner::library::Backup;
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

pub(crate) fn unpack(origin: &Origin, library: &Library, registry: &Registry) -> Result<Unpacked> {
    let (name, text) = match origin {
        Origin::File(path) => {
            (path.display().to_string(), Ok(files::read_up_to(path, MAX_BACKUP_BYTES)?))
        }
        Origin::Uploaded(name, bytes) => {
            (name.clone(), files::read_stream_up_to(&bytes[..], MAX_BACKUP_BYTES))
        }
    };
    let unpacked = text.map_err(Into::into).and_then(|text| unpack_text(&text, library, registry));
    unpacked.with_context(|| format!("cannot use {name}"))
}

fn unpack_text(text: &str, library: &Library, registry: &Registry) -> Result<Unpacked> {
    let mut news = vec!["The settings are taken over.".to_owned()];
    if !Backup::is_meant_by(text) {
        return Ok(Unpacked { settings: Incoming::from_json(text)?, news });
    }
    let backup = Backup::from_json(text)?;
    let settings = Incoming::from_json(&backup.settings)?;
    let (games, unread) = backup.restore(library, registry)?;
    news.push(format!("The backup has added {}.", count(games, "game")));
    news.extend(
        (unread > 0).then(|| format!("{} in its record cannot be read.", count(unread, "result"))),
    );
    Ok(Unpacked { settings, news })
}
