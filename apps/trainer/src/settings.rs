//! The sizes of a training run.

use std::path::PathBuf;

use clap::builder::RangedU64ValueParser;

pub(crate) fn up_to(most: u64) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=most)
}

#[derive(clap::Args, Clone, Debug)]
pub(crate) struct Settings {
    /// Self-play games in a generation; the first generations have fewer
    #[arg(long, global = true, default_value_t = 3000, value_parser = up_to(1_000_000))]
    pub(crate) games: usize,
    /// Simulations for a move
    #[arg(long, global = true, default_value_t = 200, value_parser = clap::value_parser!(u64).range(1..=1_000_000_000))]
    pub(crate) simulations: u64,
    /// The most generations whose games are trained on
    #[arg(long, global = true, default_value_t = 12, value_parser = up_to(1000))]
    pub(crate) window: usize,
    /// Samples drawn to train a generation
    #[arg(long, global = true, default_value_t = 1_000_000, value_parser = up_to(1 << 40))]
    pub(crate) samples: usize,
    /// The highest learning rate
    #[arg(long, global = true, default_value_t = 0.002, value_parser = rate)]
    pub(crate) rate: f32,
    /// Start a new run from these weights, not from random ones
    #[arg(long, global = true, value_name = "WEIGHTS")]
    pub(crate) start: Option<PathBuf>,
    /// Train a new model, not the latest one further
    #[arg(long, global = true)]
    pub(crate) afresh: bool,
    /// The width of a new model's first layer
    #[arg(long, global = true, default_value_t = 256)]
    pub(crate) sums: usize,
    /// The width of a new model's hidden layer
    #[arg(long, global = true, default_value_t = 64)]
    pub(crate) hidden: usize,
    /// The width of the first layer in the last generation of `run`, which is trained afresh.
    /// A run with a `--start` keeps its width
    #[arg(long, global = true, default_value_t = 512)]
    pub(crate) final_sums: usize,
    /// Samples drawn to train that generation
    #[arg(long, global = true, default_value_t = 30_000_000, value_parser = up_to(1 << 40))]
    pub(crate) final_samples: usize,
    /// Games between a new network and the champion
    #[arg(long, global = true, default_value_t = 100, value_parser = up_to(1_000_000))]
    pub(crate) gate_games: usize,
    /// Games to play at a time
    #[arg(long, global = true, default_value_t = 1, value_parser = up_to(256))]
    pub(crate) jobs: usize,
    /// Decides all the luck of the run
    #[arg(long, global = true, default_value_t = 0)]
    pub(crate) seed: u64,
}

impl Settings {
    /// A narrow network plays games faster, and a wide one learns more from them once there
    /// are many.
    pub(crate) fn for_the_last_generation(&self) -> Self {
        let sums = self.final_sums;
        let samples = self.final_samples;
        Self { afresh: self.start.is_none(), window: usize::MAX, sums, samples, ..self.clone() }
    }
}

fn rate(text: &str) -> Result<f32, &'static str> {
    text.parse().ok().filter(|rate| (0.0..=1.0).contains(rate)).ok_or("it must be from 0 to 1")
}
