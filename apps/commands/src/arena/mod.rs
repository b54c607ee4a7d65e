//! `match`: computer players against each other.

mod openings;
mod report;

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use parlour_game_arena::{MAX_THREADS, Match, MatchFolder, Shard, Sprt};
use parlour_game_core::text::quoted;
use parlour_game_erased::{AnyGame, Registry};

use crate::progress;
use crate::setup::{Loaded, SetupFlags};

pub(crate) use report::write_caveats;

const MAX_GAMES: usize = 10_000_000;
const MAX_RANDOM_OPENING: usize = 1000;

#[derive(clap::Args)]
pub(crate) struct PlayMatch {
    #[command(flatten)]
    setup: SetupFlags,
    /// A computer player; give one for each seat
    #[arg(long, value_name = "SPEC", required = true, num_args = 1..)]
    ai: Vec<String>,
    /// How many games to play, or with --sprt the most; a multiple of the number of players is
    /// fair [default with --openings: a round for each]
    #[arg(long, value_name = "N", required_unless_present = "openings")]
    games: Option<usize>,
    /// How many games to play at a time
    #[arg(long, value_name = "N", default_value_t = 1)]
    jobs: usize,
    /// Open each round with this many random moves [default: one for each player, or none
    /// where chance, given moves or a position begin the game]
    #[arg(long, value_name = "N")]
    random_opening: Option<usize>,
    /// Open the rounds with these move lists in turn, one to a line
    #[arg(long, value_name = "FILE", conflicts_with = "random_opening")]
    openings: Option<PathBuf>,
    /// Stop once it is clear whether the first of two AIs is ELO0 or ELO1 stronger [default: 0,10]
    #[arg(long, value_name = "ELO0,ELO1", num_args = 0..=1, default_missing_value = "0,10")]
    sprt: Option<String>,
    /// Save each game in this folder; a rerun plays only what is missing
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Play nothing, and report on the games in that folder, whichever build played them
    #[arg(long, requires = "out")]
    report: bool,
    /// Play only part I of N, counted from 1
    #[arg(long, value_name = "I/N")]
    shard: Option<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

/// Checks that this number of `games` can be played from `start`, `jobs` at a time.
pub(crate) fn check_size(start: &dyn AnyGame, games: usize, jobs: usize) -> Result<()> {
    ensure!((1..=MAX_GAMES).contains(&games), "--games is 1 to {MAX_GAMES}");
    ensure!((1..=MAX_THREADS).contains(&jobs), "--jobs is 1 to {MAX_THREADS}");
    ensure!(
        !start.is_endless(),
        "with these options the game never ends by itself, so --set a length"
    );
    ensure!(start.outcome().is_none(), "the game is over, so no match can start from it");
    Ok(())
}

impl PlayMatch {
    pub(crate) fn run(&self, registry: &Registry, out: &mut impl Write) -> Result<()> {
        let loaded = self.setup.load(registry, Some(self.ai.len()))?;
        let plan = self.plan(&loaded)?;
        let progress = progress::bar(plan.game_numbers().count(), "games");
        let show = |done| progress.set_position(done as u64);
        let report = match &self.out {
            Some(path) => {
                let mut folder = MatchFolder::new(path);
                folder.decides_seed = !self.setup.has_seed();
                folder.is_read_only = self.report;
                plan.play_in(&folder, &*loaded.game, &show)?
            }
            None => plan.play(&*loaded.game, &show)?,
        };
        drop(progress);
        if self.json {
            Ok(writeln!(out, "{}", report::json(&self.ai, &report))?)
        } else {
            Ok(report::write(&self.ai, &report, out)?)
        }
    }

    fn plan(&self, loaded: &Loaded) -> Result<Match> {
        let game = &*loaded.game;
        let players = loaded.game.players();
        ensure!(
            self.random_opening <= Some(MAX_RANDOM_OPENING),
            "--random-opening is at most {MAX_RANDOM_OPENING}"
        );
        ensure!(
            self.ai.len() == players,
            "{players} players need one --ai each, not {}",
            self.ai.len()
        );
        ensure!(self.sprt.is_none() || players == 2, "--sprt needs 2 players, not {players}");
        let openings = self.openings.as_deref().map(|path| openings::read(path, game));
        let openings = openings.transpose()?.unwrap_or_default();
        let games = self.games.unwrap_or(openings.len() * players);
        check_size(game, games, self.jobs)?;
        let entrants = self.ai.iter().map(|spec| loaded.ai(spec)).collect::<Result<_>>()?;
        let mut plan = Match::new(entrants, games);
        (plan.jobs, plan.random_opening, plan.openings) =
            (self.jobs, self.random_opening, openings);
        plan.sprt = self.sprt.as_deref().map(sprt).transpose()?;
        plan.shard = self.shard.as_deref().map_or(Ok(Shard::WHOLE), shard)?;
        Ok(plan)
    }
}

fn two_numbers<T: std::str::FromStr>(text: &str, separator: char) -> Option<(T, T)> {
    let (first, second) = text.split_once(separator)?;
    first.trim().parse().ok().zip(second.trim().parse().ok())
}

fn sprt(text: &str) -> Result<Sprt> {
    two_numbers(text, ',').and_then(|(elo0, elo1)| Sprt::new(elo0, elo1)).with_context(|| {
        let most = Sprt::MAX_ELO;
        let text = quoted(text);
        format!(
            "--sprt takes ELO0,ELO1, the lower first and each from -{most} to {most}, not {text}"
        )
    })
}

pub(crate) fn shard(text: &str) -> Result<Shard> {
    two_numbers(text, '/')
        .and_then(|(number, count)| Shard::new(number, count))
        .with_context(|| format!("--shard takes I/N with I from 1 to N, not {}", quoted(text)))
}

/// One job for each core, as far as `--jobs` allows.
pub(crate) fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from).min(MAX_THREADS)
}
