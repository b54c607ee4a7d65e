//! `parlour-trainer`: teaches a game's network by self-play.

mod folder;
mod gate;
mod learning;
mod matrix;
mod model;
mod openings;
mod optimizer;
mod record;
mod run;
mod self_play;
mod settings;
mod trainable;
mod value_targets;

use std::io::{Write, stdout};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use parlour_game_arena::thread_pool;
use parlour_irish_gauge::IrishGauge;
use parlour_quoridor::Quoridor;

use crate::folder::{Folder, read_network};
use crate::model::check_sizes;
use crate::run::Run;
use crate::settings::{Settings, up_to};
use crate::trainable::Trainable;

/// Teaches a game's network by self-play. Every command can be cut off and run again.
#[derive(Parser)]
struct Trainer {
    game: GameName,
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    settings: Settings,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum GameName {
    Quoridor,
    IrishGauge,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Generate, train and gate until the run has enough generations
    Run {
        folder: PathBuf,
        /// The generation to stop at
        #[arg(long, default_value_t = 40)]
        generations: usize,
        /// Where to copy the best weights at the end
        #[arg(long)]
        weights: Option<PathBuf>,
    },
    /// Play the latest generation's games
    Generate {
        folder: PathBuf,
        /// Play only part I of N
        #[arg(long, default_value = "1/1", value_name = "I/N", value_parser = shard)]
        shard: (usize, usize),
    },
    /// Train the next generation
    Train { folder: PathBuf },
    /// Decide whether the newly trained generation replaces the champion
    Gate { folder: PathBuf },
    /// Play two networks against each other, and print the first one's score
    Compare { first: PathBuf, second: PathBuf },
    /// Print different openings that a network's search finds about even, one on a line
    Openings {
        network: PathBuf,
        /// How many openings
        #[arg(long, default_value_t = 200, value_parser = up_to(100_000))]
        count: usize,
        /// The moves in each
        #[arg(long, default_value_t = 6, value_parser = up_to(100))]
        moves: usize,
    },
}

fn shard(text: &str) -> Result<(usize, usize), &'static str> {
    let numbers = text.split_once('/').and_then(|(i, n)| Some((i.parse().ok()?, n.parse().ok()?)));
    numbers.filter(|&(i, n)| (1..=n).contains(&i)).ok_or("it must be like 2/8, counted from 1")
}

fn execute<G: Trainable<N>, const N: usize>(command: Command, settings: &Settings) -> Result<()> {
    let run = |folder| Run::<G, N>::new(Folder(folder), settings);
    match command {
        Command::Run { folder, generations, weights } => {
            let last = settings.for_the_last_generation();
            check_sizes(last.sums, last.hidden)?;
            weights.as_deref().map_or(Ok(()), folder::check_replaceable)?;
            let run = run(folder.clone());
            let finish = Run::<G, N>::new(Folder(folder), &last);
            while run.latest()? < generations {
                if !run.has_challenger()? {
                    run.generate((1, 1))?;
                    if run.latest()? + 1 < generations { &run } else { &finish }.train()?;
                }
                run.gate()?;
            }
            weights.map_or(Ok(()), |path| folder::write(&path, &run.champion()?))
        }
        Command::Generate { folder, shard } => run(folder).generate(shard),
        Command::Train { folder } => run(folder).train(),
        Command::Gate { folder } => run(folder).gate(),
        Command::Compare { first, second } => {
            let networks = [&read_network::<G>(&first)?, &read_network::<G>(&second)?];
            let Settings { gate_games, simulations, seed, .. } = *settings;
            let share = gate::score::<G, N>(networks, gate_games, simulations, seed)?;
            Ok(writeln!(stdout(), "{share}")?)
        }
        Command::Openings { network, count, moves } => {
            let found =
                openings::even::<G, N>(read_network::<G>(&network)?, count, moves, settings)?;
            found.iter().try_for_each(|opening| Ok(writeln!(stdout(), "{opening}")?))
        }
    }
}

fn main() -> ExitCode {
    let Trainer { game, command, settings } = Trainer::parse();
    let dispatch = || match game {
        GameName::Quoridor => execute::<Quoridor, 2>(command, &settings),
        GameName::IrishGauge => execute::<IrishGauge, 5>(command, &settings),
    };
    let pool = thread_pool(settings.jobs).map_err(anyhow::Error::from);
    pool.and_then(|pool| pool.install(dispatch)).map_or_else(
        |error| {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
