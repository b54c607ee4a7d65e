//! The end of the protocol that answers.

mod command;
mod limits;
mod queue;
mod search;
mod state;

use std::io::{BufRead, Write};
use std::sync::mpsc::{SyncSender, sync_channel};
use std::thread;

use anyhow::{Context, Result};
use parlour_game_erased::Entry;

use crate::AiSpec;
use crate::protocol::Line;
use queue::{Event, Queue};
use state::State;

/// Input that is this many lines ahead of the answers has to wait.
const UNREAD_LINES: usize = 64;

/// A computer player that answers the protocol.
pub struct Server(State);

impl Server {
    /// Seats `ai` in a game of `entry` with this set-up.
    pub fn new(
        entry: &Entry,
        players: usize,
        settings: Vec<(String, String)>,
        ai: AiSpec,
        seed: u64,
    ) -> Result<Self> {
        State::new(entry, players, settings, ai, seed).map(Self)
    }

    /// Answers the commands of `input` until it ends or says `quit`.
    pub fn serve(self, input: impl BufRead + Send + 'static, out: &mut impl Write) -> Result<()> {
        let (sender, events) = sync_channel(UNREAD_LINES);
        let lines = sender.clone();
        thread::Builder::new()
            .spawn(move || read_input(input, &lines))
            .context("cannot start a thread")?;
        Ok(Queue::new(self.0, sender, out).serve(&events)?)
    }
}

fn read_input(mut input: impl BufRead, events: &SyncSender<Event>) {
    loop {
        let line = Line::read(&mut input).unwrap_or(Line::End);
        let is_end = line == Line::End;
        let is_overlong = matches!(line, Line::Overlong(_));
        if events.send(Event::Input(line)).is_err() || is_end {
            return;
        }
        if is_overlong {
            input.skip_until(b'\n').ok();
        }
    }
}
