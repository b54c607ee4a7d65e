//! A line of progress on standard error, shown only on a terminal.

use std::io::{self, IsTerminal, Write};

/// Counts up to a total, and wipes its line when dropped.
pub(crate) struct Progress {
    unit: &'static str,
}

impl Progress {
    pub(crate) fn of(unit: &'static str) -> Self {
        Self { unit }
    }

    pub(crate) fn show(&self, done: usize, total: usize) {
        replace_line(&format!("{done} of {total} {}", self.unit));
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        replace_line("");
    }
}

fn replace_line(text: &str) {
    let mut terminal = io::stderr().lock();
    if terminal.is_terminal() {
        write!(terminal, "\r{text:<40}\r").ok();
    }
}
