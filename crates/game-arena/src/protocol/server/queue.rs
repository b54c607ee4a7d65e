//! The order of things: what is answered at once, and what waits for a search to end.

use std::collections::VecDeque;
use std::fmt::Display;
use std::io::{self, Write};
use std::sync::mpsc::{Receiver, SyncSender};
use std::thread;

use anyhow::{Context, Result, ensure};
use parlour_game_ai::{Cancel, Failure, catch_crash};
use parlour_game_core::text::printable;
use parlour_game_store::files::MAX_FILE_BYTES;

use super::command::{Command, Task};
use super::limits::Limits;
use super::search::Search;
use super::state::State;
use crate::protocol::{Line, MAX_LINE_BYTES};

/// The answer to a `go` that can give no move.
const NO_MOVE: &str = "(none)";

pub(super) enum Event {
    Input(Line),
    Info(String),
    Searched(Box<Search>, Result<String, Failure>),
}

struct Running {
    cancel: Cancel,
    limits: Limits,
    among: Vec<String>,
    /// The move, once it is found. An infinite search holds it back until it is stopped.
    answer: Option<String>,
    /// Whether it is pondering that has hit, and so gives way to a search within its limits.
    has_hit: bool,
}

struct Waiting {
    task: Task,
    bytes: u64,
    /// Set by a `stop` that came after it.
    stop: Cancel,
}

pub(super) struct Queue<'a, W> {
    state: State,
    events: SyncSender<Event>,
    out: &'a mut W,
    running: Option<Running>,
    waiting: VecDeque<Waiting>,
    waiting_bytes: u64,
    /// Shared by every task since the last `stop`.
    stop: Cancel,
    /// Set once no more commands will be taken.
    input_end: Cancel,
}

impl<'a, W: Write> Queue<'a, W> {
    pub(super) fn new(state: State, events: SyncSender<Event>, out: &'a mut W) -> Self {
        Self {
            state,
            events,
            out,
            running: None,
            waiting: VecDeque::new(),
            waiting_bytes: 0,
            stop: Cancel::default(),
            input_end: Cancel::default(),
        }
    }

    pub(super) fn serve(mut self, events: &Receiver<Event>) -> io::Result<()> {
        for event in events {
            match event {
                Event::Input(_) if self.input_end.is_cancelled() => {}
                Event::Input(line) => self.take(line)?,
                Event::Info(line) => self.say(line)?,
                Event::Searched(search, found) => self.finish(*search, found)?,
            }
            self.catch_up()?;
            if self.input_end.is_cancelled() && self.running.is_none() {
                break;
            }
        }
        Ok(())
    }

    fn take(&mut self, line: Line) -> io::Result<()> {
        let text = match line {
            Line::Text(text) => text,
            Line::Overlong(start) => {
                if start.starts_with("position") {
                    self.enqueue(Task::LosePosition, 1).ok();
                }
                return self.refuse(format!("a line may have at most {MAX_LINE_BYTES} bytes"));
            }
            Line::End => {
                self.input_end.cancel();
                return Ok(());
            }
        };
        let mut faults = Vec::new();
        let command = Command::parse(&text, &mut faults);
        faults.into_iter().try_for_each(|fault| self.refuse(fault))?;
        match command {
            None => {}
            Some(Command::IsReady) => self.say("readyok")?,
            Some(Command::Stop) => self.stop(),
            Some(Command::PonderHit) => self.ponder_hit(),
            Some(Command::Quit) => {
                self.stop();
                self.input_end.cancel();
            }
            Some(Command::InTurn(task)) => {
                self.enqueue(task, text.len() as u64).or_else(|error| self.refuse(error))?
            }
        }
        Ok(())
    }

    fn stop(&mut self) {
        std::mem::take(&mut self.stop).cancel();
        if let Some(running) = &mut self.running {
            running.cancel.cancel();
            running.has_hit = false;
        }
    }

    /// The clock starts now. What pondering has found is not lost, since the AI keeps its graph.
    fn ponder_hit(&mut self) {
        for waiting in &mut self.waiting {
            if let Task::Go { limits, .. } = &mut waiting.task {
                limits.is_ponder = false;
            }
        }
        let is_pondering = |it: &&mut Running| it.limits.is_ponder && !it.cancel.is_cancelled();
        if let Some(running) = self.running.as_mut().filter(is_pondering) {
            running.cancel.cancel();
            running.has_hit = true;
        }
    }

