//! The ways in which a verb can fail, each with its message.

use std::io::{self, Write};

use bachet::{Error, ErrorKind};
use bachet_pages::lang::{Lang, say};
use bachet_pages::strings::sanitized;
use bachet_pages::text::{error, files};
use bachet_study::input::InputError;

use crate::limits::{Limits, Stop};
use crate::terminal::signals;

pub(crate) type Result<T = (), E = CommandError> = std::result::Result<T, E>;

/// Why a verb failed. The kind decides the heading and the exit status.
#[derive(Debug)]
pub enum CommandError {
    /// The answer could not be written.
    Output(io::Error),
    /// The system failed, as with a file that cannot be opened.
    System(String),
    BadInput(String),
    /// A limit was reached before the answer was known.
    Undecided(String),
    /// A signal stopped the work. The text says how far it had got.
    Interrupted(Option<String>),
    /// An error of the library's that has no message yet. The verb or its context gives it one.
    Library(Error),
}

impl From<io::Error> for CommandError {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl From<Error> for CommandError {
    fn from(error: Error) -> Self {
        Self::Library(error)
    }
}

impl CommandError {
    /// The message `id`, which quotes the `text` that was given for `flag`.
    pub fn bad_flag(lang: Lang, flag: &str, id: &str, text: &str) -> Self {
        Self::BadInput(format!("{flag}: {}", say!(lang, id, text = sanitized(text))))
    }

    /// An argument that is none of its `choices`.
    pub fn bad_choice(lang: Lang, argument: &str, value: &str, choices: &str) -> Self {
        Self::BadInput(say!(
            lang,
            "usage-bad-choice",
            argument = argument,
            value = sanitized(value),
            choices = choices
        ))
    }

    /// Two arguments that cannot be given together.
    pub fn conflict(lang: Lang, argument: &str, other: &str) -> Self {
        Self::BadInput(say!(lang, "usage-conflict", argument = argument, other = other))
    }

    /// The library's error about `text`, or about what was made of it, with the place underlined.
    pub fn input(lang: Lang, cause: &Error, text: &str) -> Self {
        if cause.is_undecided() {
            return Self::Undecided(error::cause(lang, cause, text));
        }
        let excerpt = error::Excerpt::new(cause, text).map(|excerpt| excerpt.underlined());
        Self::BadInput(error::cause(lang, cause, text) + &excerpt.unwrap_or_default())
    }

    /// The error for input that could not be read.
    pub(crate) fn unreadable(lang: Lang, error: &InputError) -> Self {
        let cause = files::cause(lang, error);
        if matches!(error, InputError::System(_)) {
            Self::System(cause)
        } else {
            Self::BadInput(cause)
        }
    }

    /// The error for work that was stopped: which limit it reached, and how many of `unit` it got through.
    pub fn undecided(
        lang: Lang,
        cause: &Error,
        stop: Option<Stop>,
        limits: Limits,
        unit: &str,
    ) -> Self {
        let reached = error::reached(lang, cause, unit);
        let seconds = limits.seconds.unwrap_or_default();
        let why = match (cause.kind(), stop) {
            (_, Some(Stop::Interrupted)) => return Self::Interrupted(reached),
            (ErrorKind::OutOfMemory { bytes: u64::MAX, .. }, _) => say!(lang, "undecided-vast"),
            (ErrorKind::OutOfMemory { bytes, .. }, _) if *bytes <= limits.bytes => {
                say!(lang, "undecided-system-memory", needed = error::size(lang, *bytes))
            }
            (ErrorKind::OutOfMemory { bytes, .. }, _) => {
                let needed = error::size(lang, *bytes);
                let limit = error::size(lang, limits.bytes);
                say!(lang, "undecided-memory", needed = needed, limit = limit)
            }
            (ErrorKind::Stopped { .. }, Some(Stop::TooLong(estimate))) => {
                let estimate = error::duration(lang, estimate);
                say!(lang, "undecided-too-long", estimate = estimate, limit = seconds)
            }
            (ErrorKind::Stopped { .. }, _) => say!(lang, "undecided-time", limit = seconds),
            _ => error::cause(lang, cause, ""),
        };

        let mut message = match reached {
            Some(reached) => format!("{reached}; {why}"),
            None => why,
        };
        if cause.suggests_endless_game() {
            message.push('\n');
            message += &say!(lang, "undecided-endless");
        }
        Self::Undecided(message)
    }

    /// Puts a place, such as a file's line, before the cause.
    pub fn at(self, place: impl FnOnce() -> String) -> Self {
        match self {
            Self::System(cause) => Self::System(format!("{}: {cause}", place())),
            Self::BadInput(cause) => Self::BadInput(format!("{}: {cause}", place())),
            Self::Undecided(cause) => Self::Undecided(format!("{}: {cause}", place())),
            other => other,
        }
    }

    /// Prints the error on standard error, and gives the exit status.
    pub(crate) fn report(self, lang: Lang) -> u8 {
        let (code, heading, message) = match self {
            Self::Output(error) if is_closed_pipe(&error) => return 0,
            Self::Output(cause) => (
                1,
                "error-heading",
                say!(lang, "error-output", cause = error::system(lang, &cause)),
            ),
            Self::System(message) => (1, "error-heading", message),
            Self::BadInput(message) => (2, "error-heading", message),
            Self::Library(cause) => (2, "error-heading", error::cause(lang, &cause, "")),
            Self::Undecided(message) => (3, "undecided-heading", message),
            Self::Interrupted(None) => return signals::exit_status(),
            Self::Interrupted(Some(message)) => {
                (signals::exit_status(), "undecided-interrupted", message)
            }
        };
        // There is nowhere left to report a failure to write this.
        let _ = writeln!(anstream::stderr(), "{} {message}", error::heading(lang, heading));
        code
    }
}

/// Whether the reader of the output has gone, as `head` does.
fn is_closed_pipe(error: &io::Error) -> bool {
    const WINDOWS_PIPE_NOT_CONNECTED: i32 = 233;
    error.kind() == io::ErrorKind::BrokenPipe
        || (cfg!(windows) && error.raw_os_error() == Some(WINDOWS_PIPE_NOT_CONNECTED))
}
