//! Counting-out.

use bachet::Nat;
use bachet_cli::{CommandError, arguments};
use bachet_pages::lang::Lang;
use pyo3::prelude::*;

use crate::call::{Batches, Call, GivenLimits, language};
use crate::error::{CallError, Result};
use crate::numbers::{Decimal, Int, int_bytes, optional, text};

#[pyclass(frozen, module = "bachet._native")]
pub(crate) struct Circle {
    circle: bachet::Circle,
    lang: Lang,
}

#[pymethods]
impl Circle {
    #[new]
    fn new(
        n: Decimal,
        k: &Bound<'_, PyAny>,
        start: Option<Decimal>,
        zero_based: bool,
        lang: Option<&str>,
    ) -> Result<Self> {
        let lang = language(lang)?;
        let people = n.read(lang, "N")?;
        let counts = arguments::counts(lang, &text(k, || "k".to_owned())?, false)?;
        let circle = bachet::Circle::new(people, Nat::ONE).map_err(refusal(lang, "N", ""))?;
        let mut circle = circle.with_counts(counts);
        if zero_based {
            circle = circle.zero_based();
        }
        if let Some(seat) = start {
            let started = circle.starting_at(&seat.read(lang, "start")?);
            circle = started.map_err(refusal(lang, "start", &seat.0))?;
        }
        Ok(Self { circle, lang })
    }

    /// The seat that leaves at this turn, or else last.
    fn seat(&self, python: Python<'_>, turn: Option<Decimal>, limits: &GivenLimits) -> Result<Int> {
        let Self { ref circle, lang } = *self;
        let turn = optional(lang, "turn", turn)?.unwrap_or_else(|| circle.people().clone());
        Call::new(lang, limits, None)?.run(python, "turns", |budget| {
            let seat = circle.nth(&turn, budget);
            seat.map(Int).map_err(|cause| refusal(lang, "turn", &turn.to_string())(cause))
        })
    }

    /// Calls `receiver` with each batch of seats, in the order in which they leave: all, the first few or the last few.
    fn order(
        &self,
        python: Python<'_>,
        first: Option<Decimal>,
        last: Option<Decimal>,
        receiver: Py<PyAny>,
        limits: &GivenLimits,
    ) -> Result<()> {
        let Self { ref circle, lang } = *self;
        if first.is_some() && last.is_some() {
            return Err(CommandError::conflict(lang, "first", "last").into());
        }
        let is_from_start = first.is_some();
        let place = if is_from_start { "first" } else { "last" };
        let count = optional(lang, place, first.or(last))?;
        let count = count.unwrap_or_else(|| circle.people().clone());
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
