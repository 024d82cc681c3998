//! Who wins from each of many starts, and how soon.

use std::ffi::CString;

use bachet::Formula;
use bachet_cli::{CommandError, arguments};
use bachet_pages::lang::{Lang, say};
use bachet_pages::text::scan as words;
use bachet_study::names::outcome_name;
use bachet_study::{Kind, Selection, Starts};
use pyo3::exceptions::PyUserWarning;
use pyo3::prelude::*;
use pyo3::types::PyRange;

use crate::call::{Batches, GivenLimits, text};
use crate::error::{CallError, Result};
use crate::game::{Game, MOST_HEAPS_READ};
use crate::numbers::{Decimal, Int, int_bytes, ints, optional};

/// Roughly the memory that Python's `Start` takes, besides its heaps.
const START_BYTES: u64 = 300;
/// How many frames up from here the user's call is, for a warning to name its line.
const CALLER: i32 = 3;

/// The keywords that say which starts are wanted: `where`, `condition`, `first` and `last`.
#[derive(FromPyObject)]
pub(crate) struct Wanted(Option<String>, Option<String>, Option<Decimal>, Option<Decimal>);

/// The fields of Python's `Start`.
#[derive(IntoPyObject)]
struct StartFields(Vec<Int>, &'static str, Option<String>, Option<u64>, Option<bool>);

/// Calls `receiver` with each batch of the wanted starts.
#[pyfunction]
pub(crate) fn scan(
    python: Python<'_>,
    game: &Game,
    heaps: &Bound<'_, PyAny>,
    wanted: Wanted,
    receiver: Py<PyAny>,
    limits: GivenLimits<'_>,
) -> Result<()> {
    let lang = game.lang;
    let call = game.call(limits)?;
    let mut ranges = Vec::new();
    for heap in heaps.try_iter()?.take(MOST_HEAPS_READ) {
        call.check()?;
        ranges.push(range_text(lang, &heap?)?);
    }
    let mut starts = arguments::starts(lang, &game.rules, &ranges)?;
    let mut selection = selection(python, lang, &starts, wanted)?;

    game.ask(python, call, "heaps", |engine| {
        if !selection.close(&mut starts)? {
            return Err(CommandError::Undecided(say!(lang, "undecided-open-range")).into());
        }
        let mut batches = Batches::new(call, &receiver, starts.ranges.len());
        let mut bytes = 0;
        engine.select(&starts, &mut selection, |engine, heaps| {
            bytes += START_BYTES + heaps.iter().map(int_bytes).sum::<u64>();
            engine.budget.hold(bytes)?;
            let (verdict, blunder) = engine.judge(&starts.position(heaps)?)?;
            let class = verdict.class().map(|class| class.to_string());
            let outcome = outcome_name(verdict.outcome());
            batches.push(StartFields(ints(heaps), outcome, class, verdict.plies(), blunder))
        })?;
        batches.flush()
    })
}

/// One heap's size or range, as the command would be given it.
fn range_text(lang: Lang, heap: &Bound<'_, PyAny>) -> Result<String> {
    if !heap.is_instance_of::<PyRange>() {
        return Ok(text(heap)?);
    }
    let refused = |id| CallError::from(CommandError::BadInput(say!(lang, id)));
    if heap.getattr("step")?.ne(1)? {
        return Err(refused("error-range-step"));
    }
    if !heap.is_truthy()? {
        return Err(refused("error-backward-range"));
    }
    Ok(format!("{}..{}", text(&heap.get_item(0)?)?, text(&heap.get_item(-1)?)?))
}

fn selection(python: Python<'_>, lang: Lang, starts: &Starts, wanted: Wanted) -> Result<Selection> {
    let Wanted(kind_text, condition, first, last) = wanted;
    let condition = condition.map(|text| {
        Formula::condition(&starts.rules, starts.ranges.len(), &text)
            .map_err(|cause| CommandError::input(lang, &cause, &text).at(|| "condition".to_owned()))
    });
    Ok(Selection {
        kind: kind_text.map_or(Ok(Kind::EVERY), |text| kind(python, lang, &text))?,
        condition: condition.transpose()?,
        first: optional(lang, "first", first)?,
        last: optional(lang, "last", last)?,
    })
}

fn kind(python: Python<'_>, lang: Lang, text: &str) -> Result<Kind> {
    let kind = Kind::parse(text).map_err(|error| {
        CommandError::BadInput(words::kind_error(lang, &error)).at(|| "where".to_owned())
    })?;
    for note in words::class_notes(lang, text) {
        let note = CString::new(note).unwrap_or_default();
        PyErr::warn(python, &python.get_type::<PyUserWarning>(), &note, CALLER)?;
    }
    Ok(kind)
}
