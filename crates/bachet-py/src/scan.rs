//! The starts of a kind, and who wins from each.

use bachet::Formula;
use bachet_cli::CommandError;
use bachet_cli::arguments::{self, heap_place};
use bachet_pages::lang::{Lang, say};
use bachet_pages::text::scan as words;
use bachet_study::names::outcome_name;
use bachet_study::{Kind, Selection, Starts};
use pyo3::prelude::*;
use pyo3::types::PyRange;

use crate::call::{Batches, GivenLimits};
use crate::error::{CallError, Result, with_keywords};
use crate::game::Game;
use crate::heaps::{for_each_heap, position};
use crate::numbers::{Decimal, int_bytes, ints, optional, text};

/// Roughly the memory that Python's `Start` takes, besides its heaps.
const START_BYTES: u64 = 200;

/// The keywords that say which starts are wanted.
#[pyclass(frozen, module = "bachet._native")]
pub(crate) struct Wanted {
    /// The selection, without its condition.
    selection: Selection,
    /// It can be read only once the heaps are known.
    condition: Option<String>,
    /// How each class in Russian letters was read.
    #[pyo3(get)]
    notes: Vec<String>,
}

#[pymethods]
impl Wanted {
    #[new]
    fn new(
        game: &Game,
        r#where: Option<&str>,
        condition: Option<String>,
        first: Option<Decimal>,
        last: Option<Decimal>,
    ) -> Result<Self> {
        let lang = game.lang;
        let kind = r#where.map_or(Ok(Kind::EVERY), Kind::parse).map_err(|error| {
            CommandError::BadInput(words::kind_error(lang, &error)).at(|| "where".to_owned())
        })?;
        let first = optional(lang, "first", first)?;
        let last = optional(lang, "last", last)?;
        let notes = words::class_notes(lang, r#where.unwrap_or_default());
        Ok(Self {
            selection: Selection { kind, condition: None, first, last },
            condition,
            notes: notes.iter().map(|note| with_keywords(note)).collect(),
        })
    }
}

impl Wanted {
    fn selection(&self, lang: Lang, starts: &Starts) -> Result<Selection> {
        let condition = self.condition.as_deref().map(|text| {
            Formula::condition(&starts.rules, starts.ranges.len(), text).map_err(|cause| {
                CommandError::input(lang, &cause, text).at(|| "condition".to_owned())
            })
        });
        Ok(Selection { condition: condition.transpose()?, ..self.selection.clone() })
    }
}

/// Calls `receiver` with the heaps of each batch of the wanted starts.
#[pyfunction]
pub(crate) fn scan(
    game: &Game,
    heaps: &Bound<'_, PyAny>,
    wanted: &Wanted,
    receiver: Py<PyAny>,
    limits: &GivenLimits,
) -> Result<()> {
    let lang = game.lang;
    let call = game.call(limits)?;
    let mut ranges = Vec::new();
    for_each_heap(heaps, call, |index, heap| {
        ranges.push(range_text(lang, index, heap)?);
        Ok(ranges[index].len())
    })?;
    let mut starts = heaps.py().detach(|| arguments::starts(lang, &game.rules, &ranges))?;
    let mut selection = wanted.selection(lang, &starts)?;

    game.ask(heaps.py(), call, "heaps", |engine| {
        if !selection.close(&mut starts)? {
            return Err(CommandError::Undecided(say!(lang, "undecided-open-range")).into());
        }
        let mut batches = Batches::new(call, &receiver, starts.ranges.len());
        let mut bytes = 0;
        engine.select(&starts, &mut selection, |engine, heaps| {
            bytes += START_BYTES + heaps.iter().map(int_bytes).sum::<u64>();
            engine.budget.hold(bytes)?;
            batches.push(ints(heaps))
        })?;
        batches.flush()
    })
}

/// The size or the range of the heap at an index, as the command would be given it.
fn range_text(lang: Lang, index: usize, heap: &Bound<'_, PyAny>) -> Result<String> {
    let place = || heap_place(lang, index);
    if !heap.is_instance_of::<PyRange>() {
        return Ok(text(heap, place)?);
    }
    let refused = |id| CallError::from(CommandError::BadInput(say!(lang, id)).at(place));
    if heap.getattr("step")?.ne(1)? {
        return Err(refused("error-range-step"));
    }
    if !heap.is_truthy()? {
        return Err(refused("error-backward-range"));
    }
    Ok(format!("{}..{}", text(&heap.get_item(0)?, place)?, text(&heap.get_item(-1)?, place)?))
}

/// Who wins from a start.
#[pyfunction]
pub(crate) fn outcome(
    game: &Game,
    heaps: &Bound<'_, PyAny>,
    limits: &GivenLimits,
) -> Result<&'static str> {
    let call = game.call(limits)?;
    let start = position(game, heaps, call)?;
    game.ask(heaps.py(), call, "heaps", |engine| {
        Ok(outcome_name(engine.solver.outcome(start.heaps(), engine.budget)?))
    })
}

/// A start's class, if it has one that can be found.
#[pyfunction]
pub(crate) fn class_name(
    game: &Game,
    heaps: &Bound<'_, PyAny>,
    limits: &GivenLimits,
) -> Result<Option<String>> {
    let call = game.call(limits)?;
    let start = position(game, heaps, call)?;
    game.ask(heaps.py(), call, "heaps", |engine| {
        Ok(engine.solver.verdict(&start, engine.budget)?.class().map(|class| class.to_string()))
    })
}
