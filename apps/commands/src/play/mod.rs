//! `play`: a whole game in the terminal.

mod save_file;
mod terminal;

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, anyhow, ensure};
use parlour_game_arena::AiSpec;
use parlour_game_core::PlayerId;
use parlour_game_core::saved::{Details, Seat};
use parlour_game_erased::{Crash, Registry};
use parlour_game_runner::{Autosave, Runner, Worker};

use crate::setup::{Loaded, SetupFlags};
use save_file::SaveFile;
use terminal::Terminal;

#[derive(clap::Args)]
pub(crate) struct PlayGame {
    #[command(flatten)]
    setup: SetupFlags,
    /// `human` or a computer player; give one for each player, unless a saved game names them
    #[arg(long, value_name = "human|SPEC", num_args = 1.., required_unless_present = "file")]
    seat: Vec<String>,
    /// Save the game here after every move; another game that is there is kept beside it
    #[arg(long, value_name = "PATH")]
    save: Option<PathBuf>,
}

impl PlayGame {
    pub(crate) fn run(&self, registry: &Registry, out: &mut impl Write) -> Result<()> {
        let loaded = self.setup.load(registry, Some(self.seat.len()).filter(|&seats| seats > 0))?;
        let (details, specs) = self.seated(&loaded)?;
        let game = loaded.game;
        let entry = game.entry().clone();
        ensure!(
            !game.is_endless() || details.seats.iter().any(Seat::is_human),
            "with these options only a person can end the game, so seat one, or --set a length"
        );
        let mut worker = Worker::new(entry.clone());
        for (player, spec) in PlayerId::all(specs.len()).zip(specs) {
            let Some((spec, ai)) = spec.zip(details.seats[player.index()].ai.clone()) else {
                continue;
            };
            let mut computer = spec.computer(&*game, player)?;
            computer.prepare(&*game)?;
            worker.seat(player, ai, computer);
        }
        let take = |path| SaveFile::take(path, &entry, &game.saved(&details));
        let file = self.save.as_deref().map(take).transpose()?;
        file.iter().for_each(SaveFile::finish_on_interrupt);
        // The seed would give away every secret, so it waits for the end.
        let seed = (!game.has_secrets()).then(|| format!(", seed {}", game.seed()));
        writeln!(out, "{}{}", entry.about().name, seed.unwrap_or_default())?;
        let autosave = if file.is_some() { Autosave::Always } else { Autosave::Never };
        let runner = Runner::new(game, details, autosave);
        let terminal = Terminal { runner, worker, file: file.as_ref(), out };
        let played = Crash::catch(entry.about().name, "rules", || terminal.play());
        file.as_ref().map_or(Ok(()), SaveFile::finish)?;
        played?
    }

    /// What to save about the players, and the computer player in each seat that has one.
    fn seated(&self, loaded: &Loaded) -> Result<(Details, Vec<Option<AiSpec>>)> {
        let mut details = loaded.details.clone();
        if self.seat.is_empty() && loaded.is_saved {
            let spec = |seat: &Seat| seat.ai.as_deref().map(AiSpec::from_saved).transpose();
            let specs = details.seats.iter().map(spec).collect::<Result<_, _>>();
            return Ok((
                details,
                specs.map_err(|error| anyhow!("{error}; give a --seat for each player"))?,
            ));
        }
        let players = details.seats.len();
        ensure!(
            self.seat.len() == players,
            "{players} players need one --seat each, not {}",
            self.seat.len()
        );
        let spec = |seat: &String| (!seat.eq_ignore_ascii_case("human")).then(|| loaded.ai(seat));
        let specs: Vec<_> =
            self.seat.iter().map(|seat| spec(seat).transpose()).collect::<Result<_>>()?;
        for (seat, spec) in details.seats.iter_mut().zip(&specs) {
            seat.ai = spec.as_ref().map(AiSpec::to_saved);
        }
        Ok((details, specs))
    }
}
