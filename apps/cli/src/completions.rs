//! `completions`: a script for a shell.

use std::io::Write;

use anyhow::Result;
use clap::builder::PossibleValuesParser;
use clap::{Arg, CommandFactory};
use clap_complete::Shell;
use parlour_game_host::Registry;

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
        // The generator panics if it cannot write, so it does not get the real output.
        let (name, mut script) = (command.get_name().to_owned(), Vec::new());
        clap_complete::generate(self.shell, &mut command, name, &mut script);
        Ok(out.write_all(&script)?)
    }
}
