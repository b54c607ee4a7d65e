//! `best`: one move from a computer player.

use std::io::Write;

use anyhow::{Result, bail};
use parlour_game_ai::Cancel;
use parlour_game_core::Actor;
use parlour_game_erased::Registry;
use serde_json::json;
use web_time::Instant;

use crate::messages::tell;
use crate::setup::SetupFlags;

#[derive(clap::Args)]
pub(crate) struct Best {
    #[command(flatten)]
    setup: SetupFlags,
    /// The computer player, such as strong:ms=200
    #[arg(long, value_name = "SPEC", default_value = "strong")]
    ai: String,
    /// Print JSON, with the value and the expected line
    #[arg(long)]
    json: bool,
}

impl Best {
    pub(crate) fn run(&self, registry: &Registry, out: &mut impl Write) -> Result<()> {
        let loaded = self.setup.load(registry, None)?;
        let game = &*loaded.game;
        let spec = loaded.ai(&self.ai)?;
        let mover = match game.actor() {
            Actor::Player(player) => player,
            Actor::Chance => {
                bail!("chance acts here, so no player has a move; add its outcome to the moves")
            }
            Actor::Nobody => bail!("the game is over"),
        };
        let mut computer = spec.computer(game, mover)?;
        computer.prepare(game)?;
        let started = Instant::now();
        let best = computer.choose(game, &Cancel::default())?;
        if !self.json {
            writeln!(out, "{}", best.mv)?;
            // Scripts take all of standard output as the move.
            best.certainty(mover)
                .into_iter()
                .for_each(|proof| tell(format_args!("It is {proof}.")));
            return Ok(());
        }
        let report = json!({
            "move": best.mv,
            "value": best.value(mover).map(rounded),
            "score": best.score.map(rounded),
            "proven_within": best.proven_within,
            "line": best.line,
            "nodes": best.nodes,
            "ms": started.elapsed().as_millis() as u64,
        });
        Ok(writeln!(out, "{report}")?)
    }
}

/// A share to four places, without the noise that widening an `f32` would print.
pub(crate) fn rounded(share: f32) -> f64 {
    (f64::from(share) * 1e4).round() / 1e4
}
