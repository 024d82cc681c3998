//! The process's own streams, clock and signals.

pub(crate) mod desktop;
mod digits;
pub(crate) mod locale;
mod output;
mod prompt;
pub(crate) mod signals;
pub(crate) mod watchdog;
mod work;

pub(crate) use output::Output;
pub(crate) use prompt::{Prompt, Reply};
pub(crate) use work::Work;
