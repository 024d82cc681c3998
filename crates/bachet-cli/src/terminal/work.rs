//! Watches long work: the time limit, the progress bar and the signals.

use std::io::{IsTerminal, Write};
use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use bachet::{Budget, Nat, Progress};
use indicatif::{ProgressBar, ProgressStyle};

use super::signals;
use crate::limits::{Limits, Stop};

/// How long work runs before its bar appears. Quicker work would only make the bar flicker.
const BAR_DELAY: Duration = Duration::from_millis(400);
const BAR_STEPS: u64 = 10_000;

/// A shared handle on the current question's limits, clock and progress bar.
#[derive(Clone)]
pub(crate) struct Work(Arc<Shared>);

struct Shared {
    limits: Limits,
    state: Mutex<QuestionState>,
    /// Whether a sweep has told its other questions to stop.
    is_cancelled: AtomicBool,
    /// Whether the watchdog is to wait for the work, however late it stops.
    is_watchdog_paused: AtomicBool,
}

/// Makes the progress message from how far the work has got.
type Wording = Box<dyn Fn(&Nat) -> String + Send>;

/// The state of the current question.
#[derive(Default)]
struct QuestionState {
    /// The start of the question, moved on by any time spent waiting for the output's reader.
    started: Option<Instant>,
    /// Whether the time limit counts from `started`. In a sweep, each game has its own clock.
    is_timed: bool,
    defers_signals: bool,
    /// A copy of the earlier answers that are still in the output's buffer.
    unwritten: Vec<u8>,
    bar: Option<ProgressBar>,
    /// For work whose share cannot be known, words take the place of the bar.
    wording: Option<Wording>,
    stop: Option<Stop>,
    pause_at: Option<Instant>,
    /// How many questions share the memory, in a sweep.
    sharers: u64,
    /// Whether answers are scrolling by on the terminal, where a bar would get in their way.
    printing: bool,
}

impl Work {
    pub(crate) fn new(limits: Limits) -> Self {
        Self(Arc::new(Shared {
            limits,
            state: Mutex::default(),
            is_cancelled: AtomicBool::new(false),
            is_watchdog_paused: AtomicBool::new(false),
        }))
    }

    pub(crate) fn limits(&self) -> Limits {
        self.0.limits
    }

    pub(crate) fn defer_interrupt(&self) {
        self.state().defer_signals();
    }

