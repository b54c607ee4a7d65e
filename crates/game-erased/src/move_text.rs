//! Move lists that say which game they are, for the clipboard and for files.

use parlour_game_core::{ListError, ListFile, Names, PlayerId, Rng, SetupError};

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
    /// It is refused, even in the game that it fits best.
    #[error("read as {game}, {error}")]
    Refused {
        /// The name of that game.
        game: &'static str,
        /// Where and why.
        error: Box<ListError>,
    },
}

/// The game that a list leads to, and a note for each line that was skipped.
type Opened = (Box<dyn AnyGame>, Vec<String>);

impl dyn AnyGame + '_ {
    /// The moves as `viewer` knows them, one turn to a line, under a heading with the set-up.
    pub fn move_list(&self, viewer: Option<PlayerId>) -> String {
        let mut text = self.heading();
        text.extend(self.setup().position().map(|position| format!("{position}\n")));
        let log = self.presentation().log(0, viewer, &Names::default());
        for turn in log.chunk_by(|one, next| one.actor == next.actor) {
            text += &turn.iter().map(|line| line.notation.as_str()).collect::<Vec<_>>().join("; ");
            text.push('\n');
        }
        text
    }

    /// The position after `ply` moves, under a heading if it does not tell its own set-up.
    pub fn position_text(&self, ply: usize) -> Option<String> {
        let position = self.position_at(ply).written()?;
        let alone = replay(self.entry(), self.players(), &ListFile::new(&position).ok()?).ok();
        let is_enough =
            alone.is_some_and(|(game, _)| game.setup().values() == self.setup().values());
        Some(if is_enough { position } else { self.heading() + &position })
    }

    fn heading(&self) -> String {
        let options: String =
            self.setup().values().iter().map(|(key, value)| format!(" {key}={value}")).collect();
        format!("# game={} players={}{options}\n", self.entry().about().id, self.players())
    }
}

/// Replays a list of moves. Unless its heading names a game, it is read as the first whose
/// usual options it fits, trying the usual number of players first.
pub fn open_list(registry: &Registry, list: &ListFile<'_>) -> Result<Opened, OpenError> {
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
                Ok((game, _)) if game.ply() == 0 && game.setup().position().is_none() => {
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
fn replay(entry: &Entry, players: usize, list: &ListFile<'_>) -> Result<Opened, OpenError> {
    let setup = entry.setup(entry.players_in(list).unwrap_or(players), &entry.settings_in(list))?;
    let name = entry.about().name;
    Crash::catch(name, "rules", || {
        let mut game = entry.start(setup, Rng::fresh_seed());
        let notes = game
            .play_file(list)
            .map_err(|error| OpenError::Refused { game: name, error: error.into() })?;
        Ok((game, notes))
    })?
}
