//! `train`: a game's opponent learns by self-play.

mod report;

use std::ffi::OsStr;
use std::io::Write;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use parlour_game_arena::{MAX_THREADS, Shard};
use parlour_game_core::text::{count, printable};
use parlour_game_erased::Registry;
use parlour_game_train::{Ending, Plan};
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
    /// Train nothing, but space and rate the levels of the present weights for --minutes, and find their sharpness
    #[arg(long, conflicts_with_all = ["hours", "shard", "afresh", "network"])]
    measure: bool,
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
        let started = Instant::now();
        let show = |event| report::show(event, game.overrides(), started);
        let ending = if self.measure {
            ensure!(!plan.time.is_zero(), "--measure needs more than 0 --minutes");
            plan.measure_only(&*game, &show)
                .with_context(|| format!("cannot measure {}", about.name))?
        } else {
            let threads = count(plan.jobs, "thread");
            tell(format_args!(
                "Training {} {length} on {threads}. Stop at any time: a rerun goes on.",
                about.name
            ));
            plan.train(&*game, &show).with_context(cannot)?
        };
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
            Ending::NotStronger(opponent, remedy) => writeln!(
                out,
                "{file} is unchanged, since the new weights are not yet shown to beat {}.\n{}",
                report::name(opponent),
                report::advice(remedy)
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
            is_main: self.network.is_none(),
        })
    }
}
