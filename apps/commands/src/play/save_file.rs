//! `play --save`: the game goes on whatever becomes of its file, and is never lost with it.

use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result, bail, ensure};
use parlour_game_core::saved::SavedGame;
use parlour_game_core::text::printable;
use parlour_game_erased::Entry;
use parlour_game_runner::copy::FileForm;
use parlour_game_store::{Claim, files, saves};

use crate::messages::tell;

/// What a shell reports for a program that Ctrl-C has ended.
const INTERRUPTED: i32 = 130;

/// Its clones share one file.
#[derive(Clone)]
pub(super) struct SaveFile(Arc<Mutex<State>>);

struct State {
    file: Claim,
    /// The game, and why the file lacks its latest moves, while it does.
    unsaved: Option<(SavedGame, String)>,
    /// Whether the player has been warned since they were last prompted.
    is_warned: bool,
}

impl SaveFile {
    /// Takes `path` for `game`. A slip of the hand must not replace someone's notes, or a game
    /// that cannot be opened here. Another game of this kind is kept beside it.
    pub(super) fn take(path: &Path, entry: &Entry, game: &SavedGame) -> Result<Self> {
        let text = if path.is_file() { files::read(path)? } else { String::new() };
        let opens = SavedGame::from_json(&text).and_then(|saved| entry.open(&saved)).is_ok();
        let name = printable(&path.to_string_lossy());
        ensure!(
            opens || !matches!(FileForm::of(entry, path), FileForm::Export(_)),
            "--save {name}: play cannot go on from such a file. Save as .json, which `export` then converts"
        );
        ensure!(
            opens || text.trim().is_empty(),
            "--save {name}: that file is not a saved game of {}, so it is left as it is",
            entry.about().name
        );
        let kept = saves::keep_aside(path, &text, game).with_context(|| {
            format!("--save {name}: that file holds another game, which cannot be kept beside it")
        })?;
        if let Some(kept) = kept {
            let kept = printable(&kept.to_string_lossy());
            let argument = shlex::try_quote(&kept)?;
            tell(format_args!(
                "note: {name} held another game, which is kept as {kept}. To resume it:\n  \
                 parlour-cli play {} --file {argument} --save {argument}",
                entry.about().id
            ));
        }
        let state = State { file: Claim::new(path.into(), text), unsaved: None, is_warned: false };
        Ok(Self(Arc::new(Mutex::new(state))))
    }

    /// Makes Ctrl-C wait for a save that is under way, and then [`finish`](Self::finish).
    pub(super) fn finish_on_interrupt(&self) {
        let file = self.clone();
        let installed = ctrlc::set_handler(move || {
            let mut state = file.state();
            if let Err(error) = state.finish() {
                tell(format_args!("\nerror: {error}"));
            }
            std::process::exit(INTERRUPTED);
        });
        if let Err(error) = installed {
            tell(format_args!("warning: Ctrl-C would lose moves that are not saved: {error}"));
        }
    }

    /// Saves, and warns if that has just begun to fail.
    pub(super) fn save(&self, game: SavedGame) -> Result<(), String> {
        let mut state = self.state();
        let was_failing = state.unsaved.is_some();
        let result = state.write(game);
        if !was_failing {
            state.warn();
        }
        result
    }

    /// Repeats the warning before a person is prompted, for as long as it holds.
    pub(super) fn remind(&self) {
        let mut state = self.state();
        if !state.is_warned {
            state.warn();
        }
        state.is_warned = false;
    }

    /// Tries once more if the last save failed. If that fails too, the error holds the game.
    pub(super) fn finish(&self) -> Result<()> {
        self.state().finish()
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    fn write(&mut self, game: SavedGame) -> Result<(), String> {
        let result = match self.file.write(&saves::to_json_now(&game)) {
            Ok(true) => Ok(()),
            Ok(false) => {
                let path = printable(&self.file.path().to_string_lossy());
                Err(format!("another program has changed {path}"))
            }
            Err(error) => Err(error.to_string()),
        };
        self.unsaved = result.clone().err().map(|cause| (game, cause));
        result
    }

    fn warn(&mut self) {
        if let Some((_, cause)) = &self.unsaved {
            tell(format_args!("warning: this game is not being saved: {cause}"));
            self.is_warned = true;
        }
    }

    fn finish(&mut self) -> Result<()> {
        let Some((game, _)) = self.unsaved.take() else { return Ok(()) };
        let json = serde_json::to_string(&game)?;
        if self.write(game).is_err() {
            bail!(
                "the game could not be saved. To keep it, put this line in a file:\n{}",
                in_ascii(&json)
            );
        }
        Ok(())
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
