//! `play --save`: the game goes on whatever becomes of its file.

use std::path::Path;

use anyhow::{Result, bail, ensure};
use parlour_game_core::saved::SavedGame;
use parlour_game_core::text::printable;
use parlour_game_erased::{Entry, EntryExt};
use parlour_game_store::{Claim, files};

use crate::tell;

pub(crate) struct Autosave {
    file: Claim,
    /// The game, while the file lacks its latest moves.
    unsaved: Option<SavedGame>,
}

impl Autosave {
    /// A slip of the hand must not replace someone's notes, or a game that cannot be opened here.
    pub(crate) fn to(path: &Path, entry: &Entry) -> Result<Self> {
        let text = if path.is_file() { files::read(path)? } else { String::new() };
        let opens = SavedGame::from_json(&text).and_then(|saved| entry.open(&saved)).is_ok();
        ensure!(
            opens || text.trim().is_empty(),
            "--save {}: that file is not a saved game of {}, so it is left as it is",
            printable(&path.to_string_lossy()),
            entry.about().name
        );
        Ok(Self { file: Claim::new(path.into(), text), unsaved: None })
    }

    /// Saves, or warns when that first fails.
    pub(crate) fn keep(&mut self, game: SavedGame) {
        let cause = match self.file.write(&game.to_json()) {
            Ok(true) => return self.unsaved = None,
            Ok(false) => {
                let path = printable(&self.file.path().to_string_lossy());
                format!("another program has changed {path}")
            }
            Err(error) => error.to_string(),
        };
        if self.unsaved.replace(game).is_none() {
            tell(format_args!("warning: this game is not being saved: {cause}"));
        }
    }

    /// If the last save failed, the error holds the game.
    pub(crate) fn finish(self) -> Result<()> {
        let Some(game) = self.unsaved else { return Ok(()) };
        let json = serde_json::to_string(&game)?;
        bail!(
            "the game could not be saved. To keep it, put this line in a file:\n{}",
            in_ascii(&json)
        )
    }
}

/// The same JSON, with nothing in it that could steer a terminal.
fn in_ascii(json: &str) -> String {
    let escaped = |unit| match u8::try_from(unit) {
        Ok(byte @ b' '..=b'~') => char::from(byte).into(),
        _ => format!("\\u{unit:04x}"),
    };
    json.encode_utf16().map(escaped).collect::<Vec<String>>().concat()
}
