//! Asking another program for its moves.

use std::io::Cursor;
use std::time::Duration;

use parlour_game_core::text::{printable, quoted};
use parlour_game_core::{Game, OptionValue, Setup, Timeline};
use web_time::Instant;

use super::info::{Info, legal_move};
use super::link::Link;
use super::process::Process;
use super::{Line, MAX_LINE_BYTES, Program, word};
use crate::{Budget, Cancel, Choice, Failure, Turn};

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
    process: Option<Box<dyn Link>>,
    threads: usize,
    /// Its latest line that reports an error or is no part of the protocol.
    complaint: Option<String>,
}

impl Client {
    pub(crate) fn new(program: Program) -> Self {
        Self { program, process: None, threads: 1, complaint: None }
    }

    /// Starts the engine and tells it the game, unless it is running.
    pub(crate) fn start<G: Game>(&mut self, setup: &Setup, threads: usize) -> Result<(), Failure> {
        if self.process.is_some() {
            return Ok(());
        }
        let Program { path, arguments, .. } = &self.program;
        let process = Process::start(path, arguments).map_err(|error| {
            Failure::EngineMissing(format!("cannot start {}: {error}", printable(path)))
        })?;
        self.greet::<G>(Box::new(process), setup, threads)
    }

    fn greet<G: Game>(
        &mut self,
        process: Box<dyn Link>,
        setup: &Setup,
        threads: usize,
    ) -> Result<(), Failure> {
        let patience = self.program.timeout.unwrap_or(TO_START);
        (self.process, self.threads, self.complaint) = (Some(process), threads, None);
        self.send("uci");
        self.await_line("uciok", patience, &Cancel::default(), |_| {})?;
        self.set("Threads", threads);
        self.set("Players", setup.players());
        for option in G::options() {
            match &setup.values()[option.key] {
                OptionValue::Switch(is_on) => self.set(option.key, is_on),
                value => self.set(option.key, value),
            }
        }
        self.send("ucinewgame");
        self.send("isready");
        self.await_line("readyok", patience, &Cancel::default(), |_| {}).map(drop)
    }

    pub(crate) fn choose<G: Game>(
        &mut self,
        turn: &Turn<'_, G>,
    ) -> Result<Choice<G::Move>, Failure> {
        let (position, budget) = (turn.seen.position(), turn.budget);
        if std::mem::replace(&mut self.threads, budget.threads) != budget.threads {
            self.set("Threads", budget.threads);
        }
        self.send(&position_command(turn));
        self.send(&go_command(turn));
        let mut info = Info::default();
        let answer =
            self.await_line("bestmove", self.patience(budget), &budget.cancel, |line| {
                info.note(line)
            })?;
        let named = answer.split_whitespace().nth(1).unwrap_or_default();
        match legal_move(position, named) {
            Ok(mv) if turn.moves.contains(&mv) => {
                Ok(info.choice(position, mv, turn.player, turn.seen.players()))
            }
            Ok(_) => Err(Failure::EngineBroke(self.dismiss("ignored searchmoves"))),
            Err(refusal) => {
                Err(Failure::IllegalMove(format!("{}: {refusal}{}", quoted(named), self.kill())))
            }
        }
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
        let (started, mut is_stopped) = (Instant::now(), false);
        while started.elapsed() < patience {
            if cancel.is_cancelled() && !std::mem::replace(&mut is_stopped, true) {
                self.send("stop");
                patience =
                    patience.min(started.elapsed() + self.program.timeout.unwrap_or(TO_BE_LATE));
            }
            match self.process.as_mut().map_or(Some(Line::End), |it| it.receive(CANCEL_CHECK)) {
                Some(Line::Text(line)) => match line.split_whitespace().next() {
                    Some(first) if first == keyword => return Ok(line),
                    Some("info") if !line.starts_with("info string error") => note(&line),
                    None | Some("id" | "option") => {}
                    Some(_) => self.complaint = Some(line),
                },
                Some(Line::Overlong) => {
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

impl Drop for Client {
    fn drop(&mut self) {
        if let Some(process) = &mut self.process {
            process.send("quit");
            process.await_end();
        }
    }
}

/// What comes of asking for a move in `game`, if all that the engine ever says is `output`.
pub fn choose_by_recording<G: Game>(
    game: &Timeline<G>,
    output: &[u8],
) -> Result<Choice<G::Move>, Failure> {
    let player = game.actor().player().ok_or(Failure::NobodyToMove)?;
    let mut client = Client::new(Program::default());
    client.greet::<G>(Box::new(Cursor::new(output.to_vec())), game.setup(), 1)?;
    let (seen, moves) = (&game.seen_by(Some(player)), &game.position().moves());
    client.choose(&Turn { player, seen, moves, budget: &Budget::nodes(1) })
}

fn position_command<G: Game>(turn: &Turn<'_, G>) -> String {
    let moves = (0..turn.seen.moves().len()).map(|ply| word(&turn.seen.notation(ply)));
    match moves.collect::<Vec<_>>().join(" ") {
        moves if moves.is_empty() => "position startpos".into(),
        moves => format!("position startpos moves {moves}"),
    }
}

fn go_command<G: Game>(turn: &Turn<'_, G>) -> String {
    let (position, mut words) = (turn.seen.position(), vec!["go".to_owned()]);
    words.extend(turn.budget.time.map(|time| format!("movetime {}", time.as_millis().max(1))));
    words.extend(turn.budget.nodes.map(|nodes| format!("nodes {nodes}")));
    if words.len() == 1 {
        words.push("infinite".into());
    }
    if turn.moves.len() < position.moves().len() {
        words.push("searchmoves".into());
        words.extend(turn.moves.iter().map(|&mv| word(&position.notation(mv))));
    }
    words.join(" ")
}
