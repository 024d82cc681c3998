//! A scan's count, sum, product, least and greatest.

use std::io::Write;

use bachet::Nat;
use bachet_pages::lang::{Lang, say};
use bachet_pages::text::scan;
use bachet_study::{Engine, Measure, Selected, TotalError};

use super::listing::Form;
use super::question::Question;
use crate::commands::context::warn;
use crate::error::{CommandError, Result};
use crate::terminal::Output;

pub(super) fn print(
    engine: &mut Engine<'_, '_>,
    Question { starts, selection, totals }: &mut Question,
    is_counted: bool,
    form: Form,
    lang: Lang,
    output: &mut Output,
) -> Result<Selected> {
    let is_cut = selection.first.is_some() || selection.last.is_some();
    let selected = if totals.is_empty() && !is_cut {
        Selected { count: engine.count(starts, selection)?, greatest: None }
    } else {
        engine.select(starts, selection, |_, heaps| {
            totals.iter_mut().try_for_each(|total| {
                total.add(heaps).map_err(|error| worded(lang, total.measure, error))
            })
        })?
    };
    if is_counted && !is_cut && engine.includes_ended(starts, selection)? {
        warn(&say!(lang, "note-counts-ended"));
    }

    let count = is_counted.then(|| ("count", Some(selected.count.to_string())));
    let measured = totals.iter().map(|total| (total.measure.name(), total.value()));
    let (names, values): (Vec<_>, Vec<_>) = count.into_iter().chain(measured).unzip();
    if values.contains(&None) {
        warn(&say!(lang, "note-no-extreme"));
    }
    if form.json {
        let fields = names.into_iter().map(str::to_owned).zip(values.into_iter().map(Into::into));
        output.json(&fields.collect::<serde_json::Map<_, _>>())?;
    } else if form.csv {
        let cells: Vec<_> = values.into_iter().map(Option::unwrap_or_default).collect();
        writeln!(output, "{}\n{}", names.join(","), cells.join(","))?;
    } else {
        for value in values.into_iter().flatten() {
            writeln!(output, "{value}")?;
        }
    }
    Ok(selected)
}

/// The start that gave `--max`.
pub(super) fn start_of_max(question: &Question) -> Option<&Vec<Nat>> {
    question.totals.iter().find(|total| total.measure == Measure::Max)?.extreme.as_ref()
}

fn worded(lang: Lang, measure: Measure, error: TotalError) -> CommandError {
    let error = match error {
        TotalError::Library(cause) => return cause.into(),
        TotalError::NotWhole(heaps) => CommandError::BadInput(say!(
            lang,
            "error-fraction-at",
            start = scan::line(lang, &heaps)
        )),
        TotalError::TooLong => CommandError::Undecided(say!(lang, "undecided-long-product")),
    };
    error.at(|| format!("--{}", measure.name()))
}
