//! `worksheet`: variants of a task, with their key.

use std::io::Write;

use bachet_pages::lang::say;
use bachet_pages::text::worksheet as words;
use bachet_pages::worksheet_file;
use bachet_study::worksheet::{
    GENERATOR, LARGEST_CHOSEN_SEED, Level, MOST_VARIANTS, Order, Part, Series, TaskKind, Worksheet,
};

use super::choices::one_of;
use super::class_list;
use super::context::{Context, warn};
use crate::error::{CommandError, Result};

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(value_name = "KIND", ignore_case = true, value_parser = one_of::<TaskKind>())]
    kind: TaskKind,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    variants: Option<String>,
    #[arg(long, value_name = "1..4", allow_negative_numbers = true)]
    level: Option<String>,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<String>,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    generator: Option<String>,
    #[arg(long, conflicts_with = "json")]
    solutions: bool,
    #[arg(long, value_name = "tasks|key", ignore_case = true, conflicts_with = "json")]
    #[arg(value_parser = one_of::<Part>())]
    only: Option<Part>,
    #[arg(long, value_name = "text|html|gift", ignore_case = true, conflicts_with = "json")]
    format: Option<Format>,
    #[command(flatten)]
    list: class_list::Args,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    Text,
    Html,
    Gift,
}

pub(super) fn run(context: &mut Context, args: &Args) -> Result {
    let lang = context.lang;
    let order = order(context, args)?;
    context.watcher().start_clock();
    let sheet = context.work("heaps", |budget, _| Ok(Worksheet::new(order, budget)?))?;

    match args.format {
        _ if context.json => {
            for entry in &sheet.entries {
                context.output.json(&words::json(lang, sheet.order.series, entry))?;
            }
        }
        Some(Format::Html) => write!(context.output, "{}", worksheet_file(lang, &sheet))?,
        Some(Format::Gift) => write!(context.output, "{}", words::gift(lang, &sheet))?,
        Some(Format::Text) | None => {
            context.print(|page, lang| words::write(page, lang, &sheet))?
        }
    }
    // The key names the seed. Without the key, nothing could make it later.
    if args.seed.is_none() && !sheet.order.has(Part::Key) {
        warn(&say!(lang, "sheet-seed-was", seed = sheet.order.series.seed));
    }
    Ok(())
}

fn order(context: &Context, args: &Args) -> Result<Order> {
    let lang = context.lang;
    if args.only.is_some() && args.format == Some(Format::Gift) {
        return Err(CommandError::conflict(lang, "--only", "--format gift"));
    }
    let count = |text: &str| -> Result<usize> {
        let count = context.number("--variants", text)?.to_u64();
        Ok(count.and_then(|count| count.try_into().ok()).unwrap_or(usize::MAX))
    };
    let order = Order {
        series: series(context, args)?,
        variants: args.variants.as_deref().map(count).transpose()?,
        names: args.list.read(context)?.map(|roster| roster.names).unwrap_or_default(),
        has_solutions: args.solutions,
        only: args.only,
    };
    let place = || if args.variants.is_some() { "--variants" } else { "--names" }.to_owned();
    order
        .check(MOST_VARIANTS)
        .map_err(|error| CommandError::BadInput(words::count_error(lang, error)).at(place))?;
    Ok(order)
}

fn series(context: &Context, args: &Args) -> Result<Series> {
    let bad_flag = |flag, id, text| CommandError::bad_flag(context.lang, flag, id, text);
    if let Some(text) = args.generator.as_deref().filter(|text| text.parse() != Ok(GENERATOR)) {
        return Err(bad_flag("--generator", "sheet-bad-generator", text));
    }
    let level = match args.level.as_deref() {
        Some(text) => {
            Level::parse(text).ok_or_else(|| bad_flag("--level", "sheet-bad-level", text))?
        }
        None => Level::FIRST,
    };
    let seed = match args.seed.as_deref() {
        Some(text) => context
            .number("--seed", text)?
            .to_u64()
            .ok_or_else(|| bad_flag("--seed", "sheet-bad-seed", text))?,
        None => fastrand::u64(1..=LARGEST_CHOSEN_SEED),
    };
    Ok(Series { kind: args.kind, level, seed })
}