    /// Runs a stage of a question. All its stages share one clock. If it was told to stop, says why.
    pub(crate) fn run<T>(&self, question: impl FnOnce(&mut Budget<'_>) -> T) -> (T, Option<Stop>) {
        let mut budget = self.0.limits.budget().with_watcher(|progress| self.on_progress(progress));
        self.start_clock();
        let answer = question(&mut budget);
        let stop = self.state().end_stage();
        if self.is_interrupted() { (answer, Some(Stop::Interrupted)) } else { (answer, stop) }
    }

    /// Starts the question's clock, unless it is running.
    pub(crate) fn start_clock(&self) {
        self.state().start_clock();
    }

    /// Stops the clock, for a wait that is no part of any question.
    pub(crate) fn stop_clock(&self) {
        self.state().stop_clock();
    }

    /// Stops the clock, so that the next question has its own. `unwritten` is all that is in the output's buffer.
    pub(super) fn end_question(&self, unwritten: &[u8]) {
        let mut state = self.state();
        state.stop_clock();
        let known = state.unwritten.len();
        state.unwritten.extend_from_slice(&unwritten[known..]);
    }

    /// How far the question is past its time limit. It is zero while a write waits for the reader.
    pub(crate) fn overtime(&self) -> Duration {
        // A write that waits for its reader holds the lock.
        let started = match self.0.state.try_lock() {
            Ok(state) if state.is_timed => state.started,
            _ => None,
        };
        let limit = self.0.limits.seconds.and_then(|limit| Duration::try_from_secs_f64(limit).ok());
        match (started, limit) {
            (Some(started), Some(limit)) => started.elapsed().saturating_sub(limit),
            _ => Duration::ZERO,
        }
    }

    /// Runs work that has something to save when it stops, so that no signal or time limit ends it before that.
    pub(crate) fn without_watchdog<T>(&self, work: impl FnOnce() -> T) -> T {
        self.defer_interrupt();
        self.0.is_watchdog_paused.store(true, SeqCst);
        let result = work();
        // The time that the last save took past the limit is no overrun.
        let overtime = self.overtime();
        if let Some(started) = &mut self.state().started {
            *started += overtime;
        }
        self.0.is_watchdog_paused.store(false, SeqCst);
        result
    }

    pub(super) fn is_watchdog_paused(&self) -> bool {
        self.0.is_watchdog_paused.load(SeqCst)
    }

    /// Ends the process from another thread, with the earlier answers written and the status that `report` gives.
    pub(super) fn abort(&self, report: impl FnOnce() -> u8) -> ! {
        // A write that waits for its reader holds the lock, and must not hold this up.
        let state = self.0.state.try_lock();
        if let Ok(state) = &state {
            if let Some(bar) = &state.bar {
                bar.finish_and_clear();
            }
            let mut output = std::io::stdout();
            let _ = output.write_all(&state.unwritten).and_then(|()| output.flush());
        }
        signal_hook::low_level::exit(report().into())
    }

    /// Runs one of so many questions at once, on its own clock and its share of the memory.
    pub(crate) fn run_in_sweep<T>(
        &self,
        sharers: usize,
        question: impl FnOnce(&mut Budget<'_>) -> T,
    ) -> (T, Option<Stop>) {
        self.state().sharers = sharers as u64;
        let started = Instant::now();
        let mut stop = None;
        let mut budget =
            Budget::new().with_memory_limit(self.memory_share()).with_watcher(|progress| {
                stop = self.reason_to_stop(progress, started.elapsed());
                if stop.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            });
        let answer = question(&mut budget);
        drop(budget);
        (answer, stop)
    }

    /// The bytes that one question may use: the whole limit, or in a sweep an equal part of it.
    pub(crate) fn memory_share(&self) -> u64 {
        self.0.limits.bytes / self.state().sharers.max(1)
    }

    /// Shows how much of a sweep is done.
    pub(crate) fn show(&self, fraction: f64) {
        let mut state = self.state();
        let elapsed = state.started.get_or_insert_with(Instant::now).elapsed();
        // A sweep's lines come seldom, so the bar comes back between them.
        state.printing = false;
        state.draw(elapsed, fraction);
    }

    /// Stops the questions that are still running, and returns whether a signal had already done so.
    pub(crate) fn end_sweep(&self) -> bool {
        self.state().clear_bar();
        self.0.is_cancelled.store(true, SeqCst);
        signals::is_caught()
    }

    pub(crate) fn is_interrupted(&self) -> bool {
        signals::is_caught() || self.0.is_cancelled.load(SeqCst)
    }

    /// Has the next question show how far it has got, and not what share is done.
    pub(crate) fn show_reached(&self, wording: impl Fn(&Nat) -> String + Send + 'static) {
        self.state().wording = Some(Box::new(wording));
    }

    /// Has the current question stop after so long.
    pub(crate) fn pause_after(&self, wait: Duration) {
        self.state().pause_at = Some(Instant::now() + wait);
    }

    /// Whether the question stopped only for [`Self::pause_after`], and so may go on.
    pub(crate) fn resume(&self) -> bool {
        self.state().stop.take_if(|stop| matches!(stop, Stop::Paused)).is_some()
    }

    /// Writes output off the clock, because a slow reader is no reason to give up.
    pub(super) fn off_the_clock<T>(&self, write: impl FnOnce() -> T) -> T {
        let mut state = self.state();
        state.unwritten.clear();
        let Some(started) = state.started else { return write() };
        state.printing = std::io::stdout().is_terminal();
        if state.printing {
            state.clear_bar();
        }
        let before = Instant::now();
        let result = write();
        state.started = Some(started + before.elapsed());
        result
    }

    fn on_progress(&self, progress: &Progress) -> ControlFlow<()> {
        let mut state = self.state();
        state.defer_signals();
        let elapsed = state.started.get_or_insert_with(Instant::now).elapsed();
        let is_due = state.pause_at.is_some_and(|due| Instant::now() > due);
        state.stop = self.reason_to_stop(progress, elapsed).or(is_due.then_some(Stop::Paused));
        state.draw(elapsed, progress.fraction());
        if let (Some(bar), Some(wording), Some(reached)) =
            (&state.bar, &state.wording, progress.reached())
        {
            bar.set_message(wording(reached));
        }
        if state.stop.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn reason_to_stop(&self, progress: &Progress, elapsed: Duration) -> Option<Stop> {
        if self.is_interrupted() {
            return Some(Stop::Interrupted);
        }
        self.0.limits.reason_to_stop(progress, elapsed)
    }

    fn state(&self) -> MutexGuard<'_, QuestionState> {
        self.0.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl QuestionState {
    fn start_clock(&mut self) {
        self.started.get_or_insert_with(Instant::now);
        self.is_timed = true;
        self.printing = false;
    }

    fn stop_clock(&mut self) {
        self.started = None;
        self.is_timed = false;
    }

    /// Has signals wait for the work. Work that reports its progress can stop by itself.
    fn defer_signals(&mut self) {
        if !self.defers_signals {
            self.defers_signals = true;
            signals::defer();
        }
    }

    /// Gives the reason for which the stage was told to stop, if it was.
    fn end_stage(&mut self) -> Option<Stop> {
        self.clear_bar();
        self.wording = None;
        self.pause_at = None;
        if std::mem::take(&mut self.defers_signals) {
            signals::stop_deferring();
        }
        self.stop.take()
    }

    fn clear_bar(&mut self) {
        if let Some(bar) = self.bar.take() {
            bar.finish_and_clear();
        }
    }

    fn draw(&mut self, elapsed: Duration, fraction: f64) {
        if elapsed > BAR_DELAY && !self.printing {
            self.bar
                .get_or_insert_with(|| bar(elapsed, self.wording.is_some()))
                .set_position((fraction * BAR_STEPS as f64) as u64);
        }
    }
}

/// A new progress bar. It draws on standard error, and only if that is a terminal.
fn bar(elapsed: Duration, is_worded: bool) -> ProgressBar {
    let template = if is_worded {
        "{msg}  {elapsed_precise}"
    } else {
        "{wide_bar} {percent:>3}%  {elapsed_precise}"
    };
    let style = ProgressStyle::with_template(template);
    ProgressBar::new(BAR_STEPS)
        .with_elapsed(elapsed)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}
