//! The `bachet` command.

use std::process::ExitCode;

fn main() -> ExitCode {
    bachet_cli::run(std::env::args_os().collect()).into()
}
