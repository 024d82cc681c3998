//! `values`: the nim-values of single heaps, or which of them are lost.

use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::path::PathBuf;

use bachet::{Budget, ErrorKind, Nat, NimValue, Rules, Solver, Summary};
use bachet_pages::lang::say;
use bachet_pages::svg::plot::Plot;
use bachet_pages::text::period;
use bachet_study::{Engine, json};

use super::context::{Context, leaked_solver};
use super::game_args::RuleFlags;
use super::{checkpoint, picture};
use crate::error::{CommandError, Result};
use crate::terminal::Output;

/// The most heaps in a plot, which has to look at every one.
const MOST_PLOTTED: u64 = 10_000_000_000;

#[derive(clap::Args)]
pub(super) struct Args {
    game: String,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    to: Option<String>,
    #[arg(long, value_name = "M", default_value = "0", allow_negative_numbers = true)]
    from: String,
    #[command(flatten)]
    rules: RuleFlags,
    #[arg(long)]
    losing: bool,
    #[arg(long)]
    count: bool,
    #[arg(long, value_name = "b-file|csv", ignore_case = true)]
    format: Option<Format>,
    #[arg(long, conflicts_with_all = ["losing", "count", "format"])]
    summary: bool,
    #[arg(long, conflicts_with_all = ["losing", "count", "summary"])]
    records: bool,
    #[arg(long, conflicts_with_all = ["losing", "count", "summary", "records", "checkpoint"])]
    genus: bool,
    #[arg(long, value_name = "FILE.svg")]
    plot: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    BFile,
    Csv,
    #[value(skip)]
    Json,
}

pub(super) fn run(context: &mut Context, args: &Args) -> Result {
    let lang = context.lang;
    let rules = args.rules.rules(context, &args.game)?;
    let from = context.number("--from", &args.from)?;
    let to = match (&args.to, rules.target()) {
        (Some(text), _) => context.number("--to", text)?,
        (None, Some(target)) => target.clone(),
        (None, None) => {
            return Err(CommandError::BadInput(say!(lang, "usage-missing", argument = "--to <N>")));
        }
    };
    let format = match (args.format, context.json) {
        (Some(_), true) => {
            return Err(CommandError::conflict(lang, "--format", "--json"));
        }
        (None, true) => Format::Json,
        (format, false) => format.unwrap_or(Format::BFile),
    };

    answer(context, args, &rules, from..=to, format).map_err(|error| match error {
        CommandError::Library(cause) => range_error(context, &cause),
        other => other,
    })
}

/// The library's error, under the flag that caused it.
fn range_error(context: &Context, cause: &bachet::Error) -> CommandError {
    match cause.kind() {
        ErrorKind::BackwardRange => context.input_error(cause, "").at(|| "--from, --to".to_owned()),
        ErrorKind::PastTarget { .. } => context.input_error(cause, "").at(|| "--to".to_owned()),
        ErrorKind::TooFewHeaps { .. } => {
            CommandError::BadInput(say!(context.lang, "error-no-single-heaps"))
        }
        _ => context.input_error(cause, ""),
    }
}

fn answer(
    context: &mut Context,
    args: &Args,
    rules: &Rules,
    heaps: RangeInclusive<Nat>,
    format: Format,
) -> Result {
    let solver = leaked_solver(rules);
    let lost_only = args.losing || args.count;
    if let Some(file) = args.checkpoint.as_deref() {
        // All the work is done first, so that a run that is resumed prints what a whole one would.
        let farthest = if rules.target().is_some() { heaps.start() } else { heaps.end() };
        checkpoint::ask(context, solver, Some(file), "heaps", |solver, budget| {
            if lost_only && args.plot.is_none() {
                return solver.count_losing(heaps.clone(), budget).map(drop);
            }
            solver.values(heaps.clone(), budget).map(drop)?;
            // Where the values do not fit in memory, they must be counted as they come.
            if args.summary || args.records || lost_only {
                solver.records(heaps.clone(), budget).map(drop)?;
            }
            if args.summary {
                solver.sparse_space(heaps.end(), budget)?;
            }
            solver
                .values(farthest.clone()..=farthest.clone(), budget)?
                .try_for_each(|value| value.map(drop))
        })?;
    }

    if let Some(file) = &args.plot {
        picture::draw(context, file, |context| plot(context, solver, rules, &heaps))?;
        let is_plain = !(lost_only || args.summary || args.records || args.genus);
        if is_plain && picture::stands_alone(context, file)? {
            return Ok(());
        }
    }
    if !args.summary {
        return list(context, solver, args, heaps, format);
    }

    let (summary, space) = context.work("heaps", |budget, _| {
        Ok((solver.summary(heaps.clone(), budget)?, solver.sparse_space(heaps.end(), budget)?))
    })?;
    let space = space.as_ref();
    let ends = [heaps.start(), heaps.end()];
    if context.json {
        return Ok(context.output.json(&json::Summary::new(rules, ends, &summary, space))?);
    }
    context.print(|page, lang| period::write_summary(page, lang, rules, ends, &summary, space))?;
    Ok(list_counts(context, &summary)?)
}

