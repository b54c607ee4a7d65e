//! `completions`: a script for a shell.

use std::io::Write;

use anyhow::Result;
use clap::builder::PossibleValuesParser;
use clap::{Arg, CommandFactory};
use clap_complete::Shell;
use parlour_game_erased::Registry;

use crate::Arguments;

#[derive(clap::Args)]
pub(crate) struct Completions {
    /// The shell to write it for
    shell: Shell,
}

impl Completions {
    pub(crate) fn run(&self, registry: &Registry, out: &mut impl Write) -> Result<()> {
        let games =
            PossibleValuesParser::new(registry.entries().iter().map(|entry| entry.about().id));
        let offer_games =
            |arg: Arg| if arg.get_id() == "game" { arg.value_parser(games.clone()) } else { arg };
        let mut command =
            Arguments::command().mut_subcommands(|subcommand| subcommand.mut_args(offer_games));
        // The generator's bash completes nothing under a subcommand if the name has a hyphen.
        let name = command.get_name().to_owned();
        let alias = if self.shell == Shell::Bash { name.replace('-', "_") } else { name.clone() };
        // It panics if it cannot write, so it does not get the real output.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command, &alias, &mut script);
        let script =
            String::from_utf8(script)?.replace(&format!(" {alias}\n"), &format!(" {name}\n"));
        Ok(out.write_all(script.as_bytes())?)
    }
}
