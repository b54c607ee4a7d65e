//! What the client needs of an engine.

use std::io::Cursor;
use std::process::ExitStatus;
use std::time::Duration;

use crate::protocol::Line;

pub(super) trait Link: Send {
    /// An engine that has ended shows as the end of its output.
    fn send(&self, line: &str);
    /// The next line, if it comes within `wait`.
    fn receive(&mut self, wait: Duration) -> Option<Line>;
    /// How it ends, if it does so shortly.
    fn await_end(&mut self) -> Option<ExitStatus>;
    /// Kills it, and returns the last line of its standard error.
    fn kill(self: Box<Self>) -> Option<String>;
}

/// A recording of an engine's output, which hears nothing.
impl Link for Cursor<Vec<u8>> {
    fn send(&self, _: &str) {}

    fn receive(&mut self, _: Duration) -> Option<Line> {
        Some(Line::read(self).unwrap_or(Line::End))
    }

    fn await_end(&mut self) -> Option<ExitStatus> {
        None
    }

    fn kill(self: Box<Self>) -> Option<String> {
        None
    }
}
