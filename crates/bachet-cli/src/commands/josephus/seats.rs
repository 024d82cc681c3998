//! The seats that a flag names.

use std::ops::RangeInclusive;

use bachet::Nat;
use bachet_pages::lang::say;
use bachet_pages::strings::sanitized;

use super::Job;
use crate::commands::context::Context;
use crate::error::{CommandError, Result};

/// The most people who are listed when a name fits several.
const MOST_LISTED: usize = 10;

impl Job<'_> {
    /// The seat that `text` names: by a person's name, or else by its number.
    pub(super) fn seat(&self, context: &Context, flag: &str, text: &str) -> Result<Nat> {
        let lang = context.lang;
        let people = self.people();
        let seat = |place: &usize| Nat::from(*place as u64 + people.lowest);
        match self.roster.as_ref().map(|roster| roster.find(text)).as_deref() {
            Some([place]) => Ok(seat(place)),
            Some([]) if text.parse::<Nat>().is_err() => {
                Err(CommandError::bad_flag(lang, flag, "error-no-such-name", text))
            }
            Some([]) | None => context.number(flag, text),
            Some(places) => {
                let choice = |place| {
                    format!("\n    {}    ({})", seat(place), sanitized(&people.names[*place]))
                };
                let choices: String = places.iter().take(MOST_LISTED).map(choice).collect();
                let cause = say!(lang, "error-which-name", text = sanitized(text));
                Err(CommandError::BadInput(format!("{flag}: {cause}{choices}")))
            }
        }
    }

    fn is_name(&self, text: &str) -> bool {
        self.roster.as_ref().is_some_and(|roster| !roster.find(text).is_empty())
    }

    /// The items of a list of seats. Commas separate them, or semicolons where names have commas.
    fn items<'t>(&self, text: &'t str) -> impl Iterator<Item = &'t str> {
        text.split(';').flat_map(|part| {
            if self.is_name(part) { vec![part] } else { part.split(',').collect() }
        })
    }

    /// The seats of `--leaving`, with `None` for each `?`.
    pub(super) fn leavers(&self, context: &Context, text: &str) -> Result<Vec<Option<Nat>>> {
        let seat =
            |item: &str| (item != "?").then(|| self.seat(context, "--leaving", item)).transpose();
        self.items(text).map(str::trim).map(seat).collect()
    }

    /// The seats and ranges of `--save`.
    pub(super) fn seats(&self, context: &Context, text: &str) -> Result<Vec<RangeInclusive<Nat>>> {
        let range = |item: &str| {
            let is_number = |text: &str| text.trim().parse::<u64>().is_ok();
            let dashed = item.split_once(['-', '–']).filter(|(first, _)| is_number(first));
            let ends = if self.is_name(item) { None } else { item.split_once("..").or(dashed) };
            let (first, last) = ends.unwrap_or((item, item));
            let first = self.seat(context, "--save", first.trim())?;
            let last = self.seat(context, "--save", last.trim())?;
            Ok(first..=last)
        };
        self.items(text).map(range).collect()
    }
}
