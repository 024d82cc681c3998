//! `quotient`: a game's misère quotient, as far as the limits allow.

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use bachet::{Budget, Convention, Solver};
use bachet_pages::lang::say;
use bachet_pages::text::quotient;
use bachet_study::json;

use super::context::Context;
use super::{checkpoint, game_args};
use crate::error::{CommandError, Result};

/// How long past the time limit, or a signal, a partial quotient may take to verify.
const LAST_VERIFICATION: Duration = Duration::from_millis(450);

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(value_name = "GAME")]
    game: String,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub(super) to: Option<String>,
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
    // This flag changes nothing, but those who have just used it with `solve` will type it.
    #[arg(long, hide = true)]
    misere: bool,
}

pub(super) fn run(context: &mut Context, args: &Args) -> Result {
    let last = args.to.as_deref().map(|text| context.number("--to", text)).transpose()?;
    let rules = game_args::game(context, &args.game)?.with_convention(Convention::Misere);
    let mut solver = Solver::new(&rules);
    let unit = if last.is_some() { "heaps" } else { "open" };
    let lang = context.lang;
    context.watcher().show_reached(move |heap| say!(lang, "quotient-progress", heap = heap));

    // A search that was stopped still prints what it has found, and then fails.
    let question =
        |solver: &mut Solver, budget: &mut Budget<'_>| solver.quotient(last.as_ref(), budget);
    let (found, result) =
        match checkpoint::ask(context, &mut solver, args.checkpoint.as_deref(), unit, question) {
            Ok(found) => (found, Ok(())),
            Err(stop @ (CommandError::Undecided(_) | CommandError::Interrupted(_))) => {
                match solver.quotient_so_far(&mut last_budget(context)) {
                    Ok(found) => (found, Err(stop)),
                    Err(_) => return Err(stop),
                }
            }
            Err(error) => return Err(error),
        };
    if context.json {
        context.output.json(&json::quotient(&rules, &found))?;
    } else {
        context.print(|page, lang| quotient::write(page, lang, &rules, &found))?;
    }
    result
}

/// The budget for verifying what was found, once the search has been stopped.
fn last_budget(context: &Context) -> Budget<'static> {
    let work = context.watcher();
    let started = Instant::now();
    Budget::new().with_memory_limit(work.limits().bytes).with_watcher(move |_| {
        let late = if work.is_interrupted() { started.elapsed() } else { work.overtime() };
        if late > LAST_VERIFICATION { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    })
}