    fn enqueue(&mut self, task: Task, bytes: u64) -> Result<()> {
        let most = MAX_FILE_BYTES >> 20;
        ensure!(
            self.waiting_bytes + bytes <= MAX_FILE_BYTES,
            "{most} MB of commands are waiting for the search already"
        );
        self.waiting_bytes += bytes;
        self.waiting.push_back(Waiting { task, bytes, stop: self.stop.clone() });
        Ok(())
    }

    /// Does all that need not wait for a search.
    fn catch_up(&mut self) -> io::Result<()> {
        loop {
            if let Some(Running { cancel, limits, among, answer, has_hit }) = &mut self.running {
                // Once the input has ended, nobody can say `stop`.
                if limits.waits_for_stop() && self.input_end.is_cancelled() {
                    cancel.cancel();
                }
                let is_due = !limits.waits_for_stop() || cancel.is_cancelled();
                let Some(answer) = answer.take_if(|_| is_due) else { return Ok(()) };
                if *has_hit {
                    limits.is_ponder = false;
                    let task = Task::Go { limits: limits.clone(), among: among.clone() };
                    self.perform(task, false)?;
                    continue;
                }
                self.running = None;
                self.say(format_args!("bestmove {answer}"))?;
            }
            let Some(Waiting { task, bytes, stop }) = self.waiting.pop_front() else {
                return Ok(());
            };
            self.waiting_bytes -= bytes;
            self.perform(task, stop.is_cancelled())?;
        }
    }

    fn perform(&mut self, task: Task, is_stopped: bool) -> io::Result<()> {
        let done = match task {
            Task::Identify(last) => {
                return self.say(self.state.identity().join("\n") + "\n" + last);
            }
            Task::NewGame => {
                self.state.new_game();
                Ok(())
            }
            Task::SetOption { name, value } => self.state.set_option(&name, &value),
            Task::Position { written, moves } => {
                self.state.set_position(written.as_deref(), &moves)
            }
            Task::LosePosition => {
                self.state.lose_position();
                Ok(())
            }
            Task::Query(question) => {
                // Whoever asked is waiting for a response, even if there is no answer.
                let answer = self
                    .state
                    .query(&question)
                    .or_else(|error| self.refuse(error).map(|()| "none".into()))?;
                return self.say(format_args!("response {answer}"));
            }
            Task::Go { limits, among } => self.go(limits, among, is_stopped),
        };
        done.or_else(|error| self.refuse(error))
    }

    fn go(&mut self, limits: Limits, among: Vec<String>, is_stopped: bool) -> Result<()> {
        let cancel = Cancel::default();
        if is_stopped {
            cancel.cancel();
        }
        let started = self.start(&limits, &among, cancel.clone());
        // Whoever asked is waiting for a `bestmove`, even if no search can start.
        let (limits, answer) = match started {
            Ok(()) => (limits, None),
            Err(_) => (Limits::default(), Some(NO_MOVE.into())),
        };
        self.running = Some(Running { cancel, limits, among, answer, has_hit: false });
        started
    }

    fn start(&mut self, limits: &Limits, among: &[String], cancel: Cancel) -> Result<()> {
        let mut search = self.state.search(limits, among, cancel)?;
        let events = self.events.clone();
        let input_end = self.input_end.clone();
        let work = move || {
            let tell = |line| drop(events.send(Event::Info(line)));
            let found = catch_crash(|| search.run(&input_end, &tell)).flatten();
            events.send(Event::Searched(Box::new(search), found)).ok();
        };
        thread::Builder::new().spawn(work).map(drop).context("cannot start a thread")
    }

    fn finish(&mut self, search: Search, found: Result<String, Failure>) -> io::Result<()> {
        match &found {
            Ok(_) => self.state.keep(search.mover, search.computer),
            Err(failure) => self.refuse(failure)?,
        }
        if let Some(running) = &mut self.running {
            running.answer = Some(found.unwrap_or(NO_MOVE.into()));
        }
        Ok(())
    }

    fn refuse(&mut self, cause: impl Display) -> io::Result<()> {
        self.say(format_args!("info string error {}", printable(&format!("{cause:#}"))))
    }

    fn say(&mut self, line: impl Display) -> io::Result<()> {
        writeln!(self.out, "{line}")?;
        self.out.flush()
    }
}
