//! The threads on which a table's requests are served.

use std::collections::HashMap;
use std::io;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;

use parlour_game_ai::Cancel;
use parlour_game_arena::Engines;
use parlour_game_erased::Entry;
use parlour_game_runner::{Reply, Request, RequestId, Task, Worker};

/// Requests of one lane follow one another, and those of different lanes run side by side.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Lane {
    Seat(usize),
    Hint,
    Review,
    Analysis,
    Figures,
    Puzzle,
    /// The verdicts on a turn in a quiz, which must not wait for a whole review.
    Attempt,
}

impl Lane {
    fn of(request: &Request) -> Self {
        match &request.task {
            Task::Move { seat, .. } => Self::Seat(*seat),
            Task::Hint { .. } => Self::Hint,
            Task::Review { .. } if request.game.result.is_some() && request.ply == 0 => {
                Self::Review
            }
            Task::Review { .. } => Self::Attempt,
            Task::Puzzle { .. } => Self::Puzzle,
            Task::Analysis { .. } => Self::Analysis,
            Task::Figures { .. } => Self::Figures,
        }
    }
}

/// A thread with a [`Worker`]. Dropping it stops the thread and its agents, and does not wait.
struct WorkerThread {
    requests: Sender<(Request, Engines, Cancel)>,
    latest: Option<(RequestId, Cancel)>,
}

impl WorkerThread {
    fn start(ctx: &egui::Context, entry: Entry, replies: Sender<Reply>) -> io::Result<Self> {
        let (requests, waiting) = channel::<(Request, Engines, Cancel)>();
        let window = ctx.clone();
        thread::Builder::new().name("parlour-worker".into()).spawn(move || {
            let mut worker = Worker::new(entry);
            for (request, engines, cancel) in waiting.iter().filter(|job| !job.2.is_cancelled()) {
                worker.serve(request, &engines, &cancel, &mut |reply| {
                    if replies.send(reply).is_ok() {
                        window.request_repaint();
                    }
                });
            }
        })?;
        Ok(Self { requests, latest: None })
    }

    /// Cancels its latest request if that is `id`, and returns whether it was.
    fn cancel(&self, id: RequestId) -> bool {
        let latest = self.latest.as_ref().filter(|(latest, _)| *latest == id);
        latest.inspect(|(_, cancel)| cancel.cancel()).is_some()
    }
}

impl Drop for WorkerThread {
    fn drop(&mut self) {
        self.latest.iter().for_each(|(_, cancel)| cancel.cancel());
    }
}

pub(super) struct Threads {
    entry: Entry,
    lanes: HashMap<Lane, WorkerThread>,
    sender: Sender<Reply>,
    replies: Receiver<Reply>,
}

impl Threads {
    pub(super) fn new(entry: Entry) -> Self {
        let (sender, replies) = channel();
        Self { entry, lanes: HashMap::new(), sender, replies }
    }

    pub(super) fn serve(&mut self, ctx: &egui::Context, request: Request, engines: &Engines) {
        let id = request.id;
        let lane = Lane::of(&request);
        let start = || WorkerThread::start(ctx, self.entry.clone(), self.sender.clone());
        match self.lanes.remove(&lane).map_or_else(start, Ok) {
            Ok(mut thread) => {
                let cancel = Cancel::default();
                thread.requests.send((request, engines.clone(), cancel.clone())).ok();
                thread.latest = Some((id, cancel));
                self.lanes.insert(lane, thread);
            }
            Err(error) => {
                let answer = Err(format!("no thread could be started: {error}"));
                self.sender.send(Reply { id, answer }).ok();
                ctx.request_repaint();
            }
        }
    }

    /// A seat's thread is given up with its request, since an engine may be slow to stop and the
    /// next move must not wait for it.
    pub(super) fn cancel(&mut self, id: RequestId) {
        self.lanes.retain(|lane, thread| !(thread.cancel(id) && matches!(lane, Lane::Seat(_))));
    }

    /// Ends the computer players, and with them any engine's process.
    pub(super) fn dismiss_players(&mut self) {
        self.lanes.retain(|lane, _| !matches!(lane, Lane::Seat(_)));
    }

    pub(super) fn replies(&self) -> impl Iterator<Item = Reply> {
        self.replies.try_iter()
    }
}
