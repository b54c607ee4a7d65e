//! Move lists that say which game they are, for the clipboard and for files.

use parlour_game_core::saved::{Details, SavedGame};
use parlour_game_core::{ListError, ListFile, PlayerId, Refusal, Rng, SetupError};

use crate::{AnyGame, Crash, Entry, Registry, UnknownGame};

/// Why a list of moves cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OpenError {
    /// It holds no move and no heading.
    #[error("it holds no moves")]
    Empty,
    /// Its heading names a game that is not here.
    #[error(transparent)]
    Game(#[from] UnknownGame),
    /// Its heading gives a set-up that is not allowed.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// The game that it was tried as has panicked.
    #[error(transparent)]
    Crash(#[from] Crash),
    /// Its heading makes no sense.
    #[error(transparent)]
    Heading(Box<ListError>),
    /// It is another program's file, and is refused.
    #[error("read as {game}, {refusal}")]
    Import {
        /// The name of the game that knows such files.
        game: &'static str,
        /// Where and why.
        refusal: Refusal,
    },
    /// It is refused, even in the game that it fits best.
    #[error("read as {game}, {error}")]
    Refused {
        /// The name of that game.
        game: &'static str,
        /// Where and why.
        error: Box<ListError>,
    },
}

/// The game that a list, or another program's file, leads to.
pub struct OpenedList {
    /// The game.
    pub game: Box<dyn AnyGame>,
    /// Who played it, if it is another program's file.
    pub details: Option<Details>,
    /// One for each line that was skipped or changed.
    pub notes: Vec<String>,
}

impl dyn AnyGame + '_ {
    /// The moves as `viewer` knows them, one turn to a line, under a heading with the set-up.
    pub fn move_list(&self, viewer: Option<PlayerId>) -> String {
        self.list_of(self.moves_seen_by(viewer))
    }

    /// The same with every secret, and with the result if one of two players has resigned.
    pub fn whole_move_list(&self) -> String {
        let loser = self.resigned().filter(|_| self.players() == 2 && self.sides().count() == 2);
        self.list_of(self.moves_from(0))
            + loser.map_or("", |loser| ["0-1\n", "1-0\n"][loser.index()])
    }

    fn list_of(&self, moves: Vec<String>) -> String {
        let mut text = self.heading();
        text.extend(self.setup().position().map(|position| format!("{position}\n")));
        for (ply, mv) in moves.iter().enumerate() {
            let goes_on = ply + 1 < moves.len() && self.mover_at(ply) == self.mover_at(ply + 1);
            text.extend([mv.as_str(), if goes_on { "; " } else { "\n" }]);
        }
        text
    }

    /// The position after `ply` moves, under a heading if it does not tell its own set-up.
    pub fn position_text(&self, ply: usize) -> Option<String> {
        let position = self.position_at(ply).written()?;
        let alone = replay(self.entry(), self.players(), &ListFile::new(&position).ok()?).ok();
        let is_enough = alone.is_some_and(|it| it.game.setup().values() == self.setup().values());
        Some(if is_enough { position } else { self.heading() + &position })
    }

    fn heading(&self) -> String {
        let options: String =
            self.setup().values().iter().map(|(key, value)| format!(" {key}={value}")).collect();
        format!("# game={} players={}{options}\n", self.entry().about().id, self.players())
    }
}

/// Opens another program's file, or else a list of moves in `notation`, if one is given. Unless a list's heading names a
/// game, it is read as the first whose usual options it fits, trying the usual number of players first.
pub fn open_list(
    registry: &Registry,
    text: &str,
    notation: Option<&str>,
) -> Result<OpenedList, OpenError> {
    for entry in registry.entries() {
        let game = entry.about().name;
        if let Some(imported) = Crash::catch(game, "rules", || entry.import(text))? {
            return imported.map_err(|refusal| OpenError::Import { game, refusal });
        }
    }
    let mut list = ListFile::new(text).map_err(|error| OpenError::Heading(error.into()))?;
    list.notation = notation.map(Into::into).or(list.notation);
    let list = &list;
    if let Some(id) = &list.game {
        let entry = registry.find(id)?;
        return replay(entry, entry.about().default_players, list);
    }
    // A position tells its game.
    if let Some(entry) =
        registry.entries().iter().find(|it| list.players.is_none() && it.players_in(list).is_some())
    {
        return replay(entry, entry.about().default_players, list);
    }
    let mut furthest = OpenError::Empty;
    for entry in registry.entries() {
        let usual = entry.about().default_players;
        let counts = entry.about().players.clone();
        for players in [usual].into_iter().chain(counts.filter(|&count| count != usual)) {
            match replay(entry, players, list) {
                Ok(OpenedList { game, .. })
                    if game.ply() == 0 && game.setup().position().is_none() =>
                {
                    return Err(OpenError::Empty);
                }
                Ok(opened) => return Ok(opened),
                Err(error) if progress(&error) > progress(&furthest) => furthest = error,
                Err(_) => {}
            }
        }
    }
    Err(furthest)
}

/// Whether `text` is a game in any form, even one that is refused.
pub fn holds_game(registry: &Registry, text: &str) -> bool {
    SavedGame::is_meant_by(text)
        || ListFile::new(text).is_ok_and(|list| list.game.is_some())
        || matches!(open_list(registry, text, None), Ok(_) | Err(OpenError::Import { .. }))
}

/// How well a list fits a game that refuses it.
fn progress(error: &OpenError) -> Option<(usize, bool)> {
    match error {
        OpenError::Empty => None,
        OpenError::Refused { error, .. } if let ListError::Move { error, better } = &**error => {
            Some((error.number, better.is_some()))
        }
        _ => Some((0, false)),
    }
}

/// `players` serves where the list gives no number.
fn replay(entry: &Entry, players: usize, list: &ListFile<'_>) -> Result<OpenedList, OpenError> {
    let setup = entry.setup(entry.players_in(list).unwrap_or(players), &entry.settings_in(list))?;
    let name = entry.about().name;
    Crash::catch(name, "rules", || {
        let mut game = entry.start(setup, Rng::fresh_seed());
        let notes = game
            .play_file(list)
            .map_err(|error| OpenError::Refused { game: name, error: error.into() })?;
        Ok(OpenedList { game, details: None, notes })
    })?
}
