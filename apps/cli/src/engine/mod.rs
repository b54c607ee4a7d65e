//! `engine`: a computer player behind a UCI-style protocol.

mod command;
mod limits;
mod search;
mod server;
mod state;

use std::io::{self, BufRead, BufReader, Cursor, Write};
use std::sync::mpsc::{SyncSender, sync_channel};
use std::thread;

use anyhow::{Context, Result};
use parlour_game_ai::internal::uci::Line;
use parlour_game_core::Rng;
use parlour_game_host::{Entry, Registry};

use crate::setup::GameFlags;
use server::{Event, Server};
use state::State;

/// Input that is this many lines ahead of the answers has to wait.
const UNREAD_LINES: usize = 64;

#[derive(clap::Args)]
pub(crate) struct Engine {
    #[command(flatten)]
    start: GameFlags,
    /// The computer player
    #[arg(long, value_name = "SPEC", default_value = "strong")]
    ai: String,
}

impl Engine {
    pub(crate) fn run(&self, registry: &Registry, out: &mut impl Write) -> Result<()> {
        let GameFlags { game, players, seed, .. } = &self.start;
        let entry = registry.find(game)?;
        let players = players.unwrap_or(entry.about().default_players);
        let seed = seed.unwrap_or_else(Rng::fresh_seed);
        let state = State::new(entry, players, self.start.settings()?, self.ai.parse()?, seed)?;
        serve(state, BufReader::new(io::stdin()), out)
    }
}

/// All that `engine --ai random` answers to `input`, for Parlour's own fuzzer.
pub fn engine_answers(entry: &Entry, input: &[u8]) -> Result<String> {
    let state = State::new(entry, entry.about().default_players, Vec::new(), "random".parse()?, 0)?;
    let mut answers = Vec::new();
    serve(state, Cursor::new(input.to_vec()), &mut answers)?;
    Ok(String::from_utf8(answers)?)
}

fn serve(state: State, input: impl BufRead + Send + 'static, out: &mut impl Write) -> Result<()> {
    let (sender, events) = sync_channel(UNREAD_LINES);
    let lines = sender.clone();
    thread::Builder::new()
        .spawn(move || read_input(input, &lines))
        .context("cannot start a thread")?;
    Ok(Server::new(state, sender, out).serve(&events)?)
}

fn read_input(mut input: impl BufRead, events: &SyncSender<Event>) {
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
