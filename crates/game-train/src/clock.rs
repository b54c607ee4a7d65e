//! The processor time that a run is charged, so that a busy machine does not use up its budget.

use cpu_time::ProcessTime;

pub(crate) struct Clock(ProcessTime);

impl Clock {
    pub(crate) fn start() -> Self {
        Self(ProcessTime::now())
    }

    /// The core-hours since it was started or last read.
    pub(crate) fn lap(&mut self) -> f64 {
        std::mem::replace(self, Self::start()).0.elapsed().as_secs_f64() / 3600.0
    }
}
