//! `export`: a game in the form that a file's name calls for.

use std::path::PathBuf;

use anyhow::{Error, Result, bail};
use parlour_game_core::text::printable;
use parlour_game_erased::{Registry, holds_game};
use parlour_game_runner::copy::{self, Copied};
use parlour_game_store::files;

use crate::messages::tell;
use crate::setup::SetupFlags;

#[derive(clap::Args)]
pub(crate) struct Export {
    #[command(flatten)]
    setup: SetupFlags,
    /// The file to write: .json is a saved game, .txt a list of moves, and a game may have more, such as Backgammon's .mat
    #[arg(long, value_name = "PATH")]
    out: PathBuf,
}

impl Export {
    pub(crate) fn run(&self, registry: &Registry) -> Result<()> {
        let loaded = self.setup.load(registry, None)?;
        let name = printable(&self.out.to_string_lossy());
        let is_spare = |text: String| text.trim().is_empty() || holds_game(registry, &text);
        let may_replace = self.out.is_file() && files::read(&self.out).is_ok_and(is_spare);
        let saved = loaded.game.saved(&loaded.details);
        match copy::save(registry, &saved, &self.out, may_replace).map_err(Error::from_boxed)? {
            Copied::WouldReplace => {
                bail!("--out {name}: that file is no game, so it is left as it is")
            }
            Copied::Saved { earlier: None, .. } => {}
            Copied::Saved { earlier: Some(kept), .. } => tell(format_args!(
                "note: {name} held a game, which is kept as {}",
                printable(&kept.to_string_lossy())
            )),
        }
        Ok(())
    }
}
