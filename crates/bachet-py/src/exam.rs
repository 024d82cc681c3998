//! The answers to an exam task, from its statement.

use bachet::Solver;
use bachet_cli::CommandError;
use bachet_pages::lang::{Lang, say};
use bachet_pages::text::task as words;
use bachet_study::Engine;
use bachet_study::task::{self, Answer, AnswerError, Asked};
use pyo3::prelude::*;

use crate::call::{Call, GivenLimits, language};
use crate::error::Result;
use crate::numbers::Int;

/// The fields of Python's `Question`, by name.
#[derive(IntoPyObject)]
pub(crate) struct QuestionFields {
    label: String,
    meaning: Option<String>,
    answer: Option<Vec<Int>>,
    error: Option<String>,
}

/// The fields of Python's `Task`.
#[derive(IntoPyObject)]
pub(crate) struct TaskFields(String, Vec<String>, Vec<QuestionFields>);

#[pyfunction]
pub(crate) fn exam(
    python: Python<'_>,
    statement: &str,
    lang: Option<&str>,
    limits: &GivenLimits,
) -> Result<TaskFields> {
    let lang = language(lang)?;
    let call = Call::new(lang, limits, None)?;
    let task = python.detach(|| task::read(statement)).map_err(|refusal| {
        let doubt = words::doubt(lang, statement, &refusal.doubt);
        CommandError::BadInput(say!(lang, "task-refused", doubt = doubt))
    })?;
    let players = words::players(lang, &task.players);

    let mut questions = Vec::new();
    for (index, question) in task.questions.iter().enumerate() {
        let label = task.label(index).to_string();
        let mut fields = QuestionFields { label, meaning: None, answer: None, error: None };
        match &question.asked {
            Ok(asked) => {
                fields.meaning = Some(words::question(lang, &players, asked));
                let answer = answer(python, call, asked)?;
                if answer.is_as_asked {
                    fields.answer = Some(numbers(lang, &answer)?);
                } else {
                    fields.error = Some(words::mismatch(lang, &answer));
                }
            }
            Err(doubt) => fields.error = Some(words::doubt(lang, statement, doubt)),
        }
        questions.push(fields);
    }
    let heaps = task.starts.as_ref().map(|starts| starts.texts()).unwrap_or_default();
    Ok(TaskFields(task.game.notation(), heaps, questions))
}

fn answer(python: Python<'_>, call: Call, asked: &Asked) -> Result<Answer> {
    call.run(python, "heaps", |budget| {
        let solver = &mut Solver::new(&asked.rules()?);
        Engine { solver, budget }.answer(asked).map_err(|error| match error {
            AnswerError::Library(cause) => cause.into(),
            other => CommandError::Undecided(words::answer_error(call.lang, &other)).into(),
        })
    })
}

fn numbers(lang: Lang, answer: &Answer) -> Result<Vec<Int>> {
    let number = |text: &String| Ok(Int(bachet_cli::arguments::number(lang, "answer", text)?));
    answer.values.iter().map(number).collect()
}
