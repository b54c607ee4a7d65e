//! `perft`: the number of move sequences of a given length.

use std::collections::BTreeMap;
use std::io::Write;

use anyhow::{Result, ensure};
use parlour_game_arena::{MAX_THREADS, thread_pool};
use parlour_game_core::MAX_PERFT_DEPTH;
use parlour_game_erased::{AnyGame, Registry};
use rayon::prelude::*;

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
        let counts = self.count_under_each_move(&*game)?;
        for (mv, count) in counts.iter().filter(|_| self.divide) {
            writeln!(out, "{mv}: {count}")?;
        }
        let empty_sequence = u64::from(self.depth == 0);
        let total =
            counts.iter().map(|(_, count)| *count).fold(empty_sequence, u64::saturating_add);
        Ok(writeln!(out, "{total}")?)
    }

    fn count_under_each_move(&self, game: &dyn AnyGame) -> Result<Vec<(String, u64)>> {
        let Some(depth) = self.depth.checked_sub(1) else { return Ok(Vec::new()) };
        let moves = game.position().legal_moves();
        let threads = self.threads.min(moves.len()).max(1);
        // A bridge hands the moves out one by one, so each thread makes a single table.
        let counts = (0..moves.len()).par_bridge().map_init(
            || game.searches().perft_counter((self.hash << 20) / threads),
            |count, index| (index, count(index, depth)),
        );
        let counts: BTreeMap<usize, u64> = thread_pool(threads)?.install(|| counts.collect());
        Ok(moves.into_iter().zip(counts.into_values()).collect())
    }
}
