//! The starts of a scan, by class.

use bachet::{Filter, Move, Nat, Position};
use bachet_study::names::outcome_name;
use bachet_study::{Kind, KindError, Runs, Starts};

use super::game;
use super::page::{STRONG, TextPage, styled};
use crate::lang::{Lang, say};
use crate::strings::{joined, sanitized};

const INDENT: &str = "    ";

/// A run of neighbouring starts: "3..7", or "(5, 3..7)" for several heaps.
pub(crate) fn run((first, last): &(Vec<Nat>, Nat)) -> String {
    let more = if first.last() == Some(last) { String::new() } else { format!("..{last}") };
    match &first[..] {
        [only] => format!("{only}{more}"),
        several => format!("({}{more})", joined(several, ",\u{a0}")),
    }
}

/// The runs with commas, wrapped. They may be millions, so each line is made as it is read. The first line
/// starts with `label`, which takes `indent` columns, as the spaces before the others do.
fn listed(
    lang: Lang,
    Runs(runs): &Runs,
    label: String,
    indent: usize,
    width: usize,
) -> impl Iterator<Item = String> {
    let words = runs.iter().enumerate().map(move |(index, starts)| {
        let comma = if index + 1 < runs.len() { "," } else { "" };
        run(starts) + comma
    });
    let none = runs.is_empty().then(|| say!(lang, "scan-none"));
    let mut words = words.chain(none).peekable();
    let mut label = Some(label);
    std::iter::from_fn(move || {
        let mut line = words.next()?;
        let mut used = indent + line.chars().count();
        while let Some(word) = words.next_if(|word| used + 1 + word.chars().count() <= width) {
            used += 1 + word.chars().count();
            line.extend([" ", &word]);
        }
        let start = label.take().unwrap_or_else(|| " ".repeat(indent));
        Some(format!("{start}{}\n", line.replace('\u{a0}', " ")))
    })
}

/// The rules, and which of the heaps the numbers below are.
pub fn write_heading(page: &mut TextPage, lang: Lang, first: &Position, starts: &Starts) {
    game::write_rules(page, lang, first, true);
    let Starts { ranges, varying, .. } = starts;
    let mut text = say!(lang, "scan-starts", ranges = game::bracketed(starts.texts()));
    if varying.len() < ranges.len() {
        let heaps = joined(varying.iter().map(|heap| heap + 1), ", ");
        text += &format!(" {}", say!(lang, "scan-listed", count = varying.len(), heaps = heaps));
    }
    page.paragraph(&text);
}

/// The name of a group of starts, such as "W2".
pub fn name(lang: Lang, filter: Filter) -> String {
    match filter {
        Filter::Class(class) => class.to_string(),
        Filter::Outcome(outcome) => say!(lang, "scan-outcome", outcome = outcome_name(outcome)),
        _ => say!(lang, "scan-blunder"),
    }
}

/// What the starts of a group have in common.
pub(crate) fn meaning(lang: Lang, filter: Filter) -> String {
    match filter {
        Filter::Class(class) => {
            say!(
                lang,
                "scan-class-meaning",
                outcome = outcome_name(class.outcome()),
                moves = class.moves()
            )
        }
        Filter::Outcome(outcome) => {
            say!(lang, "scan-outcome-meaning", outcome = outcome_name(outcome))
        }
        _ => say!(lang, "scan-blunder-meaning"),
    }
}

/// One of the exam's groups: its name, its meaning and its starts. The text comes in parts, as it may be long.
pub fn group_text(
    lang: Lang,
    filter: Filter,
    runs: &Runs,
    width: usize,
) -> impl Iterator<Item = String> {
    let meaning = meaning(lang, filter);
    let mut page = TextPage::new(width);
    page.blank();
    page.paragraph(&format!("{} {meaning}", styled(STRONG, &(name(lang, filter) + ":"))));
    [page.text()].into_iter().chain(listed(lang, runs, INDENT.to_owned(), INDENT.len(), width))
}

/// The groups that the exam does not ask about, each on a new line. The text comes in parts, as it may be long.
pub fn rest(lang: Lang, groups: &[(Filter, Runs)], width: usize) -> impl Iterator<Item = String> {
    let name_width =
        groups.iter().map(|(filter, _)| name(lang, *filter).chars().count()).max().unwrap_or(0);
    let mut page = TextPage::new(width);
    if !groups.is_empty() {
        page.blank();
        page.paragraph(&say!(lang, "scan-rest"));
    }
    let lines = groups.iter().flat_map(move |(filter, runs)| {
        let name = styled(STRONG, &format!("{:name_width$}", name(lang, *filter)));
        listed(lang, runs, format!("{INDENT}{name}  "), INDENT.len() + name_width + 2, width)
    });
    [page.text()].into_iter().chain(lines)
}

/// A bad first move, and the answer that wins.
pub fn blunder(lang: Lang, position: &Position, bad_move: &Move, answer: Option<&Move>) -> String {
    let answer = match (position.play(bad_move), answer) {
        (Ok(next), Some(answer)) => game::action_and_result(lang, &next, answer),
        _ => String::new(),
    };
    let bad_move = game::action_and_result(lang, position, bad_move);
    say!(lang, "scan-blunder-line", slip = bad_move, answer = answer)
}

/// The heaps that vary, as they open a start's line in the terminal.
pub fn line(lang: Lang, heaps: &[Nat]) -> String {
    game::sizes(lang, heaps)
}

/// How each class in another spelling was read. To tutors П and В are a loss and a win, but to many pupils
/// they are Petya and Vanya.
pub fn class_notes(lang: Lang, kind: &str) -> Vec<String> {
    let mut notes = Vec::new();
    for (word, class) in Kind::respelled_classes(kind) {
        notes.push(say!(
            lang,
            "note-class",
            text = sanitized(&word),
            class = class,
            outcome = outcome_name(class.outcome()),
            moves = class.moves()
        ));
    }
    notes
}

/// Why a text is no kind of start.
pub fn kind_error(lang: Lang, KindError(word): &KindError) -> String {
    say!(lang, "error-where", missing = word.is_empty(), text = sanitized(word))
}
