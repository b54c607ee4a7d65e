//! Doing independent pieces of work on several threads.

use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::Result;
use parlour_game_ai::internal::threads;

/// What `work` makes of each of `items`, in their order, with `jobs` at a time. After an error
/// the rest is left undone.
pub(crate) fn map<T: Sync, U: Send>(
    items: &[T],
    jobs: usize,
    work: impl Fn(&T) -> Result<U> + Sync,
) -> Result<Vec<U>> {
    let has_failed = AtomicBool::new(false);
    let attempt = |_: &mut (), item: &T| {
        (!has_failed.load(Ordering::Relaxed))
            .then(|| work(item).inspect_err(|_| has_failed.store(true, Ordering::Relaxed)))
    };
    threads::map(items, jobs, || (), attempt).into_iter().flatten().collect()
}
