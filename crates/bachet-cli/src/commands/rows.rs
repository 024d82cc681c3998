//! Reads questions from a file or standard input, and names the line when one has an error.

use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;

use bachet_pages::lang::{Lang, say};
use bachet_pages::strings::sanitized;
use bachet_pages::text::files;
use bachet_study::input::{Counted, InputError, LineError, QuestionKind, Questions};

use super::context::{Context, warn};
use crate::error::{CommandError, Result};
use crate::files::{Format, open, read_streamed};

/// The most lines at the top of a file that may be skipped as titles.
const MOST_TITLES: usize = 5;

/// A file of questions. `-` is standard input.
pub(super) struct Rows<'a>(pub(super) &'a Path);

impl Rows<'_> {
    /// Gives `answer` the number and the fields of each line that has any. A file with none is an error.
    pub(super) fn for_each_question(
        &self,
        context: &mut Context,
        kind: QuestionKind,
        mut answer: impl FnMut(&mut Context, u64, &[String]) -> Result,
    ) -> Result {
        let lang = context.lang;
        let Messages { typing, no_lines } = messages(kind);
        let format = Format { encoding: context.encoding, sheet: None };
        let work = context.watcher();
        let is_streamed = self.is_streamed();
        let source = self.open(context, typing).and_then(|file| read_streamed(file, format));
        let source = source
            .map_err(|error| CommandError::unreadable(lang, &error).at(|| self.name(lang)))?;
        let at_line = |LineError { line, error }| match error {
            InputError::OpenQuote(_) | InputError::Overfull(_) => {
                CommandError::unreadable(lang, &error).at(|| self.name(lang))
            }
            _ => CommandError::unreadable(lang, &error).at(|| self.place(lang, line)),
        };
        // Someone who types is told of a mistake at once, so no line is held back as a title.
        let most_titles = if self.is_typed() { 0 } else { MOST_TITLES };
        let mut questions = Questions::new(source, kind, most_titles).map_err(at_line)?;

        let mut has_any = false;
        loop {
            for note in questions.take_notes() {
                warn(&format!("{}: {}", self.name(lang), files::note(lang, &note)));
            }
            if questions.may_wait() {
                context.output.flush()?;
            }
            if !is_streamed {
                work.start_clock();
            }
            match questions.next_question().map_err(at_line)? {
                Some(question) if question.fields.is_empty() => {}
                Some(question) => {
                    has_any = true;
                    work.start_clock();
                    answer(context, question.line, &question.fields)?;
                    context.output.end_answer();
                }
                None if has_any => return Ok(()),
                None => {
                    return Err(CommandError::BadInput(say!(lang, no_lines)).at(|| self.name(lang)));
                }
            }
        }
    }

    /// Like [`Rows::for_each_question`], for a judge's cases. A case's line is the one on which it ends.
    pub(super) fn for_each_case(
        &self,
        context: &mut Context,
        kind: QuestionKind,
        mut counted: Counted,
        mut answer: impl FnMut(&mut Context, u64, &[String]) -> Result,
    ) -> Result {
        let lang = context.lang;
        let refused = |error| CommandError::BadInput(files::counts_cause(lang, &error));
        self.for_each_question(context, kind, |context, line, fields| {
            let cases = counted
                .add(fields)
                .map_err(|error| refused(error).at(|| self.place(lang, line)))?;
            cases.iter().try_for_each(|case| answer(context, line, case))
        })?;
        counted.finish().map_err(|error| refused(error).at(|| self.name(lang)))
    }

    pub(super) fn place(&self, lang: Lang, line: u64) -> String {
        say!(lang, "place-line", file = self.name(lang), line = line)
    }

    fn is_standard_input(&self) -> bool {
        self.0.as_os_str() == "-"
    }

    /// Whether reading the file may mean waiting for whoever writes it.
    fn is_streamed(&self) -> bool {
        self.is_standard_input() || !self.0.is_file()
    }

    fn is_typed(&self) -> bool {
        self.is_standard_input() && io::stdin().is_terminal()
    }

    pub(super) fn name(&self, lang: Lang) -> String {
        if self.is_standard_input() {
            say!(lang, "place-standard-input")
        } else {
            sanitized(&self.0.to_string_lossy())
        }
    }

    /// Opens the file. At a terminal it prints the message `typing`, without which the command would look hung.
    pub(super) fn open(
        &self,
        context: &Context,
        typing: &str,
    ) -> Result<Box<dyn Read>, InputError> {
        if self.is_streamed() {
            context.watcher().stop_clock();
        }
        if !self.is_standard_input() {
            return Ok(Box::new(open(self.0)?));
        }
        if self.is_typed() {
            warn(&say!(context.lang, typing));
        }
        Ok(Box::new(io::stdin()))
    }
}

/// The ids of the messages about one kind of question.
struct Messages {
    /// The prompt for someone who is to type the lines.
    typing: &'static str,
    /// The error for a file with no question.
    no_lines: &'static str,
}

fn messages(kind: QuestionKind) -> Messages {
    match kind {
        QuestionKind::Pair => Messages { typing: "typing-pairs", no_lines: "error-no-pairs" },
        QuestionKind::Heaps => {
            Messages { typing: "typing-positions", no_lines: "error-no-positions" }
        }
        QuestionKind::Game => Messages { typing: "typing-games", no_lines: "error-no-games" },
    }
}
