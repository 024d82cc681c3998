//! Questions about a game's single heaps: their values, their period and their misère quotient.

use std::ops::RangeInclusive;

use bachet::{Convention, ErrorKind, Nat, Period, Solver};
use bachet_cli::CommandError;
use bachet_pages::lang::{Lang, say};
use bachet_pages::strings::brief;
use bachet_pages::svg::plot::Plot;
use bachet_study::Engine;
use bachet_study::periods::heap_elements;
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::call::GivenLimits;
use crate::error::{CallError, Result};
use crate::game::Game;
use crate::numbers::{Decimal, Int, optional};

/// The bytes of one value in each kind of array, from the narrowest.
const WIDTHS: [usize; 3] = [2, 4, 8];
/// How many bytes of values go to Python at once.
const BATCH_BYTES: usize = 1 << 20;

/// The nim-values of a range of heaps, in the narrowest array that holds them. `new_array` makes an empty one
/// whose items have so many bytes.
#[pyfunction]
pub(crate) fn values(
    python: Python<'_>,
    game: &Game,
    start: Decimal,
    to: Decimal,
    new_array: Py<PyAny>,
    limits: &GivenLimits,
) -> Result<Py<PyAny>> {
    let lang = game.lang;
    let heaps = start.read(lang, "start")?..=to.read(lang, "to")?;
    game.ask(python, game.call(limits)?, "heaps", |engine| {
        let mut too_wide = Nat::ZERO;
        for width in WIDTHS {
            let array = Python::attach(|python| new_array.call1(python, (width,)))?;
            match fill(engine, lang, &heaps, &array, width)? {
                Some(heap) => too_wide = heap,
                None => return Ok(array),
            }
        }
        Err(CommandError::BadInput(say!(lang, "error-wide-value", heap = brief(&too_wide))).into())
    })
}

/// Appends each heap's value to the array. Stops at a value that needs more than `width` bytes, and gives its heap.
fn fill(
    engine: &mut Engine<'_, '_>,
    lang: Lang,
    heaps: &RangeInclusive<Nat>,
    array: &Py<PyAny>,
    width: usize,
) -> Result<Option<Nat>> {
    let append = |bytes: &[u8]| {
        Python::attach(|python| {
            array.call_method1(python, "frombytes", (PyBytes::new(python, bytes),)).map(drop)
        })
    };
    let worded = |cause: bachet::Error| match cause.kind() {
        ErrorKind::TooFewHeaps { .. } => {
            CallError::from(CommandError::BadInput(say!(lang, "error-no-single-heaps")))
        }
        _ => cause.into(),
    };

    let span = heaps.end().saturating_sub(heaps.start()).to_u64().unwrap_or(u64::MAX);
    engine.budget.hold(span.saturating_add(1).saturating_mul(width as u64))?;
    let greatest = u64::MAX >> (64 - 8 * width);
    let mut batch = Vec::new();
    for pair in engine.solver.values(heaps.clone(), engine.budget).map_err(worded)? {
        let (heap, value) = pair.map_err(worded)?;
        let Some(value) = value.as_nat().to_u64().filter(|&value| value <= greatest) else {
            return Ok(Some(heap));
        };
        match width {
            2 => batch.extend((value as u16).to_ne_bytes()),
            4 => batch.extend((value as u32).to_ne_bytes()),
            _ => batch.extend(value.to_ne_bytes()),
        }
        if batch.len() >= BATCH_BYTES {
            append(&batch)?;
            batch.clear();
        }
    }
    append(&batch)?;
    Ok(None)
}

/// The SVG of an array's values, each of `width` bytes. An empty array has none.
#[pyfunction]
pub(crate) fn plot(
    python: Python<'_>,
    game: &Game,
    start: Decimal,
    bytes: &[u8],
    width: usize,
) -> Result<Option<String>> {
    let first_heap = start.read(game.lang, "start")?;
    let values = bytes.chunks_exact(width).map(|item| match *item {
        [a, b] => u16::from_ne_bytes([a, b]).into(),
        [a, b, c, d] => u32::from_ne_bytes([a, b, c, d]).into(),
        _ => u64::from_ne_bytes(item.try_into().unwrap_or_default()),
    });
    Ok(python.detach(|| Some(Plot::of_values(first_heap, values)?.svg(game.lang, &game.rules))))
}

/// The fields of Python's `Period`.
#[derive(IntoPyObject)]
pub(crate) struct PeriodFields(Int, Int, Int, Int);

impl From<&Period> for PeriodFields {
    fn from(found: &Period) -> Self {
        Self(
            found.preperiod().into(),
            found.period().into(),
            found.saltus().into(),
            found.checked_to().into(),
        )
    }
}

#[pyfunction]
pub(crate) fn period(
    python: Python<'_>,
    game: &Game,
    to: Option<Decimal>,
    outcomes: bool,
    limits: &GivenLimits,
) -> Result<Option<PeriodFields>> {
    let last = optional(game.lang, "to", to)?;
    game.ask(python, game.call(limits)?, unit(last.as_ref()), |engine| {
        let found = if outcomes {
            engine.solver.outcome_period(last.as_ref(), engine.budget)?
        } else {
            engine.solver.period(last.as_ref(), engine.budget)?
        };
        Ok(found.as_ref().map(PeriodFields::from))
    })
}

/// The fields of Python's `Quotient`, by name.
#[derive(IntoPyObject)]
pub(crate) struct QuotientFields {
    order: usize,
    generators: Vec<(String, Int)>,
    relations: Vec<(String, String)>,
    losing: Vec<String>,
    elements: Vec<String>,
    period: Option<PeriodFields>,
    checked_to: Int,
}

#[pyfunction]
pub(crate) fn quotient(
    python: Python<'_>,
    game: &Game,
    to: Option<Decimal>,
    limits: &GivenLimits,
) -> Result<QuotientFields> {
    let last = optional(game.lang, "to", to)?;
    let found = game.ask(python, game.call(limits)?, unit(last.as_ref()), |engine| {
        if game.rules.convention() == Convention::Misere {
            return Ok(engine.solver.quotient(last.as_ref(), engine.budget)?);
        }
        let misere = game.rules.clone().with_convention(Convention::Misere);
        Ok(Solver::new(&misere).quotient(last.as_ref(), engine.budget)?)
    })?;
    Ok(QuotientFields {
        order: found.order(),
        generators: found.generators().map(|(name, heap)| (name, Int(heap))).collect(),
        relations: found.relations().map(|(left, right)| (left.into(), right.into())).collect(),
        losing: found.losing().map(str::to_owned).collect(),
        elements: heap_elements(&found).into_iter().map(str::to_owned).collect(),
        period: found.period().map(PeriodFields::from),
        checked_to: Int(found.last_heap()),
    })
}

/// What a stopped search counts: heaps of a goal, or heaps with none.
fn unit(last: Option<&Nat>) -> &'static str {
    if last.is_some() { "heaps" } else { "open" }
}
