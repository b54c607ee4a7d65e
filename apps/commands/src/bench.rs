//! `bench`: fixed work, as rates.

use std::io::Write;

use anyhow::Result;
use parlour_game_erased::Registry;
use serde_json::{Value, json};

use crate::games::usual_setup;

#[derive(clap::Args)]
pub(crate) struct Bench {
    /// The game [default: all]
    game: Option<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Bench {
    pub(crate) fn run(&self, registry: &Registry, out: &mut impl Write) -> Result<()> {
        let entries = match &self.game {
            Some(id) => std::slice::from_ref(registry.find(id)?),
            None => registry.entries(),
        };
        let mut results = Vec::new();
        for entry in entries {
            let game = entry.about().id;
            for rate in entry.start(usual_setup(entry)?, 0).searches().bench() {
                let name = &rate.name;
                let unit = rate.unit;
                let per_second = rate.per_second();
                if !self.json {
                    writeln!(out, "{game:<14} {name:<16} {per_second:>13.0} {unit} a second")?;
                }
                results.push(json!({
                    "game": game, "name": name, "unit": unit,
                    "count": rate.count, "seconds": rate.seconds, "per_second": per_second,
                }));
            }
        }
        if self.json {
            writeln!(out, "{}", Value::from(results))?;
        }
        Ok(())
    }
}
