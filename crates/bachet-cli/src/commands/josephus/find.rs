//! `--find`: the count, or the start, that saves some seats or makes some leave first.

use std::io::Write;

use bachet::{Circle, Counts, Nat};
use bachet_pages::lang::say;
use serde_json::json;

use super::{Find, Job, input_error};
use crate::commands::context::Context;
use crate::error::{CommandError, Result};

impl Job<'_> {
    /// Answers `--find`, and then draws and explains the circle that was found.
    pub(super) fn find(&self, context: &mut Context, circle: &Circle, what: Find) -> Result {
        let (flag, text) = match &self.args.leaving {
            Some(text) => ("--leaving", text.as_str()),
            None => ("--save", self.args.save.as_deref().unwrap_or_default()),
        };
        let is_saving = self.args.leaving.is_none();
        let saved = if is_saving { self.seats(context, text)? } else { Vec::new() };
        let leavers = if is_saving { Vec::new() } else { self.leavers(context, text)? };

        let unit = if what == Find::Step { "counts" } else { "turns" };
        let found = context.work(unit, |budget, _| {
            Ok(match (what, is_saving) {
                (Find::Step, true) => circle.least_count_saving(&saved, budget),
                (Find::Step, false) => circle.least_count_beginning(&leavers, budget),
                (Find::Start, true) => circle.start_saving(&saved, budget),
                (Find::Start, false) => circle.start_beginning(&leavers, budget),
            }?)
        });
        let found = found.map_err(|error| match error {
            CommandError::Library(cause) => {
                let ends = saved.iter().flat_map(|range| [range.start(), range.end()]);
                let mut named = ends.chain(leavers.iter().flatten());
                let outside = named.find(|seat| circle.clone().starting_at(seat).is_err());
                let quoted = outside.map_or_else(|| text.to_owned(), Nat::to_string);
                input_error(context, &cause, flag, &quoted)
            }
            other => other,
        })?;

        let saving_circle = match (&found, what) {
            (None, _) => None,
            (Some(count), Find::Step) => {
                Some(circle.clone().with_counts(Counts::repeating([count.clone()])?))
            }
            (Some(seat), Find::Start) => Some(circle.clone().starting_at(seat)?),
        };
        self.print_found(context, circle, what, found.as_ref())?;

        match saving_circle {
            Some(circle) => {
                self.draw(context, &circle, |turn, seat| {
                    saved.iter().any(|range| range.contains(seat)) || turn == circle.people()
                })?;
                self.explain_after(context, &circle)
            }
            None if self.args.explain && is_saving && !context.json => {
                context.print(|page, lang| {
                    page.paragraph(&say!(lang, "circle-none", step = what == Find::Step))
                })
            }
            None => Ok(()),
        }
    }

    /// Prints the count or the starting seat that was found, or that there is none.
    fn print_found(
        &self,
        context: &mut Context,
        circle: &Circle,
        what: Find,
        found: Option<&Nat>,
    ) -> Result {
        let name = match (found, what) {
            (Some(seat), Find::Start) => self.people().shown(seat),
            _ => None,
        };

        if context.json {
            let number = found.map(Nat::to_string);
            let (k, start) = match what {
                Find::Step => (number, Some(circle.start().to_string())),
                Find::Start => (Some(circle.counts().to_string()), number),
            };
            let n = circle.people().to_string();
            let mut answer = json!({"n": n, "k": k, "start": start, "found": found.is_some()});
            if let Some(name) = name {
                answer["name"] = name.into();
            }
            return Ok(context.output.json(&answer)?);
        }

        // With `--skip`, K is the number of people passed over, which is one less than the count.
        let offset = if self.args.skip && what == Find::Step { Nat::ONE } else { Nat::ZERO };
        let number = found.map(|found| found.saturating_sub(&offset).to_string());
        Ok(writeln!(context.output, "{}", name.or(number).as_deref().unwrap_or("none"))?)
    }
}
