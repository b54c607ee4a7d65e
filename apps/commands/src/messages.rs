//! Notes, warnings and errors.

use std::io::{self, Write};

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub(crate) fn tell(message: impl std::fmt::Display) {
    writeln!(io::stderr(), "{message}").ok();
}
