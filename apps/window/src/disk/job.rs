//! Work that would hold up a frame, done in the background.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::{Result, anyhow};
use parlour_game_ai::{Cancel, Failure, catch_crash};

use crate::platform;

/// Work that gives one result, and repaints the window when it has. Dropping it sets its
/// [`Cancel`], and does not wait.
pub(crate) struct Job<T> {
    result: Arc<Mutex<Option<Result<T>>>>,
    cancel: Cancel,
}

impl<T: Send + 'static> Job<T> {
    pub(crate) fn spawn(
        ctx: &egui::Context,
        work: impl FnOnce(&Cancel) -> Result<T> + Send + 'static,
    ) -> Self {
        let job = Self { result: Arc::default(), cancel: Cancel::default() };
        let slot = job.result.clone();
        let cancel = job.cancel.clone();
        let window = ctx.clone();
        let guarded = move || {
            catch_crash(|| work(&cancel)).unwrap_or_else(|crash| match crash {
                Failure::Crash(cause) => Err(anyhow!("the game crashed: {cause}")),
                other => Err(other.into()),
            })
        };
        platform::spawn(guarded, move |result| {
            *slot.lock().unwrap_or_else(PoisonError::into_inner) = Some(result);
            window.request_repaint();
        });
        job
    }

    fn result(&self) -> MutexGuard<'_, Option<Result<T>>> {
        self.result.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Takes the result of the job in `slot`, and empties that, once the job has ended.
    pub(crate) fn finish(slot: &mut Option<Self>) -> Option<Result<T>> {
        let result = slot.as_ref()?.result().take()?;
        *slot = None;
        Some(result)
    }

    /// Whether `slot` holds a job that has not ended.
    pub(crate) fn is_running(slot: &Option<Self>) -> bool {
        slot.as_ref().is_some_and(|job| job.result().is_none())
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}
