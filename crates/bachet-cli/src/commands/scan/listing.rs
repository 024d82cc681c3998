//! The selected starts of a scan, one after another.

use std::io::Write;

use bachet::{Nat, Position};
use bachet_pages::lang::Lang;
use bachet_pages::text::{scan, strategy};
use bachet_study::names::{outcome_name, winner_name};
use bachet_study::{Engine, Selected, Selection, Starts, json};

use crate::commands::solve::DOT_BRANCHES;
use crate::error::Result;
use crate::terminal::Output;

/// How each start is printed. By default it is a line with its class.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(in crate::commands) struct Form {
    pub(in crate::commands) json: bool,
    pub(in crate::commands) csv: bool,
    /// Only who wins.
    pub(in crate::commands) winner: bool,
    pub(in crate::commands) explain: bool,
    pub(in crate::commands) dot: bool,
    /// Only the heaps that vary, unless another flag asks for more.
    pub(in crate::commands) bare: bool,
}

struct Printer<'a> {
    starts: &'a Starts,
    form: Form,
    /// Whether what needs showing is the bad move, and how it is punished.
    is_blunder: bool,
    lang: Lang,
    output: &'a mut Output,
}

pub(in crate::commands) fn list(
    engine: &mut Engine<'_, '_>,
    starts: &Starts,
    selection: &mut Selection,
    form: Form,
    lang: Lang,
    output: &mut Output,
) -> Result<Selected> {
    if form.csv {
        for heap in 1..=starts.ranges.len() {
            write!(output, "heap{heap},")?;
        }
        writeln!(output, "outcome,class,blunder")?;
    }
    let mut printer =
        Printer { starts, form, is_blunder: selection.kind.is_blunder(), lang, output };
    engine.select(starts, selection, |engine, heaps| printer.print(engine, heaps))
}

impl Printer<'_> {
    fn print(&mut self, engine: &mut Engine<'_, '_>, heaps: &[Nat]) -> Result {
        let Self { starts, form, lang, .. } = *self;
        if form.winner {
            self.output
                .write_all(winner_name(engine.solver.outcome(heaps, engine.budget)?).as_bytes())?;
            return Ok(self.output.write_all(b"\n")?);
        }
        if form == (Form { bare: true, ..Form::default() }) {
            let ends = std::iter::repeat_n(b' ', starts.varying.len() - 1).chain([b'\n']);
            for (&heap, end) in starts.varying.iter().zip(ends) {
                self.output.number(&heaps[heap], end)?;
            }
            return Ok(());
        }

        let mut position = starts.position(heaps)?;
        if form.csv {
            return self.csv_row(engine, &position);
        }
        let start = scan::line(lang, &starts.shown(heaps));
        if self.is_blunder
            && !form.json
            && let Some((blunder, reply)) = engine.blunder(&position)?
        {
            if form.explain {
                let line = scan::blunder(lang, &position, &blunder, reply.as_ref());
                return Ok(writeln!(self.output, "{start}: {line}")?);
            }
            position = position.play(&blunder)?;
        }

        if form.dot {
            let tree = engine.solver.strategy(&position, DOT_BRANCHES, engine.budget)?;
            return Ok(self.output.text(&strategy::dot(lang, tree.steps()))?);
        }
        let tree = form
            .explain
            .then(|| engine.solver.strategy(&position, strategy::BRANCHES, engine.budget))
            .transpose()?;
        if form.json {
            let (verdict, blunder) = engine.judge(&position)?;
            return Ok(self.output.json(&json::ScanStart::new(
                heaps,
                verdict,
                blunder,
                tree.as_ref(),
            ))?);
        }

        let group = bachet_study::group(engine.solver.verdict(&position, engine.budget)?);
        writeln!(self.output, "{start}: {}", scan::name(lang, group))?;
        if let Some(tree) = &tree {
            self.output.page(|page| {
                strategy::write(page, lang, tree.steps());
                page.blank();
            })?;
        }
        Ok(())
    }

    /// A cell is empty where the JSON has null.
    fn csv_row(&mut self, engine: &mut Engine<'_, '_>, position: &Position) -> Result {
        let (verdict, blunder) = engine.judge(position)?;
        for heap in position.heaps() {
            self.output.number(heap, b',')?;
        }
        let class = verdict.class().map(|class| class.to_string()).unwrap_or_default();
        let blunder = blunder.map(|blunder| blunder.to_string()).unwrap_or_default();
        Ok(writeln!(self.output, "{},{class},{blunder}", outcome_name(verdict.outcome()))?)
    }
}
