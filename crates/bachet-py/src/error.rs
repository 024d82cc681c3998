//! Why a call fails, and the exception that it then raises.

use anstream::adapter::strip_str;
use bachet_cli::CommandError;
use pyo3::exceptions::{PyException, PyOSError, PyRuntimeError, PyValueError};
use pyo3::prelude::*;

pyo3::create_exception!(
    bachet,
    Undecided,
    PyException,
    "A limit was reached before the answer was known. The message says which, and how far the work got."
);

pub(crate) type Result<T, E = CallError> = std::result::Result<T, E>;

pub(crate) enum CallError {
    /// What would end the command.
    Command(CommandError),
    /// An exception that was raised in Python, such as `KeyboardInterrupt`.
    Python(PyErr),
}

impl From<CommandError> for CallError {
    fn from(error: CommandError) -> Self {
        Self::Command(error)
    }
}

impl From<bachet::Error> for CallError {
    fn from(cause: bachet::Error) -> Self {
        Self::Command(cause.into())
    }
}

impl From<PyErr> for CallError {
    fn from(error: PyErr) -> Self {
        Self::Python(error)
    }
}

impl From<CallError> for PyErr {
    fn from(error: CallError) -> Self {
        match error {
            CallError::Python(error) => error,
            CallError::Command(CommandError::BadInput(text)) => PyValueError::new_err(plain(&text)),
            CallError::Command(CommandError::System(text)) => PyOSError::new_err(plain(&text)),
            CallError::Command(CommandError::Undecided(text)) => {
                Undecided::new_err(with_keywords(&text))
            }
            // A call words each of the library's errors, and has no output or signals of its own.
            CallError::Command(other) => PyRuntimeError::new_err(format!("{other:?}")),
        }
    }
}

/// The text without the terminal's colours.
pub(crate) fn plain(text: &str) -> String {
    strip_str(text).to_string()
}

/// The plain text, with Python's keywords where it advises a flag.
pub(crate) fn with_keywords(text: &str) -> String {
    let mut text = plain(text);
    for flag in ["--time-limit", "--memory-limit", "--first", "--where", "--max-moves"] {
        let keyword = flag[2..].replace('-', "_");
        while let Some((before, after)) = text.split_once(flag) {
            // A word in capitals stands for the flag's value.
            text = match after.strip_prefix(' ') {
                Some(value) if value.starts_with(char::is_uppercase) => {
                    format!("{before}{keyword}={value}")
                }
                _ => format!("{before}{keyword}{after}"),
            };
        }
    }
    text
}
