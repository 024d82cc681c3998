//! `period`: proves the period of one game, or sweeps many on every core.

mod games;
mod sweep;

use std::io::Write;
use std::path::PathBuf;

use bachet::{Budget, Convention, Nat, Rules, Solver};
use bachet_pages::lang::say;
use bachet_pages::text::period;
use bachet_study::periods::Finding;
use bachet_study::{Engine, json};
use games::Games;

use super::checkpoint;
use super::context::Context;
use crate::error::{CommandError, Result};

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(value_name = "GAME", required_unless_present = "input")]
    games: Vec<String>,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub(super) to: Option<String>,
    #[arg(long)]
    outcomes: bool,
    #[arg(long)]
    exceptions: bool,
    #[arg(long)]
    misere: bool,
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    #[arg(long, value_name = "I/N")]
    shard: Option<String>,
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
}

/// What is asked of each game.
struct Question {
    /// The last heap to look at, if the search has an end.
    last: Option<Nat>,
    /// Whether the period is that of wins and losses, and not of nim-values.
    outcomes: bool,
    /// Whether the heaps that break the period are wanted.
    exceptions: bool,
}

pub(super) fn run(context: &mut Context, args: &Args) -> Result {
    let last = args.to.as_deref().map(|text| context.number("--to", text)).transpose()?;
    let question = Question { last, outcomes: args.outcomes, exceptions: args.exceptions };
    let convention = if args.misere { Convention::Misere } else { Convention::Normal };
    let games = Games::read(context, args, convention)?;
    let mut first = games.iter().take(2);
    match (first.next(), first.next(), &args.checkpoint) {
        (Some(rules), None, file) => {
            let solver = &mut Solver::new(&rules);
            let found = checkpoint::ask(
                context,
                solver,
                file.as_deref(),
                question.unit(),
                |solver, budget| question.search(solver, budget),
            )?;
            let found = context
                .work(question.unit(), |budget, _| Ok(question.complete(found, solver, budget)?))?;
            question.print(context, &rules, found)
        }
        (_, Some(_), Some(_)) => {
            Err(CommandError::BadInput(say!(context.lang, "error-one-checkpoint")))
        }
        _ => question.sweep(context, &games),
    }
}

impl Question {
    fn search(&self, solver: &mut Solver, budget: &mut Budget<'_>) -> bachet::Result<Finding> {
        let last = self.last.as_ref();
        let period = if self.outcomes {
            solver.outcome_period(last, budget)
        } else {
            solver.period(last, budget)
        };
        if let Some(period) = period? {
            return Ok(Finding::Proved(period, None));
        }
        let last = self.last.clone().unwrap_or(Nat::ZERO);
        let space = if self.outcomes { None } else { solver.sparse_space(&last, budget)? };
        Ok(Finding::NotFound(last, space))
    }

    /// Adds a period's exceptions, if they are wanted.
    fn complete(
        &self,
        found: Finding,
        solver: &mut Solver,
        budget: &mut Budget<'_>,
    ) -> bachet::Result<Finding> {
        match found {
            Finding::Proved(period, _) if self.exceptions => {
                let exceptions = Engine { solver, budget }.exceptions(&period, self.outcomes)?;
                Ok(Finding::Proved(period, Some(exceptions)))
            }
            found => Ok(found),
        }
    }

    fn unit(&self) -> &'static str {
        if self.last.is_some() { "heaps" } else { "open" }
    }

    fn print(&self, context: &mut Context, rules: &Rules, finding: Finding) -> Result {
        if context.json {
            context.output.json(&json::period(rules, self.outcomes, &finding))?;
        } else {
            context.output.text(&period::line(context.lang, rules, self.outcomes, &finding))?;
        }
        Ok(context.output.flush()?)
    }
}
