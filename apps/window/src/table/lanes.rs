//! Sharing out a table's requests among threads, or in a browser among workers.

use std::collections::HashMap;
use std::sync::mpsc::{Receiver, Sender, channel};

use parlour_game_arena::Engines;
use parlour_game_erased::Entry;
use parlour_game_runner::{Reply, Request, RequestId, Task};

use crate::platform::Thinker;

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
            Task::Hint { .. } | Task::Offer { .. } => Self::Hint,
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

pub(super) struct Lanes {
    entry: Entry,
    lanes: HashMap<Lane, Thinker>,
    sender: Sender<Reply>,
    replies: Receiver<Reply>,
}

impl Lanes {
    pub(super) fn new(entry: Entry) -> Self {
        let (sender, replies) = channel();
        Self { entry, lanes: HashMap::new(), sender, replies }
    }

    pub(super) fn serve(&mut self, ctx: &egui::Context, request: Request, engines: &Engines) {
        let id = request.id;
        let lane = Lane::of(&request);
        let (replies, window) = (self.sender.clone(), ctx.clone());
        let reply = move |reply| {
            if replies.send(reply).is_ok() {
                window.request_repaint();
            }
        };
        match self
            .lanes
            .remove(&lane)
            .map_or_else(|| Thinker::start(&self.entry, reply.clone()), Ok)
        {
            Ok(mut thinker) => {
                thinker.serve(request, engines);
                self.lanes.insert(lane, thinker);
            }
            Err(error) => reply(Reply { id, answer: Err(format!("{error:#}")) }),
        }
    }

    /// A seat's thinker is given up with its request, since an engine may be slow to stop and the
    /// next move must not wait for it.
    pub(super) fn cancel(&mut self, id: RequestId) {
        self.lanes.retain(|lane, thinker| !(thinker.cancel(id) && matches!(lane, Lane::Seat(_))));
    }

    /// Ends the computer players, and with them any engine's process.
    pub(super) fn dismiss_players(&mut self) {
        self.lanes.retain(|lane, _| !matches!(lane, Lane::Seat(_)));
    }

    pub(super) fn replies(&self) -> impl Iterator<Item = Reply> {
        self.replies.try_iter()
    }
}
