//! The flags that say which game, and which position of it.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use parlour_game_arena::AiSpec;
use parlour_game_core::saved::{Details, SavedGame};
use parlour_game_core::text::{printable, quoted};
use parlour_game_core::{BetterNotation, ListError, ListFile, Rng, Setup};
use parlour_game_erased::{AnyGame, Entry, OpenedList, Registry};
use parlour_game_store::files;

use crate::messages::tell;

/// The flags that say which game.
#[derive(clap::Args)]
pub(crate) struct GameFlags {
    /// The game; `games` lists them
    pub(crate) game: String,
    /// The number of players
    #[arg(long, value_name = "N")]
    pub(crate) players: Option<usize>,
    /// Set one of the game's options
    #[arg(long, value_name = "KEY=VALUE")]
    set: Vec<String>,
    /// The seed of all luck, and of the computer players' choices
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<u64>,
}

impl GameFlags {
    /// The keys and values of `--set`.
    pub(crate) fn settings(&self) -> Result<Vec<(String, String)>> {
        let split = |setting: &String| match setting.split_once('=') {
            Some((key, value)) => Ok((key.into(), value.into())),
            None => bail!("--set takes KEY=VALUE, not {}", quoted(setting)),
        };
        self.set.iter().map(split).collect()
    }
}

#[derive(clap::Args)]
pub(crate) struct SetupFlags {
    #[command(flatten)]
    start: GameFlags,
    /// The moves so far, chance included, from the start or after a written position
    #[arg(long, value_name = "TEXT", conflicts_with = "file")]
    moves: Option<String>,
    /// A saved game, a list of moves or another program's file; - is standard input
    #[arg(long, value_name = "PATH")]
    file: Option<PathBuf>,
    /// Read the list of moves in another notation, such as Quoridor's rows-from-top
    #[arg(long, value_name = "NAME")]
    notation: Option<String>,
}

/// A game at the position that the flags describe.
pub(crate) struct Loaded {
    pub(crate) game: Box<dyn AnyGame>,
    pub(crate) details: Details,
    /// Whether it is a saved game, which says who is a computer.
    pub(crate) is_saved: bool,
}

impl Loaded {
    /// Reads an AI spec, and checks that the game has that player.
    pub(crate) fn ai(&self, spec: &str) -> Result<AiSpec> {
        let spec: AiSpec = spec.parse()?;
        spec.check(self.game.entry())?;
        Ok(spec)
    }
}

impl SetupFlags {
    /// `seats` is the number of players where the flags give none.
    pub(crate) fn load(&self, registry: &Registry, seats: Option<usize>) -> Result<Loaded> {
        let entry = registry.find(&self.start.game)?;
        let Some(path) = &self.file else {
            return self.replay_list(
                entry,
                self.moves.as_deref().unwrap_or_default(),
                seats,
                "--moves",
            );
        };
        self.load_file(entry, path, seats)
    }

    /// The game in the file at `path`, whatever `--file` says.
    pub(crate) fn load_file(
        &self,
        entry: &Entry,
        path: &Path,
        seats: Option<usize>,
    ) -> Result<Loaded> {
        let (name, text) = read(path)?;
        if text.trim().is_empty() {
            tell(format_args!("note: {name} is empty, so the game is at its start"));
        }
        if SavedGame::is_meant_by(&text) {
            self.open_saved(entry, &text).context(name)
        } else {
            self.replay_list(entry, &text, seats, &name)
        }
    }

    pub(crate) fn game(&self) -> &str {
        &self.start.game
    }

    /// What `--file` names, if that is a folder.
    pub(crate) fn folder(&self) -> Option<&Path> {
        self.file.as_deref().filter(|path| path.is_dir())
    }

    /// Whether `path` is the file that the position comes from.
    pub(crate) fn reads(&self, path: &Path) -> bool {
        self.file.as_ref().is_some_and(|file| same_file::is_same_file(file, path).unwrap_or(false))
    }

    pub(crate) fn has_seed(&self) -> bool {
        self.start.seed.is_some()
    }

    fn replay_list(
        &self,
        entry: &Entry,
        text: &str,
        seats: Option<usize>,
        source: &str,
    ) -> Result<Loaded> {
        let opened = match entry.import(text) {
            Some(imported) => imported.map_err(|refusal| anyhow!("{source}, {refusal}"))?,
            None => self.read_list(entry, text, seats, source)?,
        };
        let OpenedList { mut game, details, notes } = opened;
        self.check_agrees(entry, game.setup())?;
        game.reseed(self.start.seed.unwrap_or(game.seed()));
        notes.iter().for_each(|note| tell(format_args!("note: {source}, {note}")));
        let details = details.unwrap_or_else(|| Details::unnamed(game.players()));
        Ok(Loaded { game, details, is_saved: false })
    }

    fn read_list(
        &self,
        entry: &Entry,
        text: &str,
        seats: Option<usize>,
        source: &str,
    ) -> Result<OpenedList> {
        let about = entry.about();
        let refused = |error| refusal(source, &error);
        let mut list = ListFile::new(text).map_err(refused)?;
        if let Some(game) = list.game.as_ref().filter(|&game| game != about.id) {
            bail!("the moves are of {}, not of {}", quoted(game), about.id)
        }
        list.notation = self.notation.clone().or(list.notation);
        let players = entry
            .players_in(&list)
            .or(self.start.players)
            .or(seats)
            .unwrap_or(about.default_players);
        let setup =
            entry.setup(players, &[self.start.settings()?, entry.settings_in(&list)].concat())?;
        self.check_agrees(entry, &setup)?;
        let mut game = entry.start(setup, Rng::fresh_seed());
        let notes = game.play_file(&list).map_err(refused)?;
        Ok(OpenedList { game, details: None, notes })
    }

    fn open_saved(&self, entry: &Entry, json: &str) -> Result<Loaded> {
        ensure!(self.notation.is_none(), "--notation is for a list of moves, not a saved game");
        let saved = SavedGame::from_json(json)?;
        let mut game = entry.open(&saved)?;
        self.check_agrees(entry, game.setup())?;
        game.reseed(self.start.seed.unwrap_or(game.seed()));
        Ok(Loaded { game, details: saved.details(), is_saved: true })
    }

    /// Refuses flags that would change a set-up that the file has fixed.
    fn check_agrees(&self, entry: &Entry, setup: &Setup) -> Result<()> {
        let all = [setup.settings(), self.start.settings()?].concat();
        let asked = entry.setup(self.start.players.unwrap_or(setup.players()), &all)?;
        ensure!(
            asked.players() == setup.players() && asked.values() == setup.values(),
            "the game carries its own set-up, and --players or --set disagrees with it"
        );
        Ok(())
    }
}

fn refusal(source: &str, error: &ListError) -> anyhow::Error {
    match error {
        ListError::Move { better: Some(BetterNotation { name, meaning, rival, .. }), .. } => {
            let rival = rival.map_or(String::new(), |name| {
                format!("\nWith --notation {name} it reads as far, but as other moves.")
            });
            anyhow!(
                "{source}, {error}\nThe list reads further if {meaning}: try --notation {name}{rival}"
            )
        }
        _ => anyhow!("{source}, {error}"),
    }
}

/// What to call the file in a message, and its text.
pub(crate) fn read(path: &Path) -> Result<(String, String)> {
    if path == Path::new("-") {
        let text = files::read_stream(io::stdin()).context("cannot read standard input")?;
        return Ok(("standard input".into(), text));
    }
    Ok((printable(&path.to_string_lossy()), files::read(path)?))
}
