//! `perft`: the number of move sequences of a given length.

use std::io::Write;

use anyhow::{Result, ensure};
use parlour_game_ai::internal::MAX_THREADS;
use parlour_game_core::MAX_PERFT_DEPTH;
use parlour_game_host::Registry;

use crate::setup::SetupFlags;

const MAX_HASH_MB: usize = 4096;

#[derive(clap::Args)]
pub(crate) struct Perft {
    #[command(flatten)]
    setup: SetupFlags,
    /// The length of the sequences
    #[arg(long, value_name = "N")]
    depth: usize,
    /// Also print the count under each first move
    #[arg(long)]
    divide: bool,
    /// How many threads count
    #[arg(long, value_name = "N", default_value_t = 1)]
    threads: usize,
    /// Remember positions in a table of this size
    #[arg(long, value_name = "MB", default_value_t = 0)]
    hash: usize,
}

impl Perft {
    pub(crate) fn run(&self, registry: &Registry, out: &mut impl Write) -> Result<()> {
        ensure!(self.depth <= MAX_PERFT_DEPTH, "--depth is at most {MAX_PERFT_DEPTH}");
        ensure!((1..=MAX_THREADS).contains(&self.threads), "--threads is 1 to {MAX_THREADS}");
        ensure!(self.hash <= MAX_HASH_MB, "--hash is at most {MAX_HASH_MB}");
        ensure!(
            Vec::<u8>::new().try_reserve_exact(self.hash.saturating_mul(1 << 20)).is_ok(),
            "--hash {}: there is not that much memory",
            self.hash
        );
        let game = self.setup.load(registry, None)?.game;
        let counts = game.perft(self.depth, self.threads, self.hash << 20);
        for (mv, count) in counts.iter().filter(|_| self.divide) {
            writeln!(out, "{mv}: {count}")?;
        }
        let empty_sequence = u64::from(self.depth == 0);
        let total =
            counts.iter().map(|(_, count)| *count).fold(empty_sequence, u64::saturating_add);
        Ok(writeln!(out, "{total}")?)
    }
}
