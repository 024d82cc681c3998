//! `bachet._native`, the compiled part of the Python package.
//!
//! It reads arguments as the command does, and answers in plain tuples. The public names, their defaults and their
//! documentation are in `python/bachet`.

mod call;
mod circle;
mod error;
mod exam;
mod game;
mod heaps;
mod numbers;
mod scan;
mod sequences;
mod solve;

use std::ffi::OsString;

use pyo3::prelude::*;

/// Runs the `bachet` command, and gives its exit status.
#[pyfunction]
fn run(python: Python<'_>, words: Vec<OsString>) -> u8 {
    python.detach(|| bachet_cli::run(words))
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{
        call::GivenLimits,
        circle::Circle,
        error::Undecided,
        exam::exam,
        game::Game,
        run,
        scan::{Wanted, class_name, outcome, scan},
        sequences::{period, plot, quotient, values},
        solve::{explain, solve},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
