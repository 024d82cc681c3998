//! A list of heaps, on its way from Python or to it.

use std::sync::Arc;

use bachet::{Move, Position};
use bachet_cli::CommandError;
use bachet_cli::arguments::{HeapReader, heap_place};
use pyo3::prelude::*;
use pyo3::types::{PyIterator, PyList, PyType};

use crate::call::Call;
use crate::error::Result;
use crate::game::Game;
use crate::numbers::{Int, decimal};

/// How many heaps are read. It is past the library's own limit, so the library reports the error.
const MOST_READ: usize = 1 << 20;
/// How many characters are read before the limits are checked, and other threads get a turn.
const CHARACTERS_PER_CHECK: usize = 1 << 18;

/// Calls `read` with each heap and its index, within the call's limits. It answers with the length of the heap's text.
pub(crate) fn for_each_heap(
    heaps: &Bound<'_, PyAny>,
    call: Call,
    mut read: impl FnMut(usize, &Bound<'_, PyAny>) -> Result<usize>,
) -> Result<()> {
    let mut characters = 0;
    let mut checked = 0;
    for (index, heap) in heaps.try_iter()?.take(MOST_READ).enumerate() {
        characters += read(index, &heap?)?;
        if characters > checked + CHARACTERS_PER_CHECK {
            checked = characters;
            heaps.py().detach(|| call.afford(characters as u64))?;
            call.check()?;
        }
    }
    Ok(())
}

/// The position that has these heaps.
pub(crate) fn position(game: &Game, heaps: &Bound<'_, PyAny>, call: Call) -> Result<Position> {
    let mut reader = HeapReader::new(game.lang);
    for_each_heap(heaps, call, |index, heap| {
        let digits = decimal(heap, || heap_place(game.lang, index))?;
        reader.add(&digits)?;
        Ok(digits.len())
    })?;
    let position = Position::new(&game.rules, reader.finish(&game.rules));
    Ok(position.map_err(|cause| CommandError::input(game.lang, &cause, ""))?)
}

/// The heaps of a position, or those that a move leaves of it. They become Python's only when they are read,
/// since there may be a million for each move.
#[pyclass(frozen, module = "bachet._native")]
pub(crate) struct Heaps {
    pub(crate) position: Arc<Position>,
    pub(crate) after: Option<Move>,
}

#[pymethods]
impl Heaps {
    fn __iter__<'py>(&self, python: Python<'py>) -> Result<Bound<'py, PyIterator>> {
        Ok(self.list(python)?.try_iter()?)
    }

    /// They are pickled as a list.
    fn __reduce__<'py>(
        &self,
        python: Python<'py>,
    ) -> Result<(Bound<'py, PyType>, (Bound<'py, PyList>,))> {
        Ok((python.get_type::<PyList>(), (self.list(python)?,)))
    }
}

impl Heaps {
    fn list<'py>(&self, python: Python<'py>) -> Result<Bound<'py, PyList>> {
        let played = self.after.as_ref().map(|chosen| self.position.play(chosen)).transpose()?;
        let list = PyList::empty(python);
        for heap in played.as_ref().unwrap_or(&self.position).heaps() {
            python.check_signals()?;
            list.append(Int::from(heap))?;
        }
        Ok(list)
    }
}
