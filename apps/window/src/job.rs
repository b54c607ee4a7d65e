//! The one place where an app starts background work, so that another platform can replace it.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;

use parlour_game_ai::{Cancel, Failure, catch_crash};

/// Work on another thread that sends back `T`s. Dropping it cancels the work without waiting.
pub(crate) struct Job<T> {
    results: Receiver<Result<T, Failure>>,
    cancel: Cancel,
}

/// The background side of a [`Job`].
pub(crate) struct Worker<T> {
    results: Sender<Result<T, Failure>>,
    cancel: Cancel,
    wake: Box<dyn Fn() + Send>,
}

impl<T> Worker<T> {
    /// Set once the job is dropped.
    pub(crate) fn cancel(&self) -> &Cancel {
        &self.cancel
    }

    /// Hands a result to the job's owner.
    pub(crate) fn send(&self, result: T) {
        self.deliver(Ok(result));
    }

    fn deliver(&self, result: Result<T, Failure>) {
        if self.results.send(result).is_ok() {
            (self.wake)();
        }
    }
}

impl<T: Send + 'static> Job<T> {
    /// Starts `work`, and calls `wake` whenever there is something new to [`poll`](Self::poll).
    /// If the work fails or panics, that is its last result.
    pub(crate) fn spawn(
        wake: impl Fn() + Send + 'static,
        work: impl FnOnce(&Worker<T>) -> Result<(), Failure> + Send + 'static,
    ) -> Self {
        let (sender, results) = channel();
        let cancel = Cancel::default();
        let worker =
            Worker { results: sender.clone(), cancel: cancel.clone(), wake: Box::new(wake) };
        let started = thread::Builder::new().name("parlour-job".into()).spawn(move || {
            if let Err(failure) = catch_crash(|| work(&worker)).flatten() {
                worker.deliver(Err(failure));
            }
        });
        if let Err(error) = started {
            let failure = Failure::Crash(format!("no thread could be started: {error}"));
            sender.send(Err(failure)).expect("the receiver is at hand");
        }
        Self { results, cancel }
    }

    /// The next result, if one has arrived.
    pub(crate) fn poll(&self) -> Option<Result<T, Failure>> {
        self.results.try_recv().ok()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}
