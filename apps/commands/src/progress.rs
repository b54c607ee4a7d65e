//! A progress bar on standard error, shown only on a terminal.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Counts up to `total` of `unit`, and wipes its line when dropped.
pub(crate) fn bar(total: usize, unit: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {pos} of {len} {msg}, {eta} left");
    ProgressBar::new(total as u64)
        .with_style(style.expect("the template is valid"))
        .with_message(unit)
        .with_finish(ProgressFinish::AndClear)
}
