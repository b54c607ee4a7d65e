//! The flags that say which game, and which position of it.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use parlour_game_ai::internal::AiSpec;
use parlour_game_core::internal::{Details, SavedGame, storage};
use parlour_game_core::text::{printable, quoted};
use parlour_game_core::{Rng, Setup};
use parlour_game_host::internal::{Heading, Play};
use parlour_game_host::{Entry, Registry};

#[derive(clap::Args)]
pub(crate) struct SetupFlags {
    /// The game; `games` lists them
    game: String,
    /// The number of players
    #[arg(long, value_name = "N")]
    players: Option<usize>,
    /// Set one of the game's options
    #[arg(long, value_name = "KEY=VALUE")]
    set: Vec<String>,
    /// The seed of all luck, and of the computer players' choices
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The moves so far, chance included
    #[arg(long, value_name = "TEXT", conflicts_with = "file")]
    moves: Option<String>,
    /// A saved game or a list of moves; - is standard input
    #[arg(long, value_name = "PATH")]
    file: Option<PathBuf>,
}

/// A game at the position that the flags describe.
pub(crate) struct Loaded {
    pub(crate) game: Box<dyn Play>,
    /// Who played, if it came from a saved game.
    pub(crate) saved: Option<Details>,
}

impl Loaded {
    pub(crate) fn details(&self) -> Details {
        self.saved.clone().unwrap_or_else(|| Details::unnamed(self.game.players()))
    }

    /// Reads an AI spec, and checks that the game has that player.
    pub(crate) fn ai(&self, spec: &str) -> Result<AiSpec> {
        let spec = spec.parse()?;
        self.game.entry().check_ai(&spec)?;
        Ok(spec)
    }
}

impl SetupFlags {
    /// `seats` is the number of players where the flags give none.
    pub(crate) fn load(&self, registry: &Registry, seats: Option<usize>) -> Result<Loaded> {
        let entry = registry.find(&self.game)?;
        let Some(path) = &self.file else {
            return self.replay_list(entry, self.moves.as_deref().unwrap_or_default(), seats, None);
        };
        let (name, text) = read(path)?;
        if SavedGame::is_meant_by(&text) {
            self.open_saved(entry, &text).context(name)
        } else {
            self.replay_list(entry, &text, seats, Some(&name))
        }
    }

    pub(crate) fn has_seed(&self) -> bool {
        self.seed.is_some()
    }

    fn replay_list(
        &self,
        entry: &Entry,
        list: &str,
        seats: Option<usize>,
        source: Option<&str>,
    ) -> Result<Loaded> {
        let heading = Heading::of(list).with_context(|| source.unwrap_or("--moves").to_owned())?;
        let (own_players, own_settings) = match heading {
            Some(Heading { game, .. }) if game != entry.about().id => {
                bail!("the moves are of {}, not of {}", quoted(&game), entry.about().id)
            }
            Some(heading) => (heading.players, heading.settings),
            None => (None, Vec::new()),
        };
        let players =
            own_players.or(self.players).or(seats).unwrap_or(entry.about().default_players);
        let setup = entry.setup(players, &[settings(&self.set)?, own_settings].concat())?;
        self.check_agrees(entry, &setup)?;
        let mut game = entry.start(setup, self.seed.unwrap_or_else(Rng::fresh_seed));
        game.play_list(list).map_err(|error| match source {
            Some(name) => anyhow!("{name}, line {}: {error}", error.line),
            None => anyhow!(error),
        })?;
        Ok(Loaded { game, saved: None })
    }

    fn open_saved(&self, entry: &Entry, json: &str) -> Result<Loaded> {
        let saved = SavedGame::from_json(json)?;
        let mut game = entry.open(&saved)?;
        self.check_agrees(entry, game.setup())?;
        game.reseed(self.seed.unwrap_or(game.seed()));
        Ok(Loaded { game, saved: Some(saved.details()) })
    }

    /// Refuses flags that would change a set-up that the file has fixed.
    fn check_agrees(&self, entry: &Entry, setup: &Setup) -> Result<()> {
        let own = setup.values().iter().map(|(key, value)| (key.clone(), value.to_string()));
        let all: Vec<_> = own.chain(settings(&self.set)?).collect();
        let asked = entry.setup(self.players.unwrap_or(setup.players()), &all)?;
        ensure!(
            asked.players() == setup.players() && asked.values() == setup.values(),
            "the game carries its own set-up, and --players or --set disagrees with it"
        );
        Ok(())
    }
}

/// The keys and values of `--set`.
pub(crate) fn settings(set: &[String]) -> Result<Vec<(String, String)>> {
    let split = |setting: &String| match setting.split_once('=') {
        Some((key, value)) => Ok((key.into(), value.into())),
        None => bail!("--set takes KEY=VALUE, not {}", quoted(setting)),
    };
    set.iter().map(split).collect()
}

/// What to call the file in a message, and its text.
pub(crate) fn read(path: &Path) -> Result<(String, String)> {
    if path == Path::new("-") {
        let text = storage::read_stream(io::stdin()).context("cannot read standard input")?;
        return Ok(("standard input".into(), text));
    }
    Ok((printable(&path.to_string_lossy()), storage::read(path)?))
}
