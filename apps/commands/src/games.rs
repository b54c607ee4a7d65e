//! `games`: what can be played.

use std::io::Write;

use anyhow::Result;
use parlour_game_core::{GameOption, OptionKind, Setup};
use parlour_game_erased::{Entry, Registry};
use serde_json::{Value, json};

#[derive(clap::Args)]
pub(crate) struct Games {
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Games {
    pub(crate) fn run(&self, registry: &Registry, out: &mut impl Write) -> Result<()> {
        if self.json {
            let games = registry.entries().iter().map(game_json).collect::<Result<Value>>()?;
            return Ok(writeln!(out, "{games}")?);
        }
        for entry in registry.entries() {
            let about = entry.about();
            let usual = usual_setup(entry)?;
            writeln!(out, "{}: {}, {}", about.id, about.name, about.player_counts())?;
            for option in entry.options() {
                let default = &usual.values()[option.key];
                let title = format!("{}: {}", option.key, option.help);
                writeln!(
                    out,
                    "  {} ({}; usually {default})",
                    title.trim_end_matches([':', ' ']),
                    option.allowed()
                )?;
            }
            writeln!(out, "  AIs: {}", entry.ai_names().join(", "))?;
        }
        Ok(())
    }
}

pub(crate) fn usual_setup(entry: &Entry) -> Result<Setup> {
    Ok(entry.setup(entry.about().default_players, &[])?)
}

fn game_json(entry: &Entry) -> Result<Value> {
    let about = entry.about();
    let usual = usual_setup(entry)?;
    Ok(json!({
        "id": about.id,
        "name": about.name,
        "players": [about.players.start(), about.players.end()],
        "default_players": about.default_players,
        "options": entry.options().iter().map(|option| option_json(option, &usual)).collect::<Value>(),
        "ais": entry.ai_names(),
    }))
}

fn option_json(option: &GameOption, usual: &Setup) -> Value {
    let key = option.key;
    let help = option.help;
    let default = &usual.values()[option.key];
    match &option.kind {
        OptionKind::Number { range, step } => json!({
            "key": key, "help": help, "default": default,
            "kind": "number", "min": range.start(), "max": range.end(), "step": step,
        }),
        OptionKind::Choice(choices) => {
            json!({"key": key, "help": help, "default": default, "kind": "choice", "choices": choices})
        }
        _ => json!({"key": key, "help": help, "default": default, "kind": "switch"}),
    }
}
