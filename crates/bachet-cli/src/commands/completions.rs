//! `completions`: a script that teaches a shell the verbs, the flags and the games.

use std::io::Write;

use bachet::NamedGame;
use clap::builder::PossibleValuesParser;
use clap_complete::Shell;

use super::context::Context;
use super::help;
use crate::error::Result;

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(ignore_case = true)]
    shell: Shell,
}

pub(super) fn run(context: &mut Context, args: &Args) -> Result {
    let games = || PossibleValuesParser::new(NamedGame::all().map(NamedGame::example));
    let mut command = help::command(context.lang).mut_subcommands(|verb| {
        verb.mut_args(|arg| if arg.get_id() == "game" { arg.value_parser(games()) } else { arg })
    });
    // The generator panics if a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "bachet", &mut script);
    Ok(context.output.write_all(&script)?)
}
