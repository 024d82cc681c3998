//! The counts of a circle, turn by turn.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use super::cycle::Cycle;
use crate::rules::Named;
use crate::{Error, ErrorKind, Nat, Result};

/// The counts on which people leave, one for each turn.
///
/// It parses from a number, from a list such as `2,1`, which repeats, or from the name of a set whose members
/// come in turn: `naturals`, `primes`, `squares`, `cubes`, `triangular`, `fibonacci`, `factorials` or
/// `powers-of-B`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counts(pub(super) Kind);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Fixed(Nat),
    /// Not all the same.
    Cycle(Arc<Cycle>),
    /// The members of a set, or else the natural numbers, each plus so much.
    Rising(Option<Named>, u64),
}

const NATURALS: &str = "naturals";

impl Counts {
    /// These counts, again and again.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::ZeroCount`] if one is 0, or if there are none.
    pub fn repeating(counts: impl IntoIterator<Item = Nat>) -> Result<Self> {
        let counts: Vec<Nat> = counts.into_iter().collect();
        match counts.first() {
            Some(_) if counts.contains(&Nat::ZERO) => Err(ErrorKind::ZeroCount.into()),
            Some(first) if counts.iter().all(|count| count == first) => {
                Ok(Self(Kind::Fixed(first.clone())))
            }
            Some(_) => Ok(Self(Kind::Cycle(Cycle::new(counts).into()))),
            None => Err(ErrorKind::ZeroCount.into()),
        }
    }

    /// Reads the numbers of people who are skipped: each count is one more, so 0 is allowed.
    ///
    /// # Errors
    ///
    /// Those of parsing, such as [`ErrorKind::NotANumber`] and [`ErrorKind::UnknownSet`].
    pub fn skipping(text: &str) -> Result<Self> {
        Self::read(text, 1)
    }

    /// The count, if it never changes.
    pub fn fixed(&self) -> Option<&Nat> {
        if let Kind::Fixed(step) = &self.0 { Some(step) } else { None }
    }

    /// Each turn's count, without end.
    pub fn iter(&self) -> impl Iterator<Item = Nat> {
        let (counts, extra): (Box<dyn Iterator<Item = Nat>>, _) = match &self.0 {
            Kind::Fixed(step) => (Box::new(std::iter::repeat(step.clone())), 0),
            Kind::Cycle(cycle) => (Box::new(cycle.counts().iter().cloned().cycle()), 0),
            Kind::Rising(Some(named), extra) => (named.members(), *extra),
            Kind::Rising(None, extra) => (Box::new((1..).map(Nat::from)), *extra),
        };
        counts.map(move |count| &count + &extra.into())
    }

    /// The count that follows so many turns, unless it takes working up to.
    pub(super) fn after(&self, turns: &Nat) -> Option<&Nat> {
        if let Kind::Cycle(cycle) = &self.0 { Some(cycle.after(turns)) } else { self.fixed() }
    }

    fn read(text: &str, extra: u64) -> Result<Self> {
        if text.trim_start().starts_with(char::is_alphabetic) {
            let named = (!text.trim().eq_ignore_ascii_case(NATURALS)).then(|| Named::parse(text));
            return Ok(Self(Kind::Rising(named.transpose()?, extra)));
        }
        let items = text.split([',', ';']).scan(0, |start, item| {
            let span = *start..*start + item.len();
            *start = span.end + 1;
            Some(match item.parse::<Nat>().map(|count| &count + &extra.into()) {
                Ok(count) if count.is_zero() => Err(Error::from(ErrorKind::ZeroCount).at(span)),
                read => read.map_err(|error| error.at(span)),
            })
        });
        Self::repeating(items.collect::<Result<Vec<_>>>()?)
    }
}

impl FromStr for Counts {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::read(text, 0)
    }
}

/// A set from which people are skipped prints as `primes+1`.
impl fmt::Display for Counts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Kind::Fixed(step) => step.fmt(f),
            Kind::Cycle(cycle) => f.write_str(
                &cycle.counts().iter().map(Nat::to_string).collect::<Vec<_>>().join(","),
            ),
            Kind::Rising(named, extra) => {
                let name = named.as_ref().map_or_else(|| NATURALS.to_owned(), Named::to_string);
                if *extra == 0 { f.write_str(&name) } else { write!(f, "{name}+{extra}") }
            }
        }
    }
}
