//! Asking another program for its moves.

mod info;
mod link;
mod options;
mod process;

use std::io::Cursor;
use std::time::Duration;

use parlour_game_ai::{Budget, Cancel, Failure, USUAL_TIME};
use parlour_game_core::text::{printable, quoted};
use parlour_game_erased::{AnyGame, Computer, Suggestion};
use web_time::Instant;

use crate::program::Program;
use crate::protocol::{Line, MAX_LINE_BYTES, play_word, word};
use info::Info;
use link::Link;
use options::Options;
use process::Process;

/// How long an engine may take to start, unless its spec gives a timeout.
const TO_START: Duration = Duration::from_secs(10);

/// How long it may take beyond twice its time, or after `stop`, unless its spec gives a timeout.
const TO_BE_LATE: Duration = Duration::from_secs(3);

/// How long a move without a time may take, unless its spec gives a timeout.
const TO_COUNT_NODES: Duration = Duration::from_secs(60);

/// How often a wait looks whether it is cancelled.
const CANCEL_CHECK: Duration = Duration::from_millis(20);

/// An engine that is started when it is first needed, and killed at its first fault.
pub(crate) struct Client {
    program: Program,
    budget: Budget,
    process: Option<Box<dyn Link>>,
    threads: usize,
    /// Its latest line that reports an error or is no part of the protocol.
    complaint: Option<String>,
}

impl Client {
    pub(crate) fn new(program: Program) -> Self {
        Self {
            program,
            budget: Budget::time(USUAL_TIME),
            process: None,
            threads: 1,
            complaint: None,
        }
    }

    /// An engine that cannot play by the rules of `game` is a mistake in its spec, and no fault of its own.
    fn greet(&mut self, process: Box<dyn Link>, game: &dyn AnyGame) -> Result<(), Failure> {
        let (patience, cancel) = (self.program.timeout.unwrap_or(TO_START), Cancel::default());
        let protocol = if self.program.speaks_ugi { "ugi" } else { "uci" };
        self.process = Some(process);
        self.threads = self.budget.threads;
        self.complaint = None;
        self.send(protocol);
        let mut options = Options::default();
        self.await_line(&format!("{protocol}ok"), patience, &cancel, |line| options.note(line))?;
        let settings = options.settings(game, self.threads, &self.program.options);
        let settings = settings.map_err(|cause| self.unfit(&cause))?;
        settings.iter().for_each(|(name, value)| self.set(name, value));
        self.send(&format!("{protocol}newgame"));
        self.send("isready");
        let mut refusal = None;
        self.await_line("readyok", patience, &cancel, |line| {
            refusal = refusal.take().or(options.refusal_in(line));
        })?;
        refusal.map_or(Ok(()), |cause| Err(self.unfit(&cause)))
    }

    fn unfit(&mut self, cause: &str) -> Failure {
        self.kill();
        Failure::EngineMissing(format!("the engine {} {cause}", quoted(&self.program.name)))
    }

    fn patience(&self, budget: &Budget) -> Duration {
        let timeout = self.program.timeout;
        budget.time.map_or(timeout.unwrap_or(TO_COUNT_NODES), |time| {
            time.saturating_mul(2).saturating_add(timeout.unwrap_or(TO_BE_LATE))
        })
    }

    fn send(&self, line: &str) {
        self.process.iter().for_each(|process| process.send(line));
    }

    fn set(&self, option: &str, value: impl std::fmt::Display) {
        self.send(&format!("setoption name {option} value {value}"));
    }

    /// The next line that starts with `keyword`. Those before it go to `note`.
    fn await_line(
        &mut self,
        keyword: &str,
        mut patience: Duration,
        cancel: &Cancel,
        mut note: impl FnMut(&str),
    ) -> Result<String, Failure> {
        let started = Instant::now();
        let mut is_stopped = false;
        while started.elapsed() < patience {
            if cancel.is_cancelled() && !std::mem::replace(&mut is_stopped, true) {
                self.send("stop");
                patience =
                    patience.min(started.elapsed() + self.program.timeout.unwrap_or(TO_BE_LATE));
            }
            match self.process.as_mut().map_or(Some(Line::End), |it| it.receive(CANCEL_CHECK)) {
                Some(Line::Text(line)) => match line.split_whitespace().next() {
                    Some(first) if first == keyword => return Ok(line),
                    first => {
                        note(&line);
                        let is_usual = matches!(first, None | Some("id" | "option" | "info"));
                        if !is_usual || line.starts_with("info string error") {
                            self.complaint = Some(line);
                        }
                    }
                },
                Some(Line::Overlong(_)) => {
                    let cause = format!("sent a line of more than {MAX_LINE_BYTES} bytes");
                    return Err(Failure::EngineBroke(self.dismiss(&cause)));
                }
                Some(Line::End) => return Err(self.ending()),
                None => {}
            }
        }
        let cause = format!("sent no {keyword} within {:.1} s", patience.as_secs_f32());
        Err(Failure::EngineHung(self.dismiss(&cause)))
    }

