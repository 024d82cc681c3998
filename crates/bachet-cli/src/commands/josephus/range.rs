//! N as a range: a line for each size of the circle.

use std::io::Write;
use std::ops::RangeInclusive;

use bachet::{Circle, Nat};
use bachet_pages::lang::say;
use bachet_study::json::Leaver;

use super::{Job, input_error};
use crate::commands::context::Context;
use crate::error::{CommandError, Result};

impl Job<'_> {
    /// Prints each N with its survivor, or with the answer to `--nth` or `--when`.
    pub(super) fn answer_range(
        &self,
        context: &mut Context,
        sizes: RangeInclusive<Nat>,
        step: Option<&String>,
    ) -> Result {
        self.check_range(context, &sizes)?;
        let args = self.args;
        let counts = self.counts(context, step, sizes.start())?;
        let turn = args.nth.as_deref().map(|text| context.number("--nth", text)).transpose()?;
        let seat = args.when.as_deref().map(|text| context.number("--when", text)).transpose()?;

        let mut people = sizes.start().clone();
        let mut survivor = None;
        while people <= *sizes.end() {
            let circle =
                self.circle(context, people.clone(), Nat::ONE)?.with_counts(counts.clone());
            let known = survivor.take().and_then(|before| self.next_survivor(&circle, &before));
            let answer = context.work("turns", |budget, _| {
                Ok(match (&turn, &seat, known) {
                    (Some(turn), ..) => (turn.clone(), circle.nth(turn, budget)?),
                    (_, Some(seat), _) => (circle.turn_of(seat, budget)?, seat.clone()),
                    (.., Some(known)) => (people.clone(), known),
                    _ => (people.clone(), circle.survivor(budget)?),
                })
            });
            let (leaving_turn, leaver) = answer.map_err(|error| match error {
                CommandError::Library(cause) => {
                    input_error(context, &cause, &format!("N = {people}"), "")
                }
                other => other,
            })?;

            if context.json {
                context.output.json(&Leaver::new(&circle, &leaving_turn, &leaver, None))?;
            } else {
                writeln!(
                    context.output,
                    "{people} {}",
                    if seat.is_some() { &leaving_turn } else { &leaver }
                )?;
            }
            survivor = Some(leaver);
            people = &people + &Nat::ONE;
        }
        Ok(())
    }

    fn check_range(&self, context: &Context, sizes: &RangeInclusive<Nat>) -> Result {
        let args = self.args;
        if sizes.is_empty() {
            return Err(input_error(context, &bachet::ErrorKind::BackwardRange.into(), "N", ""));
        }
        let needs_more_lines = [
            ("--order", args.order),
            ("--first", args.first.is_some()),
            ("--last", args.last.is_some()),
            ("--turns", args.turns),
            ("--find", args.find.is_some()),
            ("--explain", args.explain),
            ("--format", args.format.is_some()),
            ("--svg", args.svg.is_some()),
        ];
        match needs_more_lines.into_iter().find(|(_, is_given)| *is_given) {
            Some((flag, _)) => Err(CommandError::BadInput(say!(
                context.lang,
                "error-range-of-people",
                flag = flag
            ))),
            None => Ok(()),
        }
    }

    /// The survivor by one step of the recurrence, from that of the circle with one person fewer, if the rule is plain.
    fn next_survivor(&self, circle: &Circle, before: &Nat) -> Option<Nat> {
        let args = self.args;
        if args.start.is_some() || args.reverse || !bachet_study::is_plain(circle) {
            return None;
        }
        let lowest = u128::from(self.people().lowest);
        let [people, count, before] = [circle.people(), circle.counts().fixed()?, before]
            .map(|number| number.to_u64().map(u128::from));
        Some(Nat::from(((before? - lowest + count?) % people? + lowest) as u64))
    }
}
