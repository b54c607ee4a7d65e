//! Doing independent pieces of work on several threads.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use anyhow::Result;

/// What `work` makes of each of `items`, in their order, with `jobs` at a time.
pub(crate) fn map<T: Sync, U: Send>(
    items: &[T],
    jobs: usize,
    work: impl Fn(&T) -> Result<U> + Sync,
) -> Result<Vec<U>> {
    let next = AtomicUsize::new(0);
    let worker = || {
        let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        let taken = indices.map_while(|index| Some((index, items.get(index)?)));
        taken.map(|(index, item)| Ok((index, work(item)?))).collect::<Result<Vec<_>>>()
    };
    let mut done = Vec::new();
    thread::scope(|scope| {
        let workers: Vec<_> = (1..jobs).map(|_| scope.spawn(worker)).collect();
        done = worker()?;
        workers.into_iter().try_for_each(|worker| {
            let results = worker.join().unwrap_or_else(|crash| std::panic::resume_unwind(crash));
            results.map(|results| done.extend(results))
        })
    })?;
    done.sort_by_key(|&(index, _)| index);
    Ok(done.into_iter().map(|(_, result)| result).collect())
}
