//! The `bachet` command, which is both a program and a part of the Python package.
//!
//! Its API is for Bachet's own crates, and may change in any release.

pub mod arguments;
mod commands;
mod error;
mod files;
mod limits;
mod terminal;

pub use commands::run;
pub use error::CommandError;
pub use limits::{Limits, Stop};
pub use terminal::locale::user_lang;
