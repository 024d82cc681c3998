//! Threads that leave the processor to the tables. Only Linux gives a thread a priority of its own.

use std::io;
use std::time::{Duration, Instant};

/// Work that is kept waiting gives up after this many times its limit.
const MOST_STRETCH: u32 = 4;

/// The thread is new, because a lowered priority cannot be raised again.
pub(super) fn spawn(work: impl FnOnce() + Send + 'static) -> io::Result<()> {
    let thread = std::thread::Builder::new().name("solver".into()).spawn(|| {
        // If the system refuses, the work is only less polite.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::nice(10);
        work();
    });
    thread.map(drop)
}

/// Counts the time for which this thread has really run.
pub(super) struct Stopwatch {
    started: Instant,
    used: Option<Duration>,
}

impl Stopwatch {
    pub(super) fn start() -> Self {
        Self { started: Instant::now(), used: used() }
    }

    pub(super) fn is_past(&self, limit: Duration) -> bool {
        let elapsed = self.started.elapsed();
        let has_run = || used().zip(self.used).is_none_or(|(now, then)| now - then > limit);
        elapsed > limit && (elapsed > MOST_STRETCH * limit || has_run())
    }
}

#[cfg(target_os = "linux")]
fn used() -> Option<Duration> {
    rustix::time::clock_gettime(rustix::time::ClockId::ThreadCPUTime).try_into().ok()
}

#[cfg(not(target_os = "linux"))]
fn used() -> Option<Duration> {
    None
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use rustix::process::getpriority_process;

    use super::*;

    #[test]
    fn only_the_new_thread_gives_way() {
        let (before, (sender, receiver)) =
            (getpriority_process(None).unwrap(), std::sync::mpsc::channel());
        spawn(move || sender.send(getpriority_process(None).unwrap()).unwrap()).unwrap();
        assert_eq!(receiver.recv().unwrap(), (before + 10).min(19));
        assert_eq!(getpriority_process(None).unwrap(), before);
    }

    #[test]
    fn waiting_counts_only_once_it_is_long() {
        let ago = |seconds| Stopwatch {
            started: Instant::now() - Duration::from_secs(seconds),
            used: used(),
        };
        assert!(!ago(3).is_past(Duration::from_secs(2)));
        assert!(ago(9).is_past(Duration::from_secs(2)));
    }
}
