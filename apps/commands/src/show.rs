//! `show`: a position as text, JSON or a picture.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use parlour_game_core::text::printable;
use parlour_game_core::{Actor, Names, PlayerId};
use parlour_game_erased::{AnyGame, Perspective, Registry, holds_game};
use parlour_game_store::files;
use parlour_game_view::render::{Theme, to_svg};

use crate::setup::SetupFlags;

#[derive(clap::Args)]
pub(crate) struct Show {
    #[command(flatten)]
    setup: SetupFlags,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Print the start, and the position after each move
    #[arg(long)]
    trace: bool,
    /// Show only what this player may see
    #[arg(long = "as", value_name = "N")]
    viewer: Option<usize>,
    /// Also write a picture of the board and its panel
    #[arg(long, value_name = "PATH")]
    svg: Option<PathBuf>,
}

impl Show {
    pub(crate) fn run(&self, registry: &Registry, out: &mut impl Write) -> Result<()> {
        let loaded = self.setup.load(registry, None)?;
        let game = &*loaded.game;
        let names = loaded.details.names();
        let seat = |number| {
            let found = PlayerId::all(game.players()).find(|player| player.number() == number);
            found.with_context(|| format!("--as {number}: the players are 1 to {}", game.players()))
        };
        let viewer = self.viewer.map(seat).transpose()?;
        let perspective = viewer.map_or(Perspective::All, |_| Perspective::Of(viewer));
        if let Some(path) = &self.svg {
            ensure!(
                !(path.is_file()
                    && (self.setup.reads(path)
                        || files::read(path).is_ok_and(|text| holds_game(registry, &text)))),
                "--svg {}: that file holds a game, so it is left as it is",
                printable(&path.to_string_lossy())
            );
            let picture = game.presentation().picture(viewer, &names)?;
            files::write(path, to_svg(&picture.scene, picture.background, Theme::Light))?;
        }
        for ply in if self.trace { 0 } else { game.ply() }..=game.ply() {
            if self.json {
                writeln!(
                    out,
                    "{}",
                    serde_json::to_string(&game.presentation().report(ply, perspective))?
                )?;
            } else {
                write_position(game, ply, perspective, &names, out)?;
            }
        }
        Ok(())
    }
}

/// The board, and a line that says who acts or who won.
pub(crate) fn write_position(
    game: &dyn AnyGame,
    ply: usize,
    perspective: Perspective,
    names: &Names,
    out: &mut impl Write,
) -> Result<()> {
    let status = match (game.presentation().headline(ply, names), game.actor_at(ply)) {
        (Some(headline), _) => {
            let cause = game
                .presentation()
                .unusual_ending(names)
                .map_or(String::new(), |cause| format!("{cause}. "));
            format!("{cause}{headline}.")
        }
        (None, Actor::Player(player)) => format!("{} to move.", names[player]),
        (None, _) => "Chance to move.".into(),
    };
    Ok(writeln!(out, "{}\n{status}", game.presentation().text(ply, perspective, names).trim_end())?)
}
