//! Work that would hold up a frame, done in the background.

use std::ops::ControlFlow::{Break, Continue};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;

use anyhow::{Result, anyhow};
use parlour_game_ai::{Failure, catch_crash};
use web_time::Instant;

use crate::platform;

/// In a browser, work shares the page's thread. So what comes in steps gives way after this long.
const SLICE: Duration = Duration::from_millis(12);

type Slot<T> = Mutex<Option<Result<T>>>;

/// Work that gives one result, and repaints the window when it has. Dropping it does not wait.
pub(crate) struct Job<T>(Arc<Slot<T>>);

impl<T: Send + 'static> Job<T> {
    /// The `work` is done even if the job is dropped.
    pub(crate) fn spawn(
        ctx: &egui::Context,
        work: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Self {
        let job = Self(Arc::default());
        let (slot, ctx) = (Arc::downgrade(&job.0), ctx.clone());
        platform::spawn(|| guarded(work), move |result| deliver(&slot, &ctx, result));
        job
    }

    /// Calls `step` at least once, and until it gives the result or the job is dropped.
    pub(crate) fn in_steps(
        ctx: &egui::Context,
        step: impl FnMut() -> Option<T> + Send + 'static,
    ) -> Self {
        let job = Self(Arc::default());
        run_slice(Arc::downgrade(&job.0), ctx.clone(), step);
        job
    }

    /// Takes the result of the job in `slot`, and empties that, once the job has ended.
    pub(crate) fn finish(slot: &mut Option<Self>) -> Option<Result<T>> {
        let result = lock(&slot.as_ref()?.0).take()?;
        *slot = None;
        Some(result)
    }

    /// Whether `slot` holds a job that has not ended.
    pub(crate) fn is_running(slot: &Option<Self>) -> bool {
        slot.as_ref().is_some_and(|job| lock(&job.0).is_none())
    }
}

fn lock<T>(slot: &Slot<T>) -> MutexGuard<'_, Option<Result<T>>> {
    slot.lock().unwrap_or_else(PoisonError::into_inner)
}

fn guarded<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_crash(work).unwrap_or_else(|crash| match crash {
        Failure::Crash(cause) => Err(anyhow!("the game crashed: {cause}")),
        other => Err(other.into()),
    })
}

fn deliver<T>(slot: &Weak<Slot<T>>, ctx: &egui::Context, result: Result<T>) {
    if let Some(slot) = slot.upgrade() {
        *lock(&slot) = Some(result);
    }
    ctx.request_repaint();
}

fn run_slice<T: Send + 'static>(
    slot: Weak<Slot<T>>,
    ctx: egui::Context,
    mut step: impl FnMut() -> Option<T> + Send + 'static,
) {
    let slice = move || {
        let started = Instant::now();
        loop {
            match step() {
                Some(result) => return Ok(Break(result)),
                None if started.elapsed() >= SLICE => return Ok(Continue(step)),
                None => {}
            }
        }
    };
    platform::spawn(
        || guarded(slice),
        move |progress| match progress {
            Ok(Continue(step)) if slot.strong_count() > 0 => run_slice(slot, ctx, step),
            Ok(Continue(_)) => {}
            Ok(Break(result)) => deliver(&slot, &ctx, Ok(result)),
            Err(error) => deliver(&slot, &ctx, Err(error)),
        },
    );
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::channel;
    use std::thread::sleep;

    use super::*;

    #[test]
    fn work_in_steps_goes_on_over_many_slices_until_it_ends_or_is_dropped() {
        let counting = |last: u32| {
            let (mut count, (sender, counts)) = (0, channel());
            let job = Job::in_steps(&egui::Context::default(), move || {
                sleep(SLICE);
                count += 1;
                sender.send(count).unwrap();
                (count == last).then_some(count)
            });
            (Some(job), counts)
        };
        let (mut job, counts) = counting(3);
        assert_eq!(Vec::from_iter(counts), [1, 2, 3]);
        let result = std::iter::repeat_with(|| Job::finish(&mut job)).flatten().next();
        assert_eq!(result.unwrap().unwrap(), 3);

        let (job, counts) = counting(1000);
        drop(job);
        assert!(counts.into_iter().count() < 1000);
    }
}