    fn ending(&mut self) -> Failure {
        let status = self.process.as_mut().and_then(|process| process.await_end());
        let cause = status.map_or("closed its output".into(), |status| {
            format!("ended unexpectedly, with {status}")
        });
        Failure::EngineBroke(self.dismiss(&cause))
    }

    /// Kills the engine, and says why in a sentence.
    fn dismiss(&mut self, cause: &str) -> String {
        let last_words = self.kill();
        format!("the engine {} {cause}{last_words}", quoted(&self.program.name))
    }

    /// Kills the engine, and returns what it said that may explain its fault, to end a sentence.
    fn kill(&mut self) -> String {
        let last_words = self.process.take().and_then(Link::kill).or(self.complaint.take());
        last_words.map_or(String::new(), |words| {
            format!("; it last said {}", quoted(words.trim_start_matches("info string ")))
        })
    }
}

impl Computer for Client {
    fn budget(&self) -> &Budget {
        &self.budget
    }

    fn set_budget(&mut self, budget: Budget) {
        self.budget = budget;
    }

    /// Starts the engine and tells it the game, unless it is running.
    fn prepare(&mut self, game: &dyn AnyGame) -> Result<(), Failure> {
        if self.process.is_some() {
            return Ok(());
        }
        let Program { path, arguments, .. } = &self.program;
        let process = Process::start(path, arguments).map_err(|error| {
            Failure::EngineMissing(format!("cannot start {}: {error}", printable(path)))
        })?;
        self.greet(Box::new(process), game)
    }

    fn choose(&mut self, game: &dyn AnyGame, cancel: &Cancel) -> Result<Suggestion, Failure> {
        let mut budget = self.budget.clone();
        budget.cancel = cancel.clone();
        self.choose_among(game, &[], &budget)
    }

    fn choose_among(
        &mut self,
        game: &dyn AnyGame,
        moves: &[String],
        budget: &Budget,
    ) -> Result<Suggestion, Failure> {
        let mover = game.actor().player().ok_or(Failure::NobodyToMove)?;
        self.prepare(game)?;
        if std::mem::replace(&mut self.threads, budget.threads) != budget.threads {
            self.set("Threads", budget.threads);
        }
        self.send(&position_command(game));
        self.send(&go_command(game, moves, budget));
        let mut info = Info::default();
        let answer =
            self.await_line("bestmove", self.patience(budget), &budget.cancel, |line| {
                if line.starts_with("info") {
                    info.note(line);
                }
            })?;
        let named = answer.split_whitespace().nth(1).unwrap_or_default();
        match play_word(&mut *game.duplicate(), named) {
            Ok(mv) if moves.is_empty() || moves.contains(&mv) => {
                Ok(info.suggestion(game, mv, mover))
            }
            Ok(_) => Err(Failure::EngineBroke(self.dismiss("ignored searchmoves"))),
            Err(refusal) => {
                Err(Failure::IllegalMove(format!("{}: {refusal}{}", quoted(named), self.kill())))
            }
        }
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        if let Some(process) = &mut self.process {
            process.send("quit");
            process.await_end();
        }
    }
}

/// What comes of asking for a move in `game`, if all that the engine ever says is `output`.
pub fn choose_by_recording(game: &dyn AnyGame, output: &[u8]) -> Result<Suggestion, Failure> {
    let mut client = Client::new(Program::default());
    client.greet(Box::new(Cursor::new(output.to_vec())), game)?;
    client.choose_among(game, &[], &Budget::nodes(1))
}

/// With secrets, the engine is told only what its seat has seen.
fn position_command(game: &dyn AnyGame) -> String {
    let start =
        game.setup().position().map_or("startpos".into(), |written| format!("fen {written}"));
    match game
        .moves_seen_by(game.actor().player())
        .iter()
        .map(|mv| word(mv))
        .collect::<Vec<_>>()
        .join(" ")
    {
        moves if moves.is_empty() => format!("position {start}"),
        moves => format!("position {start} moves {moves}"),
    }
}

fn go_command(game: &dyn AnyGame, moves: &[String], budget: &Budget) -> String {
    let mut words = vec!["go".to_owned()];
    words.extend(budget.time.map(|time| format!("movetime {}", time.as_millis().max(1))));
    words.extend(budget.nodes.map(|nodes| format!("nodes {nodes}")));
    if words.len() == 1 {
        words.push("infinite".into());
    }
    if (1..game.position_at(game.ply()).count_moves()).contains(&moves.len()) {
        words.push("searchmoves".into());
        words.extend(moves.iter().map(|mv| word(mv)));
    }
    words.join(" ")
}
