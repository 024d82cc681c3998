//! Counting-out.

use bachet::{Circle, Nat};
use bachet_cli::{CommandError, arguments};
use bachet_pages::lang::Lang;
use pyo3::prelude::*;

use crate::call::{Batches, Call, GivenLimits, language, text};
use crate::error::{CallError, Result};
use crate::numbers::{Decimal, Int, int_bytes, optional};

/// The arguments that describe a circle: `n`, `k`, `start`, `zero_based` and `lang`.
#[derive(FromPyObject)]
pub(crate) struct GivenCircle<'py>(
    Decimal,
    Bound<'py, PyAny>,
    Option<Decimal>,
    bool,
    Option<String>,
);

impl GivenCircle<'_> {
    fn read(self) -> Result<(Circle, Lang)> {
        let Self(people, counts, start, is_zero_based, lang) = self;
        let lang = language(lang.as_deref())?;
        let people = people.read(lang, "N")?;
        let counts = arguments::counts(lang, &text(&counts)?, false)?;
        let circle = Circle::new(people, Nat::ONE).map_err(refusal(lang, "N", ""))?;
        let mut circle = circle.with_counts(counts);
        if is_zero_based {
            circle = circle.zero_based();
        }
        if let Some(seat) = start {
            let started = circle.starting_at(&seat.read(lang, "start")?);
            circle = started.map_err(refusal(lang, "start", &seat.0))?;
        }
        Ok((circle, lang))
    }
}

/// Words the library's error about the `text` that was given for `place`. Running out is left for the call to word.
fn refusal(lang: Lang, place: &str, text: &str) -> impl Fn(bachet::Error) -> CallError {
    move |cause| {
        if cause.is_undecided() {
            return cause.into();
        }
        CommandError::input(lang, &cause, text).at(|| place.to_owned()).into()
    }
}

/// The seat that leaves at this turn, or else last.
#[pyfunction]
pub(crate) fn josephus(
    python: Python<'_>,
    circle: GivenCircle<'_>,
    turn: Option<Decimal>,
    limits: GivenLimits<'_>,
) -> Result<Int> {
    let (circle, lang) = circle.read()?;
    let turn = optional(lang, "turn", turn)?.unwrap_or_else(|| circle.people().clone());
    Call::new(lang, limits, None)?.run(python, "turns", |budget| {
        let seat = circle.nth(&turn, budget);
        seat.map(Int).map_err(|cause| refusal(lang, "turn", &turn.to_string())(cause))
    })
}

/// Calls `receiver` with each batch of seats, in the order in which they leave: all, the first few or the last few.
#[pyfunction]
pub(crate) fn leaving_order(
    python: Python<'_>,
    circle: GivenCircle<'_>,
    first: Option<Decimal>,
    last: Option<Decimal>,
    receiver: Py<PyAny>,
    limits: GivenLimits<'_>,
) -> Result<()> {
    let (circle, lang) = circle.read()?;
    if first.is_some() && last.is_some() {
        return Err(CommandError::conflict(lang, "first", "last").into());
    }
    let is_from_start = first.is_some();
    let place = if is_from_start { "first" } else { "last" };
    let count = optional(lang, place, first.or(last))?.unwrap_or_else(|| circle.people().clone());
    let count_text = count.to_string();
    let refused = refusal(lang, place, &count_text);

    let call = Call::new(lang, limits, None)?;
    call.run(python, "turns", |budget| {
        let seats = (&count).min(circle.people()).to_u64().unwrap_or(u64::MAX);
        budget.hold(seats.saturating_mul(int_bytes(circle.people())))?;
        let mut batches = Batches::new(call, &receiver, 1);
        let keep = |seat: bachet::Result<Nat>| batches.push(Int(seat?));
        if is_from_start {
            circle.first(&count, budget).map_err(&refused)?.try_for_each(keep)?;
        } else {
            circle.last(&count, budget).map_err(&refused)?.try_for_each(keep)?;
        }
        batches.flush()
    })
}
