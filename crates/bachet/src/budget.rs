//! Limits on work, and progress reports from long work.

use std::fmt;
use std::ops::ControlFlow;

use crate::workers::Workers;
use crate::{ErrorKind, Nat, Result};

/// Lists below this size are not counted, so that a small question is answered under any limit.
pub(crate) const UNCOUNTED_BYTES: u64 = 1 << 18;

type Watcher<'a> = Box<dyn FnMut(&Progress) -> ControlFlow<()> + Send + 'a>;

/// The memory, threads and time that a question may use. Running out is an error, never a guess.
///
/// The library has no clock. To limit time, set a watcher that reads one.
///
/// ```
/// use std::ops::ControlFlow;
/// use bachet::{Budget, Circle};
///
/// let mut budget = Budget::new().with_watcher(|progress| match progress.estimated_seconds() {
///     Some(seconds) if seconds > 60.0 => ControlFlow::Break(()),
///     _ => ControlFlow::Continue(()),
/// });
/// let circle = Circle::new("10^18".parse()?, "10^18".parse()?)?;
/// assert!(circle.survivor(&mut budget).unwrap_err().is_undecided());
/// # Ok::<(), bachet::Error>(())
/// ```
pub struct Budget<'a> {
    memory: u64,
    /// The bytes that are in use outside the current job.
    held: u64,
    /// Steps since the last report. They are kept here so that many short jobs add up.
    pub(crate) unreported: u64,
    pub(crate) workers: Workers,
    watcher: Option<Watcher<'a>>,
}

impl<'a> Budget<'a> {
    /// A budget with 4 GiB of memory, one thread, and no limit on time.
    pub fn new() -> Self {
        Self { memory: 4 << 30, held: 0, unreported: 0, workers: Workers::new(1), watcher: None }
    }

    /// Limits the memory that tables may take.
    #[must_use]
    pub fn with_memory_limit(mut self, bytes: u64) -> Self {
        self.memory = bytes;
        self
    }

    /// Lets the work use up to `threads` threads. The answers do not depend on their number.
    ///
    /// They start when some work needs them, and end with the budget.
    #[must_use]
    pub fn with_threads(mut self, threads: usize) -> Self {
        self.workers = Workers::new(threads);
        self
    }

    /// Counts `bytes` that the caller holds, such as the answers so far, against the memory limit.
    ///
    /// Each call replaces the figure of the call before. A small figure counts as 0.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::OutOfMemory`] if `bytes` is over the limit.
    pub fn hold(&mut self, bytes: u64) -> Result<()> {
        self.held = if bytes < UNCOUNTED_BYTES { 0 } else { bytes };
        self.afford(0)
    }

    pub(crate) fn held(&self) -> u64 {
        self.held
    }

    /// Runs `work` with `bytes` more counted as held.
    pub(crate) fn while_holding<T>(
        &mut self,
        bytes: u64,
        work: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        if bytes < UNCOUNTED_BYTES {
            return work(self);
        }
        self.afford(bytes)?;
        self.held += bytes;
        let answer = work(self);
        self.held -= bytes;
        answer
    }

    /// The memory that is left for the current job.
    pub(crate) fn memory(&self) -> u64 {
        self.memory.saturating_sub(self.held)
    }

    /// Sets the function that receives progress reports and may stop the work.
    ///
    /// Long work calls the watcher before starting and then many times a second. Short work may
    /// never call it.
    #[must_use]
    pub fn with_watcher(
        mut self,
        watcher: impl FnMut(&Progress) -> ControlFlow<()> + Send + 'a,
    ) -> Self {
        self.watcher = Some(Box::new(watcher));
        self
    }

    /// Passes `progress` to the watcher, and returns its decision to go on or to stop.
    pub(crate) fn call_watcher(&mut self, progress: Progress) -> ControlFlow<()> {
        match &mut self.watcher {
            Some(watcher) => watcher(&progress),
            None => ControlFlow::Continue(()),
        }
    }

    /// Tells the watcher, and turns its "stop" into an error that says how far the work got.
    pub(crate) fn report(&mut self, progress: Progress, reached: &Nat, goal: &Nat) -> Result<()> {
        if self.call_watcher(Progress { reached: Some(reached.clone()), ..progress }).is_break() {
            return Err(ErrorKind::Stopped { reached: reached.clone(), goal: goal.clone() }.into());
        }
        Ok(())
    }

    /// Fails unless a job that holds `bytes` in all fits.
    pub(crate) fn afford(&self, bytes: u64) -> Result<()> {
        let bytes = bytes.saturating_add(self.held);
        if bytes > self.memory {
            return Err(ErrorKind::OutOfMemory { bytes }.into());
        }
        Ok(())
    }
}

impl Default for Budget<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Budget<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Budget").field("memory", &self.memory).finish_non_exhaustive()
    }
}

/// A report on running work, as a [`Budget`]'s watcher receives it.
#[derive(Clone, Debug)]
pub struct Progress {
    fraction: f64,
    seconds: Option<f64>,
    reached: Option<Nat>,
}

impl Progress {
    pub(crate) fn new(fraction: f64) -> Self {
        // An infinite job gives infinity over infinity.
        Self {
            fraction: if fraction.is_nan() { 0.0 } else { fraction.clamp(0.0, 1.0) },
            seconds: None,
            reached: None,
        }
    }

    /// Adds an estimate of the whole job's duration.
    pub(crate) fn of_nanoseconds(mut self, whole_job: f64) -> Self {
        self.seconds = Some(whole_job / 1e9);
        self
    }

    /// The share of the job that is done, from 0 to 1.
    pub fn fraction(&self) -> f64 {
        self.fraction
    }

    /// How far the work has got, as [`ErrorKind::Stopped`] would say, where that is known.
    pub fn reached(&self) -> Option<&Nat> {
        self.reached.as_ref()
    }

    /// Roughly how long the whole job takes on one core of a desktop machine, where that is known
    /// in advance. It may be infinite.
    pub fn estimated_seconds(&self) -> Option<f64> {
        self.seconds
    }
}
