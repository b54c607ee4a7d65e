//! `engine`: a computer player behind a UCI-style protocol.

use std::io::{self, BufReader, Write};

use anyhow::Result;
use parlour_game_arena::protocol::Server;
use parlour_game_core::Rng;
use parlour_game_erased::Registry;

use crate::setup::GameFlags;

#[derive(clap::Args)]
pub(crate) struct Engine {
    #[command(flatten)]
    start: GameFlags,
    /// The computer player
    #[arg(long, value_name = "SPEC", default_value = "strong")]
    ai: String,
}

impl Engine {
    pub(crate) fn run(&self, registry: &Registry, out: &mut impl Write) -> Result<()> {
        let GameFlags { game, players, seed, .. } = &self.start;
        let entry = registry.find(game)?;
        let players = players.unwrap_or(entry.about().default_players);
        let seed = seed.unwrap_or_else(Rng::fresh_seed);
        let server = Server::new(entry, players, self.start.settings()?, self.ai.parse()?, seed)?;
        server.serve(BufReader::new(io::stdin()), out)
    }
}
