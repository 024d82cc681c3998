//! `scan`: who wins from each of many starts, and how soon.

mod listing;
pub(super) mod overview;
mod question;
mod totals;

use std::path::PathBuf;

use bachet_pages::lang::say;
use bachet_study::Engine;
pub(super) use listing::{Form, list};
use question::Question;

use super::context::{Context, leaked_solver, warn};
use super::game_args::RuleFlags;
use super::picture;
use crate::error::{CommandError, Result};

const MEASURES: [&str; 5] = ["count", "sum", "product", "min", "max"];

#[derive(clap::Args)]
pub(super) struct Args {
    game: String,
    #[arg(value_name = "HEAP", allow_negative_numbers = true)]
    heaps: Vec<String>,
    #[command(flatten)]
    rules: RuleFlags,
    #[arg(long, value_name = "CLASS")]
    r#where: Option<String>,
    #[arg(long, value_name = "CONDITION", allow_hyphen_values = true)]
    r#if: Option<String>,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    first: Option<String>,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    last: Option<String>,
    #[arg(long)]
    count: bool,
    #[arg(long, value_name = "EXPRESSION", allow_hyphen_values = true)]
    sum: Option<String>,
    #[arg(long, value_name = "EXPRESSION", allow_hyphen_values = true)]
    product: Option<String>,
    #[arg(long, value_name = "EXPRESSION", allow_hyphen_values = true)]
    min: Option<String>,
    #[arg(long, value_name = "EXPRESSION", allow_hyphen_values = true)]
    max: Option<String>,
    #[arg(long)]
    unordered: bool,
    #[arg(long, conflicts_with_all = MEASURES)]
    explain: bool,
    #[arg(long, conflicts_with_all = MEASURES, conflicts_with_all = ["explain", "json"])]
    dot: bool,
    #[arg(long, value_name = "csv|winner", ignore_case = true, conflicts_with_all = ["explain", "dot", "json"])]
    format: Option<Format>,
    #[arg(long, value_name = "FILE.svg")]
    plot: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    Csv,
    Winner,
}

pub(super) fn run(context: &mut Context, args: &Args) -> Result {
    let mut question = question::read(context, args)?;
    let solver = leaked_solver(&question.starts.rules);
    let form = Form {
        json: context.json,
        csv: args.format == Some(Format::Csv),
        winner: args.format == Some(Format::Winner),
        explain: args.explain,
        dot: args.dot,
        bare: args.r#where.is_some(),
    };
    let is_total = args.count || !question.totals.is_empty();
    if is_total && form.winner {
        return Err(CommandError::conflict(
            context.lang,
            "--format winner",
            "--count, --sum, --product, --min, --max",
        ));
    }
    let narrows = [&args.r#if, &args.first, &args.last].into_iter().any(Option::is_some);
    let is_overview = !is_total && !narrows && form == Form::default();

    if let Some(file) = &args.plot {
        overview::plot(context, solver, &question.starts, file)?;
        if is_overview && picture::stands_alone(context, file)? {
            return Ok(());
        }
    }
    if is_overview {
        return overview::groups(context, solver, question.starts);
    }

    let lang = context.lang;
    let given_ends: Vec<_> = question.starts.ranges.iter().map(|(_, last)| last.clone()).collect();
    if !question.selection.close(&mut question.starts)? {
        return Err(CommandError::Undecided(say!(lang, "undecided-open-range")));
    }
    context.work("heaps", |budget, output| {
        let engine = &mut Engine { solver, budget };
        let found = if is_total {
            totals::print(engine, &mut question, args.count, form, lang, output)?
        } else {
            list(engine, &question.starts, &mut question.selection, form, lang, output)?
        };
        if found.count.is_zero() && is_over_at_first(engine, &question)? {
            warn(&say!(lang, "note-over"));
        }

        let last = found.greatest.as_ref().filter(|_| args.last.is_some());
        let mut greatest = last.into_iter().chain(totals::start_of_max(&question));
        let is_on_edge = |heaps: &Vec<_>| {
            question.starts.varying.iter().any(|&heap| {
                let (first, _) = &question.starts.ranges[heap];
                given_ends[heap].as_ref().is_some_and(|end| end != first && *end == heaps[heap])
            })
        };
        if greatest.any(is_on_edge) {
            warn(&say!(lang, "note-edge"));
        }
        Ok(())
    })
}

/// Whether the user's own game is over at its very first start, which would explain an empty answer.
fn is_over_at_first(
    engine: &mut Engine<'_, '_>,
    Question { starts, .. }: &Question,
) -> Result<bool> {
    let Some(first) = starts.scan.clone().next(engine.solver, engine.budget)? else {
        return Ok(false);
    };
    Ok(starts.shape.is_labelled() && starts.position(&first)?.is_over())
}
