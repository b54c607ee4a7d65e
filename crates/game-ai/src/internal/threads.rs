//! Sharing work among threads. One that the system refuses to start is done without.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread::{self, Scope, ScopedJoinHandle};

/// Starts `work` on another thread, if one can be had.
pub fn helper<'scope, T: Send + 'scope>(
    scope: &'scope Scope<'scope, '_>,
    work: impl FnOnce() -> T + Send + 'scope,
) -> Option<ScopedJoinHandle<'scope, T>> {
    thread::Builder::new().spawn_scoped(scope, work).ok()
}

/// Waits for a helper, and passes its panic on.
pub(crate) fn result_of<T>(helper: ScopedJoinHandle<'_, T>) -> T {
    helper.join().unwrap_or_else(|crash| std::panic::resume_unwind(crash))
}

/// Runs `work` on up to `threads` at once, this one among them.
pub fn each<T: Send>(threads: usize, work: impl Fn() -> T + Sync) -> Vec<T> {
    thread::scope(|scope| {
        let helpers: Vec<_> = (1..threads).map_while(|_| helper(scope, &work)).collect();
        [work()].into_iter().chain(helpers.into_iter().map(result_of)).collect()
    })
}

/// What `work` makes of each of `items`, in their order. Each thread has `tools` of its own.
pub fn map<T: Sync, S, U: Send>(
    items: &[T],
    threads: usize,
    tools: impl Fn() -> S + Sync,
    work: impl Fn(&mut S, &T) -> U + Sync,
) -> Vec<U> {
    let next = AtomicUsize::new(0);
    let shares = each(threads, || {
        let mut tools = tools();
        let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        let done = indices.map_while(|index| Some((index, work(&mut tools, items.get(index)?))));
        done.collect::<Vec<_>>()
    });
    let mut done: Vec<_> = shares.into_iter().flatten().collect();
    done.sort_by_key(|&(index, _)| index);
    done.into_iter().map(|(_, result)| result).collect()
}
