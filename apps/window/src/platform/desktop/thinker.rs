//! A thread that serves requests.

use std::sync::mpsc::{Sender, channel};
use std::thread;

use anyhow::{Context, Result};
use parlour_game_ai::Cancel;
use parlour_game_arena::Engines;
use parlour_game_erased::Entry;
use parlour_game_runner::{Reply, Request, RequestId, Worker};

/// A thread with a [`Worker`]. Dropping it stops the thread and its agents, and does not wait.
pub(crate) struct Thinker {
    requests: Sender<(Request, Engines, Cancel)>,
    latest: Option<(RequestId, Cancel)>,
}

impl Thinker {
    pub(crate) fn start(
        entry: &Entry,
        mut reply: impl FnMut(Reply) + Send + 'static,
    ) -> Result<Self> {
        let (requests, waiting) = channel::<(Request, Engines, Cancel)>();
        let entry = entry.clone();
        let serve = move || {
            let mut worker = Worker::new(entry);
            for (request, engines, cancel) in waiting.iter().filter(|job| !job.2.is_cancelled()) {
                worker.serve(request, &engines, &cancel, &mut reply);
            }
        };
        let started = thread::Builder::new().name("parlour-worker".into()).spawn(serve);
        started.context("no thread could be started")?;
        Ok(Self { requests, latest: None })
    }

    pub(crate) fn serve(&mut self, request: Request, engines: &Engines) {
        let cancel = Cancel::default();
        self.latest = Some((request.id, cancel.clone()));
        self.requests.send((request, engines.clone(), cancel)).ok();
    }

    /// Cancels its latest request if that is `id`, and returns whether it was.
    pub(crate) fn cancel(&self, id: RequestId) -> bool {
        let latest = self.latest.as_ref().filter(|(latest, _)| *latest == id);
        latest.inspect(|(_, cancel)| cancel.cancel()).is_some()
    }
}

impl Drop for Thinker {
    fn drop(&mut self) {
        self.latest.iter().for_each(|(_, cancel)| cancel.cancel());
    }
}
