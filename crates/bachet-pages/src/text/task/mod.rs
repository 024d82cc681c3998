//! An exam task in words: what its phrases were taken to mean, its questions, and why their answers hold.

mod meaning;
mod reason;

use bachet::Position;
use bachet_study::task::{
    Answer, AnswerError, Asked, Doubt, Game, Goal, HeapRange, MOST_CHARS, Subject, Wanted,
};
pub use meaning::meaning;
pub use reason::{reason, write_reason};

use super::game;
use super::page::TextPage;
use crate::lang::{Lang, say};
use crate::strings::{command_line, is_control, joined, sanitized};

/// The players' names as the reader knows them: the usual two are translated.
pub fn players(lang: Lang, names: &[String; 2]) -> [String; 2] {
    names.clone().map(|name| match name.as_str() {
        "Петя" | "Petya" => say!(lang, "task-petya"),
        "Ваня" | "Vanya" => say!(lang, "task-vanya"),
        other => sanitized(other),
    })
}

/// A part of a statement on one line, with nothing in it that a terminal would obey.
pub fn quoted(text: &str) -> String {
    joined(
        text.split(|c: char| c.is_whitespace() || is_control(c)).filter(|word| !word.is_empty()),
        " ",
    )
}

/// The rules, read back from their notation.
pub fn write_rules(page: &mut TextPage, lang: Lang, rules: &Game) {
    let position = rules
        .notation()
        .parse()
        .and_then(|parsed| Position::new(&parsed, vec![1_u64; rules.heaps]));
    if let Ok(position) = position {
        game::write_rules(page, lang, &position, true);
    }
    if rules.loss_is_move {
        page.paragraph(&say!(lang, "task-loss-is-move"));
    }
}

/// Why a task or a question is not answered. It does not quote the place.
pub fn cause(lang: Lang, doubt: &Doubt) -> String {
    say!(lang, "task-doubt", cause = doubt.cause.name(), most = MOST_CHARS)
}

/// The cause, and then the words that it is about.
pub fn doubt(lang: Lang, statement: &str, doubt: &Doubt) -> String {
    let mut text = cause(lang, doubt);
    if !doubt.place.is_empty() {
        text += &say!(
            lang,
            "task-doubt-at",
            words = sanitized(&quoted(&statement[doubt.place.clone()]))
        );
    }
    if let Some(at) = doubt.stuck_at.filter(|at| *at > doubt.place.start) {
        let rest = statement[at..doubt.place.end].split_whitespace().take(3);
        text += &say!(lang, "task-doubt-from", words = sanitized(&joined(rest, " ")));
    }
    text
}

/// What a question was taken to ask: what to find, of which starts, and where.
pub fn question(lang: Lang, players: &[String; 2], asked: &Asked) -> String {
    let size = |(heap, range): (usize, &HeapRange)| match range {
        HeapRange::From(..) if asked.subject == Subject::Heap(heap) => {
            format!("S = {}", range.text())
        }
        _ => range.text(),
    };
    let mut starts = game::bracketed(asked.starts.ranges.iter().enumerate().map(size));
    if let Some(condition) = asked.starts.condition() {
        starts = say!(lang, "own-where", change = starts, condition = condition);
    }
    let wanted = wanted(lang, asked.wanted, Some(asked.subject));
    say!(
        lang,
        "task-question",
        wanted = wanted,
        goal = goal(lang, players, &asked.goal),
        starts = starts
    )
}

pub(crate) fn wanted(lang: Lang, wanted: Wanted, subject: Option<Subject>) -> String {
    let (kind, count) = match wanted {
        Wanted::All => ("all", 0),
        Wanted::Exactly(count) => ("exactly", count),
        Wanted::Least(count) => ("least", count),
        Wanted::Greatest(count) => ("greatest", count),
        Wanted::Ends => ("ends", 2),
        Wanted::Count if subject == Some(Subject::Starts) => ("starts", 0),
        Wanted::Count => ("count", 0),
        Wanted::Sum => ("sum", 0),
        Wanted::Product => ("product", 0),
    };
    let name =
        if subject == Some(Subject::Sum) { say!(lang, "task-of-sum") } else { "S".to_owned() };
    say!(lang, "task-wanted", kind = kind, count = count, name = name)
}

pub(crate) fn goal(lang: Lang, players: &[String; 2], goal: &Goal) -> String {
    let [first, second] = players;
    let mut parts = Vec::new();
    if let Some(win) = goal.win {
        let name = &players[win.player];
        parts.push(say!(lang, "task-can-win", name = name, when = within(lang, win.most)));
        if win.least > 1 {
            parts.push(say!(
                lang,
                "task-cannot-win",
                name = name,
                when = within(lang, Some(win.least - 1))
            ));
        }
    }
    if goal.has_blunder {
        parts.push(say!(lang, "task-blunder", first = first, second = second));
    }
    if goal.is_not_won_at_once {
        parts.push(say!(lang, "task-cannot-win", name = first, when = within(lang, Some(1))));
    }
    parts.join("; ")
}

/// "within 2 moves", with a space before it. No limit gives nothing.
fn within(lang: Lang, moves: Option<u64>) -> String {
    moves.map(|moves| format!(" {}", say!(lang, "task-within", moves = moves))).unwrap_or_default()
}

/// Why the values that were found are not given as the answer.
pub fn mismatch(lang: Lang, answer: &Answer) -> String {
    const MOST_SHOWN: usize = 20;
    let more = (answer.found.len() > MOST_SHOWN).then(|| "…".to_owned());
    let starts = answer
        .found
        .iter()
        .take(MOST_SHOWN)
        .map(|heaps| game::bracketed(answer.starts.shown(heaps)));
    say!(
        lang,
        "task-mismatch",
        none = answer.found.is_empty(),
        starts = joined(starts.chain(more), ", ")
    )
}

/// Why a question has no answer, unless the library says.
pub fn answer_error(lang: Lang, error: &AnswerError) -> String {
    match error {
        AnswerError::Endless => say!(lang, "task-endless"),
        _ => say!(lang, "undecided-long-product"),
    }
}

/// The command that prints a question's answer, for a shell.
pub fn command(asked: &Asked) -> String {
    command_line(&asked.command())
}
