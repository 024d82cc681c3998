//! Pairs of N and K from a file, as an online judge gives them.

use bachet::Nat;
use bachet_pages::lang::say;
use bachet_pages::strings::sanitized;
use bachet_study::input::{CaseSize, Counted, QuestionKind};

use super::Job;
use crate::commands::context::Context;
use crate::commands::rows::Rows;
use crate::error::{CommandError, Result};

pub(super) fn missing_step(context: &Context, people: &str) -> CommandError {
    CommandError::BadInput(say!(context.lang, "error-missing-step", people = sanitized(people)))
}

/// An N that stood alone on its line, and waits for its K.
struct Unpaired {
    line: u64,
    text: String,
    people: Nat,
}

impl Job<'_> {
    /// Answers every pair in a file. A judge may put K on a line of its own. But if an N alone is followed
    /// by a whole pair, its K is missing, and reading on would answer questions that nobody asked.
    pub(super) fn answer_each(&self, context: &mut Context, rows: &Rows<'_>) -> Result {
        let lang = context.lang;
        if self.args.counts.is_some() {
            let counted = Counted::new(true, CaseSize::Pair);
            return rows.for_each_case(
                context,
                QuestionKind::Pair,
                counted,
                |context, line, fields| {
                    self.answer_line(context, fields)
                        .map_err(|error| error.at(|| rows.place(lang, line)))
                },
            );
        }
        let unpaired_error = |context: &Context, unpaired: Unpaired| {
            missing_step(context, &unpaired.text).at(|| rows.place(lang, unpaired.line))
        };

        let mut waiting: Option<Unpaired> = None;
        rows.for_each_question(context, QuestionKind::Pair, |context, line, fields| {
            let at_line = |error: CommandError| error.at(|| rows.place(lang, line));
            match (waiting.take(), fields) {
                (Some(unpaired), [step]) => {
                    let step = context.number("K", step).map_err(at_line)?;
                    self.answer_pair(context, unpaired.people, step).map_err(at_line)
                }
                (Some(unpaired), _) => Err(unpaired_error(context, unpaired)),
                (None, [text]) => {
                    let people = context.number("N", text).map_err(at_line)?;
                    waiting = Some(Unpaired { line, text: text.clone(), people });
                    Ok(())
                }
                (None, _) => self.answer_line(context, fields).map_err(at_line),
            }
        })?;

        match waiting {
            Some(unpaired) => Err(unpaired_error(context, unpaired)),
            None => Ok(()),
        }
    }

    /// Answers a line of whole pairs.
    fn answer_line(&self, context: &mut Context, fields: &[String]) -> Result {
        let named = fields.iter().zip(["N", "K"].into_iter().cycle());
        let numbers: Vec<Nat> =
            named.map(|(text, name)| context.number(name, text)).collect::<Result<_>>()?;
        let (pairs, []) = numbers.as_chunks() else {
            let cause = say!(context.lang, "error-odd-line", count = numbers.len());
            return Err(CommandError::BadInput(cause));
        };
        for [people, step] in pairs {
            self.answer_pair(context, people.clone(), step.clone())?;
        }
        Ok(())
    }

    fn answer_pair(&self, context: &mut Context, people: Nat, step: Nat) -> Result {
        // A line may hold many pairs, and each has its own clock.
        context.output.end_answer();
        let step = if self.args.skip { &step + &Nat::ONE } else { step };
        self.answer(context, &self.circle(context, people, step)?)
    }
}
