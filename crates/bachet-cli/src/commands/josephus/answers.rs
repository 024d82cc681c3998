//! The questions about one circle, and the forms that their answers take.

use std::io;
use std::io::Write;

use bachet::{Budget, Circle, Nat, Step};
use bachet_pages::lang::say;
use bachet_pages::svg;
use bachet_pages::svg::circle::MOST_DRAWN;
use bachet_pages::text::circle;
use bachet_pages::text::circle::{OrderCsv, Rhyme};
use bachet_study::json::Leaver;

use super::{Job, input_error};
use crate::commands::context::Context;
use crate::commands::picture;
use crate::error::{CommandError, Result};
use crate::terminal::Output;

/// The most beats of a rhyme that an explanation follows. It always follows at least one whole turn.
const MOST_BEATS_SHOWN: usize = 120;

impl Job<'_> {
    pub(super) fn answer(&self, context: &mut Context, circle: &Circle) -> Result {
        let args = self.args;
        if let Some(what) = args.find {
            return self.find(context, circle, what);
        }
        let flags = [
            ("--first", &args.first),
            ("--last", &args.last),
            ("--nth", &args.nth),
            ("--when", &args.when),
        ];
        let given = flags.into_iter().find_map(|(flag, text)| Some((flag, text.as_deref()?)));
        let (flag, text) = given.unwrap_or_default();
        let number = match given {
            Some(("--when", _)) => self.seat(context, flag, text)?,
            Some(_) => context.number(flag, text)?,
            None => circle.people().clone(),
        };

        let survivors = if args.last.is_some() { &number } else { &Nat::ONE };
        self.draw(context, circle, |turn, _| turn + survivors > *circle.people())?;
        let result = if args.turns {
            self.turns(context, circle)
        } else if args.order || args.first.is_some() || args.last.is_some() {
            self.list(context, circle, &number)
        } else {
            self.single(context, circle, number)
        };
        result.map_err(|error| match error {
            CommandError::Library(cause) => input_error(context, &cause, flag, text),
            other => other,
        })
    }

    /// Prints one leaver. `number` is a turn, or with `--when` a seat.
    fn single(&self, context: &mut Context, circle: &Circle, number: Nat) -> Result {
        let is_seat = self.args.when.is_some();
        let json = context.json;
        let turn = if is_seat {
            context.work("turns", |budget, _| Ok(circle.turn_of(&number, budget)?))?
        } else {
            number.clone()
        };
        if self.args.explain {
            return self.explain(context, circle, &turn);
        }
        context.work("turns", |budget, output| {
            let seat = if is_seat { number } else { circle.nth(&turn, budget)? };
            if self.args.format.is_some() {
                let mut csv = self.csv(output)?;
                csv.row(&turn, &seat)?;
                Ok(csv.finish()?)
            } else if is_seat && !json {
                Ok(output.number(&turn, b'\n')?)
            } else {
                self.row(output, json, circle, &turn, &seat)
            }
        })
    }

    /// The first or the last `count` leavers. An explanation, which is the survivor's, comes after them.
    fn list(&self, context: &mut Context, circle: &Circle, count: &Nat) -> Result {
        let json = context.json;
        context.work("turns", |budget, output| {
            if self.args.first.is_some() {
                self.rows(output, json, circle, Nat::ZERO, circle.first(count, budget)?)
            } else {
                self.rows(
                    output,
                    json,
                    circle,
                    circle.people().saturating_sub(count),
                    circle.last(count, budget)?,
                )
            }
        })?;
        self.explain_after(context, circle)
    }

    /// Prints the leavers that follow `turn`.
    fn rows(
        &self,
        output: &mut Output,
        json: bool,
        circle: &Circle,
        mut turn: Nat,
        mut seats: impl Iterator<Item = bachet::Result<Nat>>,
    ) -> Result {
        if !json && self.roster.is_none() && self.args.format.is_none() {
            return seats.try_for_each(|seat| Ok(output.number(&seat?, b'\n')?));
        }
        if self.args.format.is_some() {
            let mut csv = self.csv(output)?;
            for seat in seats {
                turn = &turn + &Nat::ONE;
                csv.row(&turn, &seat?)?;
            }
            return Ok(csv.finish()?);
        }
        for seat in seats {
            turn = &turn + &Nat::ONE;
            // With an explanation, the survivor's line is the one that carries it.
            if !(json && self.args.explain && turn == *circle.people()) {
                self.row(output, json, circle, &turn, &seat?)?;
            }
        }
        Ok(())
    }

    /// Each seat's turn, by seat.
    fn turns(&self, context: &mut Context, circle: &Circle) -> Result {
        let json = context.json;
        let people = self.people();
        context.work("turns", |budget, output| {
            let size = circle.people().to_u64().unwrap_or(u64::MAX);
            budget.hold(size.saturating_mul(size_of::<u64>() as u64))?;
            let mut turns = vec![0; size as usize];
            for (turn, seat) in (1_u64..).zip(circle.order(budget)?) {
                turns[(seat?.to_u64().unwrap_or_default() - people.lowest) as usize] = turn;
            }

            let mut rows =
                (people.lowest..).zip(turns).map(|(seat, turn)| (Nat::from(seat), Nat::from(turn)));
            if self.args.format.is_some() {
                let mut csv = self.csv(output)?;
                rows.try_for_each(|(seat, turn)| csv.row(&turn, &seat))?;
                return Ok(csv.finish()?);
            }
            rows.try_for_each(|(seat, turn)| match people.shown(&seat) {
                _ if json => self.row(output, json, circle, &turn, &seat),
                Some(name) => Ok(writeln!(output, "{turn} {name}")?),
                None => Ok(output.number(&turn, b'\n')?),
            })
        })?;
        self.explain_after(context, circle)
    }

    fn csv<'a>(&'a self, output: &'a mut Output) -> io::Result<OrderCsv<'a, &'a mut Output>> {
        let is_file = output.is_file();
        OrderCsv::new(output, self.people(), is_file)
    }

    /// Prints one leaver as JSON, by name, or by seat.
    fn row(
        &self,
        output: &mut Output,
        json: bool,
        circle: &Circle,
        turn: &Nat,
        seat: &Nat,
    ) -> Result {
        let people = self.people();
        if json {
            return Ok(output.json(&Leaver::new(circle, turn, seat, people.name(seat)))?);
        }
        match people.shown(seat) {
            Some(name) => Ok(writeln!(output, "{name}")?),
            None => Ok(output.number(seat, b'\n')?),
        }
    }

    /// The survivor's explanation, if one is wanted, below another answer.
    pub(super) fn explain_after(&self, context: &mut Context, circle: &Circle) -> Result {
        if !self.args.explain {
            return Ok(());
        }
        if !context.json {
            context.output.text("\n")?;
        }
        self.explain(context, circle, circle.people())
    }

    fn explain(&self, context: &mut Context, circle: &Circle, turn: &Nat) -> Result {
        let (explanation, rhyme) = context.work("turns", |budget, _| {
            Ok((circle.explain(turn, budget)?, self.rhyme(circle, turn, budget)?))
        })?;
        let people = self.people();
        match explanation.steps().last() {
            Some(Step::Seat { seat, .. }) if context.json => {
                let leaver = Leaver::new(circle, turn, seat, people.name(seat));
                Ok(context.output.json(&leaver.with_explanation(Some(&explanation)))?)
            }
            _ => context.print(|page, lang| {
                circle::write(page, lang, circle, people, turn, &explanation, rhyme.as_ref())
            }),
        }
    }

    /// Who gets each beat of the rhyme in the first turns, up to turn `last`. `None` if there is no rhyme.
    fn rhyme(
        &self,
        circle: &Circle,
        last: &Nat,
        budget: &mut Budget<'_>,
    ) -> Result<Option<Rhyme<'_>>> {
        let Some(most_turns) = MOST_BEATS_SHOWN.checked_div(self.beats.len()) else {
            return Ok(None);
        };
        let turns = (1..)
            .map(Nat::from)
            .take(if bachet_study::is_plain(circle) { most_turns.max(1) } else { 0 })
            .take_while(|turn| turn <= last && turn < circle.people());
        let seats = |turn: Nat| {
            (0..self.beats.len() as u64)
                .map(|passed| circle.pointed_at(&turn, &passed.into(), budget))
                .collect()
        };
        let turns = turns.map(seats).collect::<bachet::Result<_>>()?;
        Ok(Some(Rhyme { beats: &self.beats, unit: self.args.by.unwrap_or_default(), turns }))
    }

    /// The picture, if one is wanted. `survives` is asked of each turn and its seat.
    pub(super) fn draw(
        &self,
        context: &mut Context,
        circle: &Circle,
        survives: impl Fn(&Nat, &Nat) -> bool,
    ) -> Result {
        let Some(file) = &self.args.svg else { return Ok(()) };
        if *circle.people() > MOST_DRAWN.into() {
            return Err(CommandError::BadInput(say!(context.lang, "error-svg", most = MOST_DRAWN)));
        }
        picture::draw(context, file, |context| {
            let order: Vec<Nat> = context.work("turns", |budget, _| {
                Ok(circle.order(budget)?.collect::<bachet::Result<_>>()?)
            })?;
            let left = (1..).zip(&order).filter(|(turn, seat)| survives(&Nat::from(*turn), seat));
            Ok(svg::circle::svg(context.lang, circle, self.people(), &order, left.count()))
        })
    }
}
