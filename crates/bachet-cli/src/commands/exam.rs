//! `exam`: the answers to an exam task, from its statement.

use std::io::Write;
use std::path::PathBuf;

use bachet::Solver;
use bachet_pages::lang::say;
use bachet_pages::strings::joined;
use bachet_pages::text::{strategy, task as words};
use bachet_study::task::{self, Answer, AnswerError, Asked, Doubt, Task};
use bachet_study::{Engine, Kind, Selection, Starts, json};

use super::context::{Context, leaked_solver};
use super::rows::Rows;
use super::scan::{self, Form, overview};
use crate::error::{CommandError, Result};
use crate::files::read_text;

/// The most starts of one answer that `--explain` proves.
const MOST_PROVED: usize = 4;

#[derive(clap::Args)]
pub(super) struct Args {
    file: PathBuf,
    #[arg(long, conflicts_with = "json")]
    explain: bool,
    #[arg(long, conflicts_with_all = ["explain", "json"])]
    python: bool,
}

/// A task that was understood, and its statement.
struct Job<'a> {
    args: &'a Args,
    statement: &'a str,
    task: &'a Task,
    players: [String; 2],
}

pub(super) fn run(context: &mut Context, args: &Args) -> Result {
    let lang = context.lang;
    let file = Rows(&args.file);
    // A character takes at most four bytes, so a statement that is cut here is still refused as too long.
    let statement = file
        .open(context, "task-typing")
        .and_then(|opened| read_text(opened, context.encoding, 4 * (task::MOST_CHARS + 1)))
        .map_err(|error| CommandError::unreadable(lang, &error).at(|| file.name(lang)))?;
    context.watcher().start_clock();

    let task = task::read(&statement).map_err(|refusal| {
        let doubt = words::doubt(lang, &statement, &refusal.doubt);
        located(
            context,
            args,
            &statement,
            &refusal.doubt,
            say!(lang, "task-refused", doubt = doubt),
        )
    })?;
    let job = Job {
        args,
        statement: &statement,
        task: &task,
        players: words::players(lang, &task.players),
    };
    if args.explain {
        job.print_phrases(context)?;
    }
    if task.questions.is_empty() && !args.python {
        job.scan(context)
    } else {
        job.answer_all(context)
    }
}

/// An error with the line that a doubt is about.
fn located(
    context: &Context,
    args: &Args,
    statement: &str,
    doubt: &Doubt,
    message: String,
) -> CommandError {
    let file = Rows(&args.file);
    let line =
        statement[..doubt.stuck_at.unwrap_or(doubt.place.start)].matches('\n').count() as u64 + 1;
    let place = || {
        if doubt.place.is_empty() {
            file.name(context.lang)
        } else {
            file.place(context.lang, line)
        }
    };
    CommandError::BadInput(message).at(place)
}

impl Job<'_> {
    fn print_phrases(&self, context: &mut Context) -> Result {
        context.print(|page, lang| {
            for phrase in &self.task.phrases {
                page.paragraph(&words::quoted(&self.statement[phrase.place.clone()]));
                page.wrapped("    → ", "      ", &words::meaning(lang, &self.players, phrase));
            }
            page.blank();
        })
    }

    /// With no questions, the task gets what `scan` prints.
    fn scan(&self, context: &mut Context) -> Result {
        let lang = context.lang;
        let rules = self.task.game.notation().parse()?;
        let ranges = self.task.starts.as_ref().map(|starts| starts.texts()).unwrap_or_default();
        let mut starts = Starts::parse(&rules, &ranges).map_err(|error| error.cause)?;
        let solver = leaked_solver(&rules);
        if !context.json {
            return overview::groups(context, solver, starts);
        }

        overview::close(context, &mut starts)?;
        let selection =
            &mut Selection { kind: Kind::EVERY, condition: None, first: None, last: None };
        let form = Form { json: true, ..Form::default() };
        context.work("heaps", |budget, output| {
            scan::list(&mut Engine { solver, budget }, &starts, selection, form, lang, output)
                .map(drop)
        })
    }

    /// Answers every question that it can. The errors of the others are printed last.
    fn answer_all(&self, context: &mut Context) -> Result {
        let lang = context.lang;
        let is_text = !context.json && !self.args.python;
        if is_text {
            context.print(|page, lang| words::write_rules(page, lang, &self.task.game))?;
        }

        let mut answers = Vec::new();
        let mut errors = Vec::new();
        for (index, question) in self.task.questions.iter().enumerate() {
            let label = self.task.label(index);
            let unanswered = |doubt| say!(lang, "task-unanswered", label = label, doubt = doubt);
            let answered = match &question.asked {
                Ok(asked) => {
                    self.answer(context, &label, asked, is_text).map(|answer| (asked, answer))
                }
                Err(doubt) => {
                    let message = unanswered(words::doubt(lang, self.statement, doubt));
                    Err(located(context, self.args, self.statement, doubt, message))
                }
            };
            if context.json {
                let answer = answered.as_ref().ok().map(|(_, answer)| answer);
                context.output.json(&json::ExamAnswer::new(self.task, question, answer))?;
            }
            match answered {
                Ok((asked, answer)) if answer.is_as_asked => answers.push((label, asked, answer)),
                Ok((_, answer)) => {
                    errors.push(CommandError::BadInput(unanswered(words::mismatch(lang, &answer))))
                }
                Err(error @ CommandError::BadInput(_)) => errors.push(error),
                Err(error @ CommandError::Undecided(_)) => {
                    errors.push(error.at(|| say!(lang, "task-title", label = label)))
                }
                Err(other) => return Err(other),
            }
        }

        if self.args.python {
            let answers: Vec<_> = answers
                .iter()
                .map(|(label, asked, answer)| (label.clone(), *asked, answer))
                .collect();
            match task::program(&self.task.game, &answers) {
                Some(program) => write!(context.output, "{program}")?,
                None => errors.push(CommandError::BadInput(say!(lang, "task-no-program"))),
            }
        }

        // A question that was not understood decides the exit status, before one that is undecided.
        context.output.flush()?;
        errors.sort_by_key(|error| matches!(error, CommandError::BadInput(_)));
        let last = errors.pop();
        for error in errors {
            error.report(lang);
        }
        last.map_or(Ok(()), Err)
    }

    fn answer(
        &self,
        context: &mut Context,
        label: &str,
        asked: &Asked,
        is_printed: bool,
    ) -> Result<Answer> {
        let lang = context.lang;
        let solver = &mut Solver::new(&asked.rules()?);
        context.work("heaps", |budget, output| {
            let mut engine = Engine { solver, budget };
            let answer = engine.answer(asked).map_err(|error| match error {
                AnswerError::Library(cause) => cause.into(),
                other => CommandError::Undecided(words::answer_error(lang, &other)),
            })?;
            if !is_printed || !answer.is_as_asked {
                return Ok(answer);
            }

            output.page(|page| {
                page.blank();
                let question = words::question(lang, &self.players, asked);
                page.paragraph(&format!("{}. {question}", say!(lang, "task-title", label = label)));
                page.wrapped(
                    "    ",
                    "    ",
                    &format!("{} {}", say!(lang, "task-answer"), joined(&answer.values, " ")),
                );
                page.line(&format!("    {}", words::command(asked)));
            })?;
            for heaps in answer.found.iter().take(if self.args.explain { MOST_PROVED } else { 0 }) {
                let proof = engine.prove(
                    answer.starts.position(heaps)?,
                    &asked.goal,
                    strategy::BRANCHES,
                )?;
                output.page(|page| words::write_reason(page, lang, &self.players, &proof))?;
            }
            Ok(answer)
        })
    }
}
