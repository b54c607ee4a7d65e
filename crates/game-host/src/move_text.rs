//! Move lists that say which game they are, for the clipboard and for files.

use parlour_game_core::text::quoted;
use parlour_game_core::{MoveError, Names, PlayerId, Rng, SetupError};

use crate::internal::{Play, UnknownGame};
use crate::{Entry, Registry};

/// The comment that opens a copied list: `# game=quoridor players=2 size=9`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Heading {
    /// The game's id.
    pub game: String,
    /// The number of players, if it is given.
    pub players: Option<usize>,
    /// The options that are given.
    pub settings: Vec<(String, String)>,
}

/// Why a list of moves cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ListError {
    /// Its heading has a part that is not `key=value`, or a player count that is no number.
    #[error("its heading cannot be read at {}", quoted(.0))]
    Heading(String),
    /// It holds no move and no heading.
    #[error("it holds no moves")]
    Empty,
    /// Its heading names a game that is not here.
    #[error(transparent)]
    Game(#[from] UnknownGame),
    /// Its heading gives a set-up that is not allowed.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// A move is refused, even in the game that it fits best.
    #[error("read as {game}, line {}: {error}", error.line)]
    Move {
        /// The name of that game.
        game: &'static str,
        /// The move and the rule that it breaks.
        error: MoveError,
    },
}

impl Heading {
    /// The heading of `list`, if it has one.
    pub fn of(list: &str) -> Result<Option<Self>, ListError> {
        let comments = list
            .trim_start_matches('\u{feff}')
            .split(['\n', '\r'])
            .filter_map(|line| line.trim().strip_prefix('#'));
        let Some(line) =
            comments.map(|line| line.trim().to_lowercase()).find(|line| line.starts_with("game="))
        else {
            return Ok(None);
        };
        let mut heading = Self { game: String::new(), players: None, settings: Vec::new() };
        for part in line.split_whitespace() {
            let unreadable = || ListError::Heading(part.into());
            match part.split_once('=').ok_or_else(unreadable)? {
                ("game", id) => heading.game = id.into(),
                ("players", count) => {
                    heading.players = Some(count.parse().map_err(|_| unreadable())?)
                }
                (key, value) => heading.settings.push((key.into(), value.into())),
            }
        }
        Ok(Some(heading))
    }
}

impl dyn Play {
    /// The moves as `viewer` knows them, one turn to a line, under a [`Heading`].
    pub fn move_list(&self, viewer: Option<PlayerId>) -> String {
        let options: String =
            self.setup().values().iter().map(|(key, value)| format!(" {key}={value}")).collect();
        let mut text =
            format!("# game={} players={}{options}\n", self.entry().about().id, self.players());
        let log = self.log(0, viewer, &Names::default());
        for turn in log.chunk_by(|one, next| one.actor == next.actor) {
            text += &turn.iter().map(|line| line.notation.as_str()).collect::<Vec<_>>().join("; ");
            text.push('\n');
        }
        text
    }
}

impl Registry {
    /// Replays a list of moves. Without a [`Heading`], it is read as the first game whose
    /// usual options it fits, trying the usual number of players first.
    #[doc(hidden)]
    pub fn open_list(&self, list: &str) -> Result<Box<dyn Play>, ListError> {
        if let Some(heading) = Heading::of(list)? {
            let entry = self.find(&heading.game)?;
            return replay(
                entry,
                heading.players.unwrap_or(entry.about().default_players),
                &heading.settings,
                list,
            );
        }
        let progress = |error: &ListError| {
            if let ListError::Move { error, .. } = error { error.number } else { 0 }
        };
        let mut furthest = ListError::Empty;
        for entry in self.entries() {
            for players in
                [entry.about().default_players].into_iter().chain(entry.about().players.clone())
            {
                match replay(entry, players, &[], list) {
                    Ok(game) if game.ply() == 0 => return Err(ListError::Empty),
                    Ok(game) => return Ok(game),
                    Err(error) if progress(&error) > progress(&furthest) => furthest = error,
                    Err(_) => {}
                }
            }
        }
        Err(furthest)
    }
}

fn replay(
    entry: &Entry,
    players: usize,
    settings: &[(String, String)],
    list: &str,
) -> Result<Box<dyn Play>, ListError> {
    let mut game = entry.start(entry.setup(players, settings)?, Rng::fresh_seed());
    game.play_list(list).map_err(|error| ListError::Move { game: entry.about().name, error })?;
    Ok(game)
}
