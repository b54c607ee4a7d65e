//! An engine's process. Threads stand between us and its pipes, so nothing it does can block us.

use std::io::{self, BufReader, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel, sync_channel};
use std::thread;
use std::time::Duration;

use web_time::Instant;

use super::link::Link;
use crate::protocol::Line;

/// How long a process gets to end by itself.
const TIME_TO_END: Duration = Duration::from_millis(200);

/// An engine that is this many lines ahead of us has to wait.
const UNREAD_LINES: usize = 64;

/// How much of the end of its standard error is kept.
const LAST_WORDS_BYTES: usize = 1024;

/// Dropping it kills and reaps the process.
pub(super) struct Process {
    child: Child,
    guard: Option<Guard>,
    input: Sender<String>,
    output: Receiver<Line>,
    last_words: Receiver<String>,
}

impl Process {
    pub(super) fn start(program: &str, arguments: &[String]) -> io::Result<Self> {
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let guard = Guard::over(&mut command);
        let mut child = command.spawn()?;
        let pipes = (child.stdin.take(), child.stdout.take(), child.stderr.take());
        let (Some(mut stdin), Some(stdout), Some(stderr)) = pipes else {
            unreachable!("all three were piped")
        };
        let (input, to_write) = channel::<String>();
        let (heard, output) = sync_channel(UNREAD_LINES);
        let (said_last, last_words) = channel();
        let process = Self { child, guard, input, output, last_words };
        spawn(move || drop(to_write.iter().try_for_each(|line| stdin.write_all(line.as_bytes()))))?;
        spawn(move || {
            let mut stdout = BufReader::new(stdout);
            while let Ok(line) = Line::read(&mut stdout)
                && line != Line::End
                && heard.send(line).is_ok()
            {}
        })?;
        spawn(move || drop(said_last.send(last_line(stderr))))?;
        Ok(process)
    }

    fn reap(&mut self) {
        self.guard = None;
        if self.child.kill().is_ok() {
            self.child.wait().ok();
        }
    }
}

impl Link for Process {
    fn send(&self, line: &str) {
        self.input.send(format!("{line}\n")).ok();
    }

    fn receive(&mut self, wait: Duration) -> Option<Line> {
        match self.output.recv_timeout(wait) {
            Ok(line) => Some(line),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => Some(Line::End),
        }
    }

    fn await_end(&mut self) -> Option<ExitStatus> {
        let started = Instant::now();
        loop {
            match self.child.try_wait() {
                Ok(None) if started.elapsed() < TIME_TO_END => {
                    thread::sleep(Duration::from_millis(1))
                }
                status => return status.ok().flatten(),
            }
        }
    }

    fn kill(mut self: Box<Self>) -> Option<String> {
        self.reap();
        self.last_words.recv_timeout(TIME_TO_END).ok().filter(|words| !words.is_empty())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.reap();
    }
}

fn spawn(work: impl FnOnce() + Send + 'static) -> io::Result<()> {
    thread::Builder::new().name("parlour-engine-pipe".into()).spawn(work).map(drop)
}

fn last_line(mut stream: impl Read) -> String {
    let mut tail = Vec::new();
    let mut chunk = [0; 4096];
    while let Ok(length @ 1..) = stream.read(&mut chunk) {
        tail.extend(&chunk[..length]);
        tail.drain(..tail.len().saturating_sub(LAST_WORDS_BYTES));
    }
    String::from_utf8_lossy(&tail).trim().lines().next_back().unwrap_or_default().into()
}

/// A shell that leads the engine's process group, and kills the group when its input closes.
/// That reaches what the engine has started, and happens even if we are killed ourselves.
struct Guard(Child);

impl Guard {
    #[cfg(unix)]
    fn over(engine: &mut Command) -> Option<Self> {
        use std::os::unix::process::CommandExt;
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", "read line; kill -s KILL 0"]).process_group(0);
        let guard = shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn();
        let guard = Self(guard.ok()?);
        engine.process_group(guard.0.id().try_into().ok()?);
        Some(guard)
    }

    #[cfg(not(unix))]
    fn over(_: &mut Command) -> Option<Self> {
        None
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        // Waiting closes its input first.
        self.0.wait().ok();
    }
}
