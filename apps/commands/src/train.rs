//! `train`: a game's opponent learns by self-play.

use std::ffi::OsStr;
use std::io::Write;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use parlour_game_arena::{Elo, Hypothesis, MAX_THREADS, Mean, Shard};
use parlour_game_core::text::{count, printable};
use parlour_game_erased::Registry;
use parlour_game_train::{Ending, Event, Generation, Loss, Opponent, Plan};
use web_time::Instant;

use crate::arena::{cores, shard};
use crate::messages::tell;

/// A month.
const MAX_MINUTES: f64 = 43_200.0;

const USUAL_MINUTES: f64 = 10.0;

const HOURS: RangeInclusive<f64> = 0.000_001..=100_000.0;

#[derive(clap::Args)]
pub(crate) struct Train {
    /// The game; `games` lists them
    game: String,
    /// How long to train, before the new weights are tested [default: 10, or until --hours are spent]
    #[arg(long, value_name = "N")]
    minutes: Option<f64>,
    /// The core-hours of the whole run, over all its restarts; the network's size and learning rate follow them
    #[arg(long, value_name = "N")]
    hours: Option<f64>,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N")]
    jobs: Option<usize>,
    /// Be one of N processes that share the folder: the first learns, and the others play for it
    #[arg(long, value_name = "I/N")]
    shard: Option<String>,
    /// Start a new run from nothing, and not from the game's weights
    #[arg(long)]
    afresh: bool,
    /// Train this network of a game that has several, and not its main one
    #[arg(long, value_name = "NAME")]
    network: Option<String>,
    /// The file of weights that the game embeds [default: weights.bin, or NAME.bin for a named network]
    #[arg(long, value_name = "FILE", overrides_with = "weights")]
    weights: Option<PathBuf>,
    /// The folder that holds that file, unless --weights names it
    #[arg(long = "crate", value_name = "DIR", hide = true)]
    game_crate: Option<PathBuf>,
    /// Where the run is kept, so that it can go on [default: target/train/GAME]
    #[arg(long, value_name = "DIR", overrides_with = "dir")]
    dir: Option<PathBuf>,
}

impl Train {
    pub(crate) fn run(&self, registry: &Registry, out: &mut impl Write) -> Result<()> {
        let entry = registry.find(&self.game)?;
        let about = entry.about();
        let cannot = || format!("cannot train {}", about.name);
        let game = entry.trainee(self.network.as_deref()).with_context(cannot)?;
        let plan = self.plan(about.id)?;
        let length = match (self.minutes, self.hours) {
            (None, Some(hours)) => format!("until {hours} core-hours are spent"),
            (minutes, _) => format!("for {} minutes", minutes.unwrap_or(USUAL_MINUTES)),
        };
        tell(format_args!(
            "Training {} {length} on {}. Stop at any time: a rerun goes on.",
            about.name,
            count(plan.jobs, "thread")
        ));
        let started = Instant::now();
        let ending = plan.train(&*game, &|event| show(event, started)).with_context(cannot)?;
        let file = printable(&plan.weights.to_string_lossy());
        Ok(match ending {
            Ending::Written { kept: None } => {
                writeln!(out, "Wrote {file}. The next build plays with it.")
            }
            Ending::Written { kept: Some(kept) } => writeln!(
                out,
                "Wrote {file}. The next build plays with it. It held other weights, which are kept as {}.",
                printable(&kept.to_string_lossy())
            ),
            Ending::Helped => writeln!(out, "The games are saved for shard 1 to learn from."),
            Ending::NotStronger(opponent) => writeln!(
                out,
                "{file} is unchanged, since the new weights are not yet shown to beat {}. Run this again to train on.",
                name(opponent)
            ),
        }?)
    }

    fn plan(&self, game: &str) -> Result<Plan> {
        let minutes = self.minutes.unwrap_or(self.hours.map_or(USUAL_MINUTES, |_| MAX_MINUTES));
        ensure!((0.0..=MAX_MINUTES).contains(&minutes), "--minutes is 0 to {MAX_MINUTES}");
        let is_usable = self.hours.is_none_or(|hours| HOURS.contains(&hours));
        ensure!(is_usable, "--hours is more than 0, and at most {}", HOURS.end());
        let jobs = self.jobs.unwrap_or_else(cores);
        ensure!((1..=MAX_THREADS).contains(&jobs), "--jobs is 1 to {MAX_THREADS}");
        let folder = self.dir.clone().unwrap_or_else(|| Path::new("target/train").join(game));
        let file = format!("{}.bin", self.network.as_deref().unwrap_or("weights"));
        let in_crate = self.game_crate.clone().unwrap_or_default().join(file);
        Ok(Plan {
            folder: folder.iter().chain(self.network.as_deref().map(OsStr::new)).collect(),
            weights: self.weights.clone().unwrap_or(in_crate),
            time: Duration::from_secs_f64(minutes * 60.0),
            budget: self.hours,
            jobs,
            is_helper: !self.shard.as_deref().map_or(Ok(Shard::WHOLE), shard)?.is_first(),
            is_afresh: self.afresh,
        })
    }
}

fn name(opponent: Opponent) -> &'static str {
    match opponent {
        Opponent::Untrained => "the untrained player",
        Opponent::Incumbent => "the weights that the game has",
    }
}

fn progress(generation: Generation) -> String {
    let Generation { number, games, positions, hours, budget, rating, .. } = generation;
    let mut line = format!(
        "generation {number}: rating {rating:+.0} after {games} games, {positions} positions and \
         {hours:.2} of {budget:.2} core-hours"
    );
    let Some((held_out, learned)) = generation.held_out.zip(generation.learned) else {
        return line;
    };
    let parts = |loss: Loss| [("value", loss.value), ("policy", loss.policy)];
    for ((name, held_out), (_, learned)) in parts(held_out).into_iter().zip(parts(learned)) {
        if held_out != 0.0 {
            line += &format!("; {name} loss {held_out:.5} held out, {learned:.5} learned");
        }
    }
    line
}

fn show(event: Event, started: Instant) {
    let line = match event {
        Event::Played { generation, games } => {
            format!("played {} with generation {generation}", count(games, "game"))
        }
        Event::Learned(generation) => progress(generation),
        Event::Testing(opponent) => format!("testing against {} at equal time", name(opponent)),
        Event::Tested(pairs, verdict) => {
            let verdict = match verdict {
                Some(Hypothesis::H1) => "passed",
                Some(Hypothesis::H0) => "failed",
                None => "undecided",
            };
            let Mean { mean, high, .. } = pairs.mean(pairs.count());
            // A score among several players is scaled to one for two, and may pass 1.
            let [elo, most] =
                [mean, high].map(|score| score.clamp(0.001, 0.999)).map(Elo::of_score);
            format!(
                "{verdict}, at {elo:+.0} ± {:.0} Elo in {} games",
                most - elo,
                2 * pairs.count()
            )
        }
    };
    let seconds = started.elapsed().as_secs();
    tell(format_args!("{:>3}:{:02}  {line}", seconds / 60, seconds % 60));
}