/// A summary's table, which may have millions of rows.
fn list_counts(context: &mut Context, summary: &Summary) -> io::Result<()> {
    let table = period::CountTable::new(context.lang, summary);
    let output = &mut context.output;
    output.text(&table.heading())?;
    for (value, count) in (0_u64..).zip(summary.counts()).filter(|(_, count)| !count.is_zero()) {
        let value = Nat::from(value);
        let [before, between] = table.padding(&value, count);
        output.write_all(before.as_bytes())?;
        output.number(&value, b' ')?;
        output.write_all(between.as_bytes())?;
        output.number(count, b'\n')?;
    }
    Ok(())
}

fn plot(
    context: &mut Context,
    solver: &mut Solver,
    rules: &Rules,
    heaps: &RangeInclusive<Nat>,
) -> Result<String> {
    let lang = context.lang;
    let plot = context.work("heaps", |budget, _| {
        Ok(Plot::of(&mut Engine { solver, budget }, heaps, MOST_PLOTTED)?)
    })?;
    let plot =
        plot.ok_or_else(|| CommandError::BadInput(say!(lang, "error-plot", most = MOST_PLOTTED)))?;
    Ok(plot.svg(lang, rules))
}

fn list(
    context: &mut Context,
    solver: &mut Solver,
    args: &Args,
    heaps: RangeInclusive<Nat>,
    format: Format,
) -> Result {
    context.work("heaps", |budget, output| {
        if args.count {
            let count = solver.count_losing(heaps, budget)?;
            header(output, format, &["count"])?;
            return Ok(row(output, format, [("count", &count)])?);
        }
        if args.losing {
            let mut heaps = solver.losing(heaps, budget)?;
            header(output, format, &["heap"])?;
            return heaps.try_for_each(|heap| Ok(row(output, format, [("heap", &heap?)])?));
        }
        if args.genus {
            return list_genera(solver, budget, output, heaps, format);
        }
        if args.records {
            return list_values(output, format, solver.records(heaps, budget)?);
        }
        list_values(output, format, solver.values(heaps, budget)?)
    })
}

fn list_values(
    output: &mut Output,
    format: Format,
    mut values: impl Iterator<Item = bachet::Result<(Nat, NimValue)>>,
) -> Result {
    header(output, format, &["heap", "value"])?;
    values.try_for_each(|pair| {
        let (heap, value) = pair?;
        Ok(row(output, format, [("heap", &heap), ("value", value.as_nat())])?)
    })
}

fn list_genera(
    solver: &mut Solver,
    budget: &mut Budget<'_>,
    output: &mut Output,
    heaps: RangeInclusive<Nat>,
    format: Format,
) -> Result {
    if heaps.is_empty() {
        return Err(bachet::Error::from(ErrorKind::BackwardRange).into());
    }
    let mut heap = heaps.start().clone();
    while heap <= *heaps.end() {
        let genus = solver.genus(&heap, budget)?;
        if heap == *heaps.start() {
            header(output, format, &["heap", "genus"])?;
        }
        match format {
            Format::Json => writeln!(output, r#"{{"heap":"{heap}","genus":"{genus}"}}"#)?,
            Format::Csv => writeln!(output, "{heap},{genus}")?,
            Format::BFile => writeln!(output, "{heap} {genus}")?,
        }
        heap = &heap + &Nat::ONE;
    }
    Ok(())
}

/// Prints the columns' names, if the format has them.
fn header(output: &mut Output, format: Format, names: &[&str]) -> io::Result<()> {
    if format == Format::Csv { writeln!(output, "{}", names.join(",")) } else { Ok(()) }
}

/// Prints one line of a listing. Each cell is a column's name and its number.
#[inline]
fn row<const N: usize>(
    output: &mut Output,
    format: Format,
    cells: [(&str, &Nat); N],
) -> io::Result<()> {
    for (column, (name, number)) in cells.into_iter().enumerate() {
        let is_last = column + 1 == N;
        match format {
            Format::Json => {
                write!(output, "{}\"{name}\":\"", if column == 0 { '{' } else { ',' })?;
                output.number(number, b'"')?;
                output.write_all(if is_last { b"}\n" } else { b"" })?;
            }
            _ if is_last => output.number(number, b'\n')?,
            Format::Csv => output.number(number, b',')?,
            Format::BFile => output.number(number, b' ')?,
        }
    }
    Ok(())
}
