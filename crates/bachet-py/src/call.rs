//! Runs one question within its limits, without the GIL, and stops it when Python has a signal.

use std::ops::ControlFlow;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use bachet::Budget;
use bachet_cli::{CommandError, Limits, Stop, arguments};
use bachet_pages::lang::{Lang, say};
use pyo3::prelude::*;
use pyo3::types::PyFloat;

use crate::error::{CallError, Result};
use crate::numbers::text;

/// How often long work lets Python handle its signals. Each time it may have to wait for the GIL.
const SIGNAL_CHECK: Duration = Duration::from_millis(100);
/// How many items of a long answer go to Python at once.
const BATCH: usize = 1 << 14;

/// The language of this name, or else the user's.
pub(crate) fn language(name: Option<&str>) -> Result<Lang> {
    static USER_LANG: LazyLock<Lang> = LazyLock::new(bachet_cli::user_lang);
    let Some(name) = name else { return Ok(*USER_LANG) };
    Ok(name.parse().map_err(|_| CommandError::bad_choice(*USER_LANG, "lang", name, "en, ru"))?)
}

/// `time_limit` and `memory_limit`, as the caller gave them.
#[pyclass(frozen, name = "Limits", module = "bachet._native")]
pub(crate) struct GivenLimits {
    seconds: Option<f64>,
    size: Option<String>,
}

#[pymethods]
impl GivenLimits {
    #[new]
    fn new(time_limit: Option<f64>, memory_limit: Option<Bound<'_, PyAny>>) -> PyResult<Self> {
        // Rounding a limit changes no answer, so `1e9` will do here.
        let size = memory_limit.map(|size| match size.cast::<PyFloat>() {
            Ok(bytes) => Ok(bytes.value().floor().to_string()),
            Err(_) => text(&size, || "memory_limit".to_owned()),
        });
        Ok(Self { seconds: time_limit, size: size.transpose()? })
    }
}

/// One question's language, limits and clock.
#[derive(Clone, Copy)]
pub(crate) struct Call {
    pub(crate) lang: Lang,
    limits: Limits,
    started: Instant,
}

impl Call {
    pub(crate) fn new(lang: Lang, given: &GivenLimits, threads: Option<u64>) -> Result<Self> {
        let GivenLimits { seconds, size } = given;
        if let Some(seconds) = seconds.filter(|seconds| *seconds < 0.0 || seconds.is_nan()) {
            let text = seconds.to_string();
            return Err(CommandError::bad_flag(lang, "time_limit", "error-seconds", &text).into());
        }
        let bytes = match size {
            Some(size) => arguments::memory_limit(lang, "memory_limit", size)?,
            None => Limits::DEFAULT_BYTES,
        };
        // As on the command line, 0 is no limit.
        let seconds = seconds.filter(|seconds| *seconds > 0.0);
        Ok(Self { lang, limits: Limits { bytes, seconds, threads }, started: Instant::now() })
    }

    /// Runs the work. If it is stopped, `unit` is what the message counts to say how far it got.
    pub(crate) fn run<T: Send>(
        self,
        python: Python<'_>,
        unit: &str,
        work: impl FnOnce(&mut Budget<'_>) -> Result<T> + Send,
    ) -> Result<T> {
        let mut stop = None;
        let mut raised = None;
        let mut checked_at = Duration::ZERO;
        let answer = python.detach(|| {
            work(&mut self.limits.budget().with_watcher(|progress| {
                let elapsed = self.started.elapsed();
                if raised.is_none() && elapsed > checked_at + SIGNAL_CHECK {
                    checked_at = elapsed;
                    raised = Python::attach(|python| python.check_signals()).err();
                }
                stop = self.limits.reason_to_stop(progress, elapsed);
                if raised.is_some() || stop.is_some() {
                    return ControlFlow::Break(());
                }
                ControlFlow::Continue(())
            }))
        });

        // Some work ends with a partial answer when it is stopped, and that must not hide Ctrl-C.
        if let Some(exception) = raised {
            return Err(exception.into());
        }
        answer.map_err(|error| self.worded(error, stop, unit))
    }

    /// Fails unless so many bytes fit the memory limit.
    pub(crate) fn afford(self, bytes: u64) -> Result<()> {
        self.limits.budget().hold(bytes).map_err(|cause| self.worded(cause.into(), None, ""))
    }

    /// Gives its message to an error of the library's that has none yet.
    fn worded(self, error: CallError, stop: Option<Stop>, unit: &str) -> CallError {
        match error {
            CallError::Command(CommandError::Library(cause)) if cause.is_undecided() => {
                CommandError::undecided(self.lang, &cause, stop, self.limits, unit).into()
            }
            CallError::Command(CommandError::Library(cause)) => {
                CommandError::input(self.lang, &cause, "").into()
            }
            other => other,
        }
    }

    /// Fails on Ctrl-C, or once the time is up. Loops that no [`Budget`] watches call this.
    pub(crate) fn check(self) -> Result<()> {
        Python::attach(|python| python.check_signals())?;
        match self.limits.seconds {
            Some(limit) if self.started.elapsed().as_secs_f64() > limit => {
                Err(CommandError::Undecided(say!(self.lang, "undecided-time", limit = limit))
                    .into())
            }
            _ => Ok(()),
        }
    }
}

/// Hands the items of a long answer to a Python function in batches, so that the answer is never held twice.
pub(crate) struct Batches<'a, T> {
    call: Call,
    receiver: &'a Py<PyAny>,
    items: Vec<T>,
    length: usize,
}

impl<'a, T: for<'py> IntoPyObject<'py>> Batches<'a, T> {
    /// Each item has so many numbers.
    pub(crate) fn new(call: Call, receiver: &'a Py<PyAny>, numbers: usize) -> Self {
        Self { call, receiver, items: Vec::new(), length: BATCH.div_ceil(numbers.max(1)) }
    }

    pub(crate) fn push(&mut self, item: T) -> Result<()> {
        self.items.push(item);
        if self.items.len() < self.length {
            return Ok(());
        }
        self.call.check()?;
        self.flush()
    }

    pub(crate) fn flush(&mut self) -> Result<()> {
        let items = std::mem::take(&mut self.items);
        Ok(Python::attach(|python| self.receiver.call1(python, (items,)).map(drop))?)
    }
}
