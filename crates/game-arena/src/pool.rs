//! The threads that share a match, a count or a training run.

use rayon::{ThreadPool, ThreadPoolBuilder};

/// The most threads that may be asked for.
pub const MAX_THREADS: usize = 256;

/// The system refuses even one more thread.
#[derive(Debug, thiserror::Error)]
#[error("the system refuses to start a thread")]
pub struct NoThreads;

/// A pool of `threads`, or of fewer if the system refuses that many.
pub fn thread_pool(threads: usize) -> Result<ThreadPool, NoThreads> {
    let mut sizes =
        std::iter::successors(Some(threads.max(1)), |&size| (size > 1).then_some(size / 2));
    sizes.find_map(|size| ThreadPoolBuilder::new().num_threads(size).build().ok()).ok_or(NoThreads)
}
