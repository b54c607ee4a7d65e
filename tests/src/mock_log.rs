//! What a mock engine heard, and whether it still runs.

use std::time::{Duration, Instant};

use tempfile::NamedTempFile;

/// Only a test that has failed waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// The log of one or more runs of `test-engine`.
pub struct MockLog(NamedTempFile);

impl Default for MockLog {
    fn default() -> Self {
        Self(NamedTempFile::new().expect("there is a place for temporary files"))
    }
}

impl MockLog {
    /// The mock's first argument.
    pub fn path(&self) -> String {
        self.0.path().to_string_lossy().into()
    }

    /// The lines that it was sent.
    pub fn heard(&self) -> Vec<String> {
        let text = std::fs::read_to_string(self.0.path()).expect("it can be read");
        text.lines().map(String::from).collect()
    }

    /// Waits until it has been sent a `go`.
    #[track_caller]
    pub fn assert_is_asked(&self) {
        eventually("it was never asked", || self.heard().iter().any(|line| line.starts_with("go")));
    }

    /// Waits until every mock that writes here has ended.
    #[track_caller]
    pub fn assert_none_runs(&self) {
        eventually("a mock is still running", || self.0.as_file().try_lock().is_ok());
        self.0.as_file().unlock().expect("it is locked");
    }
}

#[track_caller]
fn eventually(complaint: &str, is_so: impl Fn() -> bool) {
    let start = Instant::now();
    while !is_so() {
        assert!(start.elapsed() < PATIENCE, "{complaint}");
        std::thread::sleep(Duration::from_millis(5));
    }
}
