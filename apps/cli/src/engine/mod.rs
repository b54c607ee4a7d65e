//! `engine`: a computer player behind a UCI-style protocol.

mod command;
mod limits;
mod search;
mod server;
mod state;

use std::io::{self, BufRead, Write};
use std::sync::mpsc::{SyncSender, sync_channel};
use std::thread;

use anyhow::{Context, Result};
use parlour_game_ai::internal::uci::Line;
use parlour_game_core::Rng;
use parlour_game_host::Registry;

use crate::setup::settings;
use server::{Event, Server};
use state::State;

/// Input that is this many lines ahead of the answers has to wait.
const UNREAD_LINES: usize = 64;

#[derive(clap::Args)]
pub(crate) struct Engine {
    /// The game; `games` lists them
    game: String,
    /// The number of players
    #[arg(long, value_name = "N")]
    players: Option<usize>,
    /// Set one of the game's options
    #[arg(long, value_name = "KEY=VALUE")]
    set: Vec<String>,
    /// The seed of the computer player's choices
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The computer player
    #[arg(long, value_name = "SPEC", default_value = "strong")]
    ai: String,
}

impl Engine {
    pub(crate) fn run(&self, registry: &Registry, out: &mut impl Write) -> Result<()> {
        let entry = registry.find(&self.game)?;
        let players = self.players.unwrap_or(entry.about().default_players);
        let seed = self.seed.unwrap_or_else(Rng::fresh_seed);
        let state = State::new(entry, players, settings(&self.set)?, self.ai.parse()?, seed)?;
        let (sender, events) = sync_channel(UNREAD_LINES);
        let lines = sender.clone();
        thread::Builder::new()
            .spawn(move || read_input(&lines))
            .context("cannot start a thread")?;
        Ok(Server::new(state, sender, out).serve(&events)?)
    }
}

fn read_input(events: &SyncSender<Event>) {
    let mut input = io::stdin().lock();
    loop {
        let line = Line::read(&mut input).unwrap_or(Line::End);
        let (is_end, is_overlong) = (line == Line::End, line == Line::Overlong);
        if events.send(Event::Input(line)).is_err() || is_end {
            return;
        }
        if is_overlong {
            input.skip_until(b'\n').ok();
        }
    }
}
