//! What every verb is given: the common flags, the output and the limits.

use std::io::{self, Write};

use bachet::{Budget, Error, Nat, Rules, Solver};
use bachet_pages::lang::{Lang, say};
use bachet_pages::text::{TextPage, error};
use encoding_rs::Encoding;

use super::choices::one_of;
use crate::arguments;
use crate::error::{CommandError, Result};
use crate::limits::{Limits, Stop};
use crate::terminal::watchdog::Overrun;
use crate::terminal::{Output, Work, signals, watchdog};

const DEFAULT_TIME_LIMIT_SECONDS: f64 = 60.0;

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Args {
    #[arg(long, global = true)]
    json: bool,
    #[arg(long, global = true, value_name = "en|ru", ignore_case = true, overrides_with = "lang")]
    #[arg(value_parser = one_of::<Lang>())]
    lang: Option<Lang>,
    #[arg(long, global = true, value_name = "SECONDS", allow_negative_numbers = true)]
    time_limit: Option<String>,
    #[arg(long, global = true, value_name = "SIZE", allow_negative_numbers = true)]
    memory_limit: Option<String>,
    #[arg(long, global = true, value_name = "N", allow_negative_numbers = true)]
    threads: Option<String>,
    #[arg(long, global = true, value_name = "NAME")]
    encoding: Option<String>,
}

/// The seconds of `--time-limit`. Zero means no limit.
fn parse_time_limit(lang: Lang, text: &str) -> Result<Option<f64>> {
    match text.trim().parse::<f64>() {
        Ok(seconds) if seconds > 0.0 => Ok(Some(seconds)),
        Ok(0.0) => Ok(None),
        _ => Err(CommandError::bad_flag(lang, "--time-limit", "error-seconds", text)),
    }
}

fn parse_encoding(lang: Lang, name: &str) -> Result<&'static Encoding> {
    Encoding::for_label_no_replacement(name.as_bytes())
        .ok_or_else(|| CommandError::bad_flag(lang, "--encoding", "error-encoding", name))
}

/// A solver that is never dropped. Freeing millions of positions one by one takes seconds, and exiting does not.
pub(super) fn leaked_solver(rules: &Rules) -> &'static mut Solver {
    Box::leak(Box::new(Solver::new(rules)))
}

/// Writes a line on standard error. A warning that cannot be written changes no answer.
pub(super) fn warn(text: &str) {
    let _ = writeln!(io::stderr(), "{text}");
}

pub(super) struct Context {
    pub(super) lang: Lang,
    pub(super) json: bool,
    /// The encoding of the files to be read, if the user has named it.
    pub(super) encoding: Option<&'static Encoding>,
    pub(super) output: Output,
    work: Work,
}

impl Context {
    pub(super) fn new(lang: Lang, args: &Args, timed_by_default: bool) -> Result<Self> {
        let seconds = match &args.time_limit {
            Some(text) => parse_time_limit(lang, text)?,
            None => timed_by_default.then_some(DEFAULT_TIME_LIMIT_SECONDS),
        };
        let bytes = match &args.memory_limit {
            Some(text) => arguments::memory_limit(lang, "--memory-limit", text)?,
            None => Limits::DEFAULT_BYTES,
        };
        let encoding =
            args.encoding.as_deref().map(|name| parse_encoding(lang, name)).transpose()?;
        signals::catch_interrupt();
        let threads = args
            .threads
            .as_deref()
            .map(|text| arguments::threads(lang, "--threads", text))
            .transpose()?;

        let work = Work::new(Limits { bytes, seconds, threads });
        Ok(Self { lang, json: args.json, encoding, output: Output::new(work.clone()), work })
    }

    /// Holds the whole process to the limits, and has SIGTERM and SIGHUP stop the work as Ctrl-C does.
    pub(super) fn enforce_limits(&self) {
        signals::catch_termination();
        self.work.start_clock();
        let lang = self.lang;
        let limits = self.work.limits();
        watchdog::start(self.watcher(), move |overrun| {
            let error = match overrun {
                Overrun::Time => CommandError::Undecided(say!(
                    lang,
                    "undecided-time",
                    limit = limits.seconds.unwrap_or_default()
                )),
                Overrun::Memory => CommandError::Undecided(say!(
                    lang,
                    "undecided-overrun",
                    limit = error::size(lang, limits.bytes)
                )),
                Overrun::Signal => CommandError::Interrupted(None),
            };
            error.report(lang)
        });
    }

    /// How many threads to use: one a core, unless the user allows fewer.
    pub(super) fn threads(&self) -> usize {
        self.work.limits().threads()
    }

    /// A handle on the clock, the progress bar and the signals.
    pub(super) fn watcher(&self) -> Work {
        self.work.clone()
    }

    /// Leaves Ctrl-C to the verb's own handler. A second one still ends the process.
    pub(super) fn handle_interrupt(&self) {
        self.work.defer_interrupt();
    }

    /// The library's error about `text`, or about what was made of it, with the place underlined.
    pub(super) fn input_error(&self, cause: &Error, text: &str) -> CommandError {
        if cause.is_undecided() {
            return self.undecided(cause, None, "heaps");
        }
        CommandError::input(self.lang, cause, text)
    }

    /// The number that was given for `place`.
    pub(super) fn number(&self, place: &str, text: &str) -> Result<Nat> {
        arguments::number(self.lang, place, text)
    }

    /// Prints a page of text.
    pub(super) fn print(&mut self, write: impl FnOnce(&mut TextPage, Lang)) -> Result {
        Ok(self.output.page(|page| write(page, self.lang))?)
    }

    /// Runs one question within the limits. If it is stopped, `unit` (such as `heaps` or `turns`) is what
    /// the message counts to say how far it got.
    pub(super) fn work<T>(
        &mut self,
        unit: &str,
        question: impl FnOnce(&mut Budget<'_>, &mut Output) -> Result<T>,
    ) -> Result<T> {
        match self.work.run(|budget| question(budget, &mut self.output)) {
            (Err(CommandError::Library(cause)), stop) if cause.is_undecided() => {
                Err(self.undecided(&cause, stop, unit))
            }
            (_, Some(Stop::Interrupted)) => Err(CommandError::Interrupted(None)),
            (answer, _) => answer,
        }
    }

    /// The error for work that was stopped. In a sweep, its limit was its share of the memory.
    pub(super) fn undecided(&self, cause: &Error, stop: Option<Stop>, unit: &str) -> CommandError {
        let limits = Limits { bytes: self.work.memory_share(), ..self.work.limits() };
        CommandError::undecided(self.lang, cause, stop, limits, unit)
    }
}
