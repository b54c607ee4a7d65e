//! `review`: what each move was worth, and the mistakes.

use std::io::Write;

use anyhow::Result;
use parlour_game_ai::Cancel;
use parlour_game_core::text::count;
use parlour_game_core::{Names, PerPlayer, PlayerId};
use parlour_game_erased::{AnyGame, Registry, Unit};
use parlour_game_runner::{Account, Candidate, Judge, Judgement, Mistake, accounts};
use serde_json::{Value, json};

use crate::best::rounded;
use crate::progress;
use crate::setup::SetupFlags;

#[derive(clap::Args)]
pub(crate) struct Review {
    #[command(flatten)]
    setup: SetupFlags,
    /// The computer player that judges; it takes about its limit for a move, and longer for a suspect one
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
        let mut computer = spec.computer(game, PlayerId::FIRST)?;
        let unit = if game.turns().are_judged_whole() { Unit::Turn } else { Unit::Move };
        let plies = game.turns().choices(unit);
        let progress = progress::bar(plies.len(), "moves");
        let mut moves = Vec::new();
        let mut judge = Judge::new(&mut *computer, game, unit, &Cancel::default());
        for &ply in &plies {
            moves.push(judge.review(game, ply)?);
            progress.inc(1);
        }
        drop(progress);
        let mistakes: Vec<usize> =
            moves.iter().filter(|mv| mistake(mv).is_some()).map(|mv| mv.ply + 1).collect();
        let accounts = accounts(game, &moves);
        if self.json {
            let moves: Value = moves.iter().map(|mv| move_json(game, mv)).collect();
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

/// Scripts know of mistakes and blunders, but not of slips.
fn mistake(mv: &Judgement) -> Option<Mistake> {
    mv.mistake().filter(|&grade| grade > Mistake::Slip)
}

fn move_json(game: &dyn AnyGame, mv: &Judgement) -> Value {
    let written = |turn: &[String]| game.presentation().turn_text(mv.ply, turn);
    let [_, chances] = mv.chances(game.players());
    let (best, played) = (mv.best(), mv.chosen());
    let candidate = |it: &Candidate| json!({"move": written(&it.turn), "value": it.chances.map(|it| rounded(it[mv.player])), "score": it.score.map(rounded)});
    json!({
        "number": mv.ply + 1,
        "player": mv.player.number(),
        "move": written(&played.turn),
        "value": rounded(chances[mv.player]),
        "values": chances.values().iter().copied().map(rounded).collect::<Vec<_>>(),
        "best": written(if best.worth(mv.player) == played.worth(mv.player) { &played.turn } else { &best.turn }),
        "best_value": rounded(chances[mv.player] + mv.loss()),
        "loss": rounded(mv.loss()),
        "score": played.score.map(rounded),
        "score_loss": best.score.zip(played.score).map(|(best, played)| rounded(best - played)),
        "mistake": mistake(mv).map(Mistake::name),
        "candidates": mv.candidates.iter().map(candidate).collect::<Value>(),
    })
}

fn move_line(game: &dyn AnyGame, mv: &Judgement, names: &Names) -> String {
    let written = |turn: &[String]| game.presentation().turn_text(mv.ply, turn);
    let [best, worth] = mv.worths().map(|worth| mv.precision().write(worth));
    let line = format!(
        "{:>4}. {}: {:<18} {worth:>6}",
        mv.ply + 1,
        names[mv.player],
        written(&mv.chosen().turn)
    );
    let verdict = mv.mistake().map_or(String::new(), |mistake| format!("  {}", mistake.name()));
    if mv.severity > 0.0 {
        format!("{line}  best {} {best}{verdict}", written(&mv.best().turn))
    } else {
        line
    }
}
