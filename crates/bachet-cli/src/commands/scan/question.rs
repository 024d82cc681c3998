//! From the words of a `scan` to what it asks.

use bachet::Formula;
use bachet_pages::text::scan;
use bachet_study::{Kind, Measure, Selection, Starts, Total};

use super::Args;
use crate::arguments;
use crate::commands::context::{Context, warn};
use crate::error::{CommandError, Result};

pub(super) struct Question {
    pub(super) starts: Starts,
    pub(super) selection: Selection,
    pub(super) totals: Vec<Total>,
}

pub(super) fn read(context: &Context, args: &Args) -> Result<Question> {
    let rules = args.rules.rules(context, &args.game)?;
    let mut starts = arguments::starts(context.lang, &rules, &args.heaps)?;
    if args.unordered {
        starts.keep_unordered();
    }

    let heaps = starts.ranges.len();
    let number = |flag, text: &Option<String>| {
        text.as_deref().map(|text| context.number(flag, text)).transpose()
    };
    let condition = args.r#if.as_deref().map(|text| {
        Formula::condition(&rules, heaps, text)
            .map_err(|cause| context.input_error(&cause, text).at(|| "--if".to_owned()))
    });
    let selection = Selection {
        kind: args.r#where.as_deref().map_or(Ok(Kind::EVERY), |text| kind(context, text))?,
        condition: condition.transpose()?,
        first: number("--first", &args.first)?,
        last: number("--last", &args.last)?,
    };

    let mut totals = Vec::new();
    for (measure, text) in [
        (Measure::Sum, &args.sum),
        (Measure::Product, &args.product),
        (Measure::Min, &args.min),
        (Measure::Max, &args.max),
    ] {
        let Some(text) = text else { continue };
        let formula = Formula::number(&rules, heaps, text).map_err(|cause| {
            context.input_error(&cause, text).at(|| format!("--{}", measure.name()))
        })?;
        totals.push(Total::new(measure, formula));
    }
    Ok(Question { starts, selection, totals })
}

fn kind(context: &Context, text: &str) -> Result<Kind> {
    let lang = context.lang;
    let kind = Kind::parse(text).map_err(|error| {
        CommandError::BadInput(format!("--where: {}", scan::kind_error(lang, &error)))
    })?;
    scan::class_notes(lang, text).iter().for_each(|note| warn(note));
    Ok(kind)
}
