//! `match`: computer players against each other.

use std::io::Write;

use anyhow::{Result, ensure};
use parlour_game_ai::{Faults, MAX_THREADS, Match, MatchReport, Standing};
use parlour_game_core::text::count;
use parlour_game_host::{Play, Registry};
use serde_json::{Value, json};

use crate::progress::Progress;
use crate::setup::SetupFlags;

const MAX_GAMES: usize = 10_000_000;
const MAX_RANDOM_OPENING: usize = 1000;

#[derive(clap::Args)]
pub(crate) struct PlayMatch {
    #[command(flatten)]
    setup: SetupFlags,
    /// A computer player; give one for each seat
    #[arg(long, value_name = "SPEC", required = true, num_args = 1..)]
    ai: Vec<String>,
    /// How many games to play; a multiple of the number of players is fair
    #[arg(long, value_name = "N")]
    games: usize,
    /// How many games to play at a time
    #[arg(long, value_name = "N", default_value_t = 1)]
    jobs: usize,
    /// Open each round with this many random moves [default: one for each player, or none
    /// where chance or given moves begin the game]
    #[arg(long, value_name = "N")]
    random_opening: Option<usize>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

/// Checks that so many games can be played from `start`, so many at a time.
pub(crate) fn check_size(start: &dyn Play, games: usize, jobs: usize) -> Result<()> {
    ensure!((1..=MAX_GAMES).contains(&games), "--games is 1 to {MAX_GAMES}");
    ensure!((1..=MAX_THREADS).contains(&jobs), "--jobs is 1 to {MAX_THREADS}");
    ensure!(start.outcome().is_none(), "the game is over, so no match can start from it");
    Ok(())
}

impl PlayMatch {
    pub(crate) fn run(&self, registry: &Registry, out: &mut impl Write) -> Result<()> {
        ensure!(
            self.random_opening <= Some(MAX_RANDOM_OPENING),
            "--random-opening is at most {MAX_RANDOM_OPENING}"
        );
        let loaded = self.setup.load(registry, Some(self.ai.len()))?;
        let (game, players) = (&loaded.game, loaded.game.players());
        ensure!(
            self.ai.len() == players,
            "{players} players need one --ai each, not {}",
            self.ai.len()
        );
        check_size(&**game, self.games, self.jobs)?;
        let entrants = self.ai.iter().map(|spec| loaded.ai(spec)).collect::<Result<_>>()?;
        let mut plan = Match::new(entrants, self.games);
        (plan.jobs, plan.random_opening) = (self.jobs, self.random_opening);
        let progress = Progress::of("games");
        let report = game.play_match(&plan, &|done| progress.show(done, self.games))?;
        drop(progress);
        if self.json {
            Ok(writeln!(out, "{}", self.json(&report, game.seed()))?)
        } else {
            self.write_table(&report, game.seed(), out)
        }
    }

    fn json(&self, report: &MatchReport, seed: u64) -> Value {
        let result = |(ai, Standing { share, faults, .. }): (&String, &Standing)| {
            json!({
                "ai": ai, "score": share.score, "low": share.low, "high": share.high,
                "crashes": faults.crashes, "illegal_moves": faults.illegal_moves, "overruns": faults.overruns,
            })
        };
        let results: Value = self.ai.iter().zip(&report.standings).map(result).collect();
        json!({"games": report.games, "draws": report.draws, "seed": seed.to_string(), "results": results})
    }

    fn write_table(&self, report: &MatchReport, seed: u64, out: &mut impl Write) -> Result<()> {
        let (games, draws) = (count(report.games, "game"), count(report.draws, "draw"));
        writeln!(out, "{games}, {draws}, seed {seed}. Share of the wins, with its 95% interval:")?;
        let width = self.ai.iter().map(String::len).max().unwrap_or_default();
        for (ai, Standing { share, faults, .. }) in self.ai.iter().zip(&report.standings) {
            write!(out, "{ai:<width$}  {share}")?;
            if *faults != Faults::default() {
                let Faults { crashes, illegal_moves, overruns, .. } = faults;
                write!(
                    out,
                    "  crashes: {crashes}, illegal moves: {illegal_moves}, overruns: {overruns}"
                )?;
            }
            writeln!(out)?;
        }
        Ok(())
    }
}
