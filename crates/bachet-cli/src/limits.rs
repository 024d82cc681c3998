//! What one question may spend, and when its work is to stop.

use std::sync::LazyLock;
use std::time::Duration;

use bachet::{Budget, Progress};

/// Estimates are rough, so work is stopped early only if it should take this many times the limit.
const ESTIMATE_MARGIN: f64 = 5.0;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub bytes: u64,
    pub seconds: Option<f64>,
    pub threads: Option<u64>,
}

/// Why the work was told to stop.
#[derive(Clone, Copy, Debug)]
pub enum Stop {
    Interrupted,
    OutOfTime,
    /// The work is to be saved, and will then go on.
    Paused,
    /// The work would take about so many seconds.
    TooLong(f64),
}

impl Limits {
    pub const DEFAULT_BYTES: u64 = 4 << 30;

    /// How many threads to use: one a core, unless the user allows fewer.
    pub(crate) fn threads(self) -> usize {
        // Asking the system takes longer than a small question does.
        static CORES: LazyLock<usize> =
            LazyLock::new(|| std::thread::available_parallelism().map_or(1, usize::from));
        self.threads.unwrap_or(u64::MAX).min(*CORES as u64) as usize
    }

    /// A budget with this memory and these threads. Its watcher has to keep the time.
    pub fn budget<'w>(self) -> Budget<'w> {
        Budget::new().with_memory_limit(self.bytes).with_threads(self.threads())
    }

    /// Whether work that has run for so long is out of time, or is sure to be.
    pub fn reason_to_stop(self, progress: &Progress, elapsed: Duration) -> Option<Stop> {
        let limit = self.seconds?;
        match progress.estimated_seconds() {
            Some(estimate) if estimate > ESTIMATE_MARGIN * limit => Some(Stop::TooLong(estimate)),
            _ => (elapsed.as_secs_f64() > limit).then_some(Stop::OutOfTime),
        }
    }
}
