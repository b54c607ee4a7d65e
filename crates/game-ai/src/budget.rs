//! How long an agent may think, and how it is told to stop.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use web_time::Instant;

/// A flag that stops background work. Its clones share it.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// Asks the work to stop.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether the work should stop.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// The limits on thinking about one move. Whichever is reached first ends it.
///
/// ```
/// # use parlour_game_ai::Budget;
/// let meter = Budget::nodes(100).start();
/// assert!(!meter.is_spent(99) && meter.is_spent(100));
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Budget {
    /// The most time.
    pub time: Option<Duration>,
    /// The most work: positions searched, or simulations.
    pub nodes: Option<u64>,
    /// The most threads.
    pub threads: usize,
    /// Ends the thinking early.
    pub cancel: Cancel,
}

impl Budget {
    /// A fixed amount of work, which gives the same result on every machine.
    pub fn nodes(nodes: u64) -> Self {
        Self { time: None, nodes: Some(nodes), threads: 1, cancel: Cancel::default() }
    }

    /// A fixed amount of time.
    pub fn time(time: Duration) -> Self {
        Self { time: Some(time), nodes: None, threads: 1, cancel: Cancel::default() }
    }

    /// Starts spending it.
    pub fn start(&self) -> Meter {
        Meter { budget: self.clone(), started: Instant::now() }
    }
}

/// A [`Budget`] that is being spent.
#[derive(Clone, Debug)]
pub struct Meter {
    budget: Budget,
    started: Instant,
}

impl Meter {
    /// Whether to stop after `nodes` of work. This may read the clock, which costs as much
    /// as a fast node.
    pub fn is_spent(&self, nodes: u64) -> bool {
        self.is_out_of_nodes(nodes)
            || self.budget.cancel.is_cancelled()
            || self.budget.time.is_some_and(|time| self.started.elapsed() >= time)
    }

    /// About how much more work there is time for after `nodes`, if time is what limits it.
    pub(crate) fn nodes_to_come(&self, nodes: u64) -> Option<f64> {
        let share_spent = self.started.elapsed().div_duration_f64(self.budget.time?);
        Some(nodes as f64 * (1.0 - share_spent) / share_spent)
    }

    /// The share of the budget that is spent after `nodes`, unless it has no limit.
    pub(crate) fn progress(&self, nodes: u64) -> Option<f32> {
        let of_time = self.budget.time.map(|time| self.started.elapsed().div_duration_f32(time));
        let of_work = self.budget.nodes.map(|limit| nodes as f32 / limit as f32);
        of_time.into_iter().chain(of_work).reduce(f32::max).map(|share| share.min(1.0))
    }

    /// Whether `nodes` reaches the limit on work. This is nearly free.
    #[inline]
    pub fn is_out_of_nodes(&self, nodes: u64) -> bool {
        self.budget.nodes.is_some_and(|limit| nodes >= limit)
    }
}
