//! `openings`: move lists for matches that are varied, sensible, and lost for nobody.

use std::collections::HashSet;
use std::io::Write;

use anyhow::{Context, Result, ensure};
use parlour_game_ai::Budget;
use parlour_game_core::Rng;
use parlour_game_erased::{EntryExt, Registry, RegistryExt};

/// The draws that may fail in a row.
const MAX_FAILURES: usize = 2000;

#[derive(clap::Args)]
pub(crate) struct Openings {
    /// The game; `games` lists them
    game: String,
    /// How many openings, each of which ends in a different position
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    count: u32,
    /// The moves in each, chance included
    #[arg(long, value_name = "N", default_value_t = 6, value_parser = clap::value_parser!(u16).range(1..=1000))]
    length: u16,
    /// The simulations that judge each
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = clap::value_parser!(u32).range(1..))]
    nodes: u32,
    /// Decides which they are
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Openings {
    pub(crate) fn run(&self, registry: &Registry, out: &mut impl Write) -> Result<()> {
        let entry = registry.find(&self.game)?;
        let untrained =
            || format!("{} has no trained opponent to choose openings", entry.about().name);
        let game = entry.trainee(None).with_context(untrained)?;
        let weights = game.shipped().with_context(untrained)?;
        let budget = Budget::nodes(self.nodes.into());
        let mut rng = Rng::new(self.seed.unwrap_or_else(Rng::fresh_seed));
        let mut positions = HashSet::new();
        let mut failures = 0;
        while positions.len() < self.count as usize {
            ensure!(
                failures < MAX_FAILURES,
                "only {} even openings of that length were found",
                positions.len()
            );
            match game.even_opening(&weights, self.length.into(), &budget, &mut rng)? {
                Some((position, moves)) if positions.insert(position) => {
                    failures = 0;
                    writeln!(out, "{moves}")?;
                }
                _ => failures += 1,
            }
        }
        Ok(())
    }
}
