//! `review`: what each move was worth, and the mistakes.

use std::io::Write;

use anyhow::Result;
use parlour_game_ai::Cancel;
use parlour_game_core::text::count;
use parlour_game_core::{Names, PerPlayer, PlayerId};
use parlour_game_erased::{AnyGame, Registry};
use parlour_game_runner::{Account, ReviewedMove, Reviewer, accounts};
use serde_json::{Value, json};

use crate::best::rounded;
use crate::progress;
use crate::setup::SetupFlags;

#[derive(clap::Args)]
pub(crate) struct Review {
    #[command(flatten)]
    setup: SetupFlags,
    /// The computer player that judges; its limit applies to each of up to three searches a move
    #[arg(long, value_name = "SPEC", default_value = "strong:ms=100")]
    ai: String,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Review {
    pub(crate) fn run(&self, registry: &Registry, out: &mut impl Write) -> Result<()> {
        let loaded = self.setup.load(registry, None)?;
        let game = &*loaded.game;
        let spec = loaded.ai(&self.ai)?;
        let mut judge = spec.computer(game, PlayerId::FIRST)?;
        let plies = game.turns().choices();
        let progress = progress::bar(plies.len(), "moves");
        let mut moves = Vec::new();
        let mut reviewer = Reviewer::new(&mut *judge, game, &Cancel::default());
        for &ply in &plies {
            moves.push(reviewer.review(ply)?);
            progress.inc(1);
        }
        drop(progress);
        let mistakes: Vec<usize> =
            moves.iter().filter(|mv| mv.mistake().is_some()).map(|mv| mv.ply + 1).collect();
        let accounts = accounts(game, &moves);
        if self.json {
            let moves: Value = moves.iter().map(move_json).collect();
            let account = |it: &Account| json!({"luck": rounded(it.luck), "given_away": rounded(it.given_away)});
            let accounts = accounts.map(|all| all.values().iter().map(account).collect::<Value>());
            return Ok(writeln!(
                out,
                "{}",
                json!({"moves": moves, "mistakes": mistakes, "accounts": accounts})
            )?);
        }
        let names = loaded.details().names();
        for mv in &moves {
            writeln!(out, "{}", move_line(game, mv, &names))?;
        }
        for (player, account) in accounts.iter().flat_map(PerPlayer::iter) {
            writeln!(out, "{} {}", names[player], account.in_words())?;
        }
        Ok(writeln!(
            out,
            "{} in {}",
            count(mistakes.len(), "mistake"),
            count(moves.len(), "choice")
        )?)
    }
}

fn move_json(mv: &ReviewedMove) -> Value {
    let value = mv.chances[mv.player];
    json!({
        "number": mv.ply + 1,
        "player": mv.player.number(),
        "move": mv.played,
        "value": rounded(value),
        "values": mv.chances.values().iter().copied().map(rounded).collect::<Vec<_>>(),
        "best": mv.better.as_ref().map_or(&mv.played, |better| &better.mv),
        "best_value": rounded(value + mv.loss),
        "loss": rounded(mv.loss),
        "score": mv.score.map(|(score, _)| rounded(score)),
        "score_loss": mv.score.map(|(_, loss)| rounded(loss)),
        "mistake": mv.mistake().map(|mistake| mistake.name()),
    })
}

fn move_line(game: &dyn AnyGame, mv: &ReviewedMove, names: &Names) -> String {
    let [best, worth, _] = mv.worths();
    let line = format!("{:>4}. {}: {:<18} {worth:>4}", mv.ply + 1, names[mv.player], mv.played);
    let Some(better) = &mv.better else { return line };
    let verdict = mv.mistake().map_or(String::new(), |mistake| format!("  {}", mistake.name()));
    format!("{line}  best {} {best}{verdict}", game.presentation().turn_text(mv.ply, &better.line))
}
