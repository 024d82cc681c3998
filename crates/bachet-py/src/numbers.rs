//! Python's integers, and the library's.

use bachet::Nat;
use bachet_cli::arguments;
use bachet_pages::lang::Lang;
use num_bigint::{BigInt, BigUint};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyInt, PyString};

use crate::error::Result;

/// A number with more bits is far too long for the library, and would take long to write in decimal.
const MOST_BITS: u64 = 1 << 16;

/// An integer argument in decimal, which is read as the command reads it. NumPy's and Sage's integers will do.
pub(crate) struct Decimal(pub(crate) String);

impl FromPyObject<'_, '_> for Decimal {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        if let Ok(word) = object.extract::<i64>() {
            return Ok(Self(word.to_string()));
        }
        let number: BigInt = object.extract()?;
        // What is left of a longer number is still refused for its length.
        let excess = number.bits().saturating_sub(MOST_BITS);
        Ok(Self((number >> excess).to_string()))
    }
}

impl Decimal {
    /// The number, or an error that names `place`.
    pub(crate) fn read(&self, lang: Lang, place: &str) -> Result<Nat> {
        Ok(arguments::number(lang, place, &self.0)?)
    }
}

/// An integer in decimal. An error of its type names `place`.
pub(crate) fn decimal(
    number: &Bound<'_, PyAny>,
    place: impl FnOnce() -> String,
) -> PyResult<String> {
    let python = number.py();
    match number.extract() {
        Ok(Decimal(digits)) => Ok(digits),
        Err(error) if error.is_instance_of::<PyTypeError>(python) => {
            Err(PyTypeError::new_err(format!("{}: {}", place(), error.value(python))))
        }
        Err(error) => Err(error),
    }
}

/// A string or an integer, as the command would be given it.
pub(crate) fn text(
    argument: &Bound<'_, PyAny>,
    place: impl FnOnce() -> String,
) -> PyResult<String> {
    if argument.is_instance_of::<PyString>() {
        argument.extract()
    } else {
        decimal(argument, place)
    }
}

/// [`Decimal::read`], for an argument that may be `None`.
pub(crate) fn optional(lang: Lang, place: &str, number: Option<Decimal>) -> Result<Option<Nat>> {
    number.map(|number| number.read(lang, place)).transpose()
}

/// A number of an answer, which Python gets as an `int`.
pub(crate) struct Int(pub(crate) Nat);

impl From<&Nat> for Int {
    fn from(number: &Nat) -> Self {
        Self(number.clone())
    }
}

impl<'py> IntoPyObject<'py> for Int {
    type Target = PyInt;
    type Output = Bound<'py, PyInt>;
    type Error = PyErr;

    fn into_pyobject(self, python: Python<'py>) -> PyResult<Self::Output> {
        if let Some(word) = self.0.to_u64() {
            return Ok(PyInt::new(python, word));
        }
        let bits = format!("{:b}", self.0);
        BigUint::parse_bytes(bits.as_bytes(), 2).unwrap_or_default().into_pyobject(python)
    }
}

pub(crate) fn ints(numbers: &[Nat]) -> Vec<Int> {
    numbers.iter().map(Int::from).collect()
}

/// Roughly the memory that a number takes as an `int` in a list.
pub(crate) fn int_bytes(number: &Nat) -> u64 {
    const SMALL_BYTES: u64 = 48;
    // Python keeps 30 bits in 4 bytes.
    let digits = if number.to_u64().is_some() { 0 } else { format!("{number:b}").len() * 4 / 30 };
    SMALL_BYTES + digits as u64
}
