//! The solver's questions, from the fields that its pages and its calls share.

mod circle;

use std::ops::RangeInclusive;

use bachet::{Convention, ErrorKind, Nat, Position, Rules};
pub(super) use circle::Seating;

use super::answers::LONGEST_ANSWER;
use super::problem::{Answer, Problem};
use super::wishes::{self, Opening};
use crate::study::{Engine, Misread, Starts};
use crate::table::Table;
use crate::view::html::{Query, Tool};
use crate::view::is_command;

pub(super) const MOST_STARTS: u64 = 50_000;
pub(super) const MOST_LISTED: u64 = 1_000_000;
/// How far a range with no end goes at most, if it is the only one.
const OPEN_RANGE: u64 = 2000;
const OPEN_RANGES: u64 = 40;
const USUAL_LAST_HEAP: u64 = 200;

fn opening(query: &Query) -> Answer<Opening<'_>> {
    let convention = match query.get("convention").to_lowercase().as_str() {
        "" | "normal" => Convention::Normal,
        "misere" | "misère" => Convention::Misere,
        _ => return Err(Problem::saying("refusal-convention")),
    };
    let (game, limit, moves) = (query.get("game"), query.given("limit"), query.get("moves"));
    Ok(Opening { game, convention, heaps: None, limit, moves })
}

pub(super) fn game(query: &Query) -> Answer<Table> {
    let opening = opening(query)?;
    opening.rules()?;
    Opening { heaps: query.given("position").map(wishes::heaps).transpose()?, ..opening }.game()
}

pub(super) fn starts(query: &Query) -> Answer<Starts> {
    let rules = opening(query)?.rules()?;
    let read = || {
        let text = query.given("position").or(rules.target().is_none().then_some("1.."));
        let starts = Starts::parse(&rules, &Vec::from_iter(text.map(str::to_owned)));
        let mut starts =
            starts.map_err(|Misread { cause, text, .. }| match text.parse::<char>() {
                Ok(letter) if letter.is_alphabetic() => Problem::saying("refusal-letter-as-heap"),
                _ => Problem::blame(cause, &text),
            })?;
        wishes::check_heaps(starts.ranges.len())?;
        starts.texts().iter().try_for_each(|text| wishes::check_digits(text))?;
        let open = starts.ranges.iter().filter(|(_, last)| last.is_none()).count();
        if open > 2 {
            return Err(Problem::saying("refusal-open-ranges"));
        }
        starts.close(if open == 1 { OPEN_RANGE } else { OPEN_RANGES })?;
        Ok(starts)
    };
    read()
        .map_err(|problem| if problem.is_undecided() { problem } else { problem.at("site-heaps") })
}

/// One start of a scan: all its heaps, or only those that vary.
pub(super) fn start(starts: &Starts, text: &str) -> Answer<Position> {
    let mut heaps =
        wishes::heaps(text)?.iter().map(|text| wishes::number(text)).collect::<Answer<Vec<_>>>()?;
    wishes::check_heaps(heaps.len())?;
    if heaps.len() == starts.varying.len() {
        let given = std::mem::replace(
            &mut heaps,
            starts.ranges.iter().map(|(first, _)| first.clone()).collect(),
        );
        starts.varying.iter().zip(given).for_each(|(&heap, size)| heaps[heap] = size);
    }
    Ok(starts.position(&heaps)?)
}

pub(super) fn range(query: &Query) -> Answer<(Rules, RangeInclusive<Nat>)> {
    let rules = opening(query)?.rules()?;
    let end = |name, label| {
        query.given(name).map(wishes::number).transpose().map_err(|problem| problem.at(label))
    };
    let from = end("from", "site-from")?.unwrap_or(Nat::ZERO);
    let to = end("to", "site-to")?
        .or(rules.target().cloned())
        .unwrap_or_else(|| &from + &USUAL_LAST_HEAP.into());
    match Position::new(&rules, [to.clone()]) {
        _ if to < from => Err(Problem::saying("error-backward-range").at("site-to")),
        Err(cause) if matches!(cause.kind(), ErrorKind::TooFewHeaps { .. }) => {
            Err(Problem::saying("refusal-no-single-heaps").at("site-game"))
        }
        Err(cause) => Err(Problem::blame(cause, "").at("site-to")),
        Ok(_) => Ok((rules, from..=to)),
    }
}

/// Each heap of the range with its value, as `row` writes it.
pub(super) fn list_values(
    engine: &mut Engine<'_, '_>,
    heaps: RangeInclusive<Nat>,
    listing: &mut String,
    row: impl Fn(&Nat, &Nat) -> String,
) -> Answer<()> {
    if heaps.end().saturating_sub(heaps.start()) > MOST_LISTED.into() {
        return Err(Problem::undecided());
    }
    engine.solver.values(heaps, engine.budget)?.try_for_each(|pair| {
        let (heap, value) = pair?;
        append(listing, &row(&heap, value.as_nat()))
    })
}

pub(super) fn append(listing: &mut String, row: &str) -> Answer<()> {
    listing.push_str(row);
    if listing.len() > LONGEST_ANSWER { Err(Problem::undecided()) } else { Ok(()) }
}

/// The same question for the command line, as far as its fields can be read.
pub(super) fn command(tool: Tool, query: &Query) -> String {
    let notation = query
        .get("game")
        .parse::<Rules>()
        .map_or_else(|_| query.get("game").into(), |rules| rules.to_string());
    let text = |words: &[&str]| Vec::from_iter(words.iter().map(|&word| word.to_owned()));
    let heaps = || text(&query.get("position").split_whitespace().collect::<Vec<_>>());
    let flag = |name, flag| query.given(name).map(|value| text(&[flag, value])).unwrap_or_default();
    let mut limit = flag("limit", "--limit");
    let words = match tool {
        Tool::Josephus => return shell(circle::words(query)),
        Tool::Solve | Tool::Review => {
            // Where the game remembers more than its heaps, only the start can be asked about.
            let now = game(query).ok().map(|game| game.position().clone()).filter(|now| {
                !now.rules().is_own()
                    || Position::new(now.rules(), now.heaps().to_vec()).as_ref() == Ok(now)
            });
            if let Some(most) =
                now.as_ref().and_then(Position::limit).filter(|_| query.given("moves").is_some())
            {
                limit = text(&["--limit", &most.to_string()]);
            }
            let heaps =
                now.map_or_else(heaps, |now| now.heaps().iter().map(Nat::to_string).collect());
            [text(&["solve", &notation]), heaps, text(&["--explain"])].concat()
        }
        Tool::Scan => {
            let ranges = starts(query).map_or_else(|_| heaps(), |starts| starts.texts());
            [text(&["scan", &notation]), ranges, flag("where", "--where")].concat()
        }
        Tool::Values => {
            let to = range(query)
                .map_or_else(|_| query.get("to").to_owned(), |(_, heaps)| heaps.end().to_string());
            [text(&["values", &notation]), flag("from", "--from"), text(&["--to", &to])].concat()
        }
    };
    let is_misere = opening(query).is_ok_and(|opening| opening.convention == Convention::Misere);
    shell([words, limit, text(&["--misere"][..usize::from(is_misere)])].concat())
}

/// Whatever the words hold, a shell takes them as text.
fn shell(words: Vec<String>) -> String {
    let quoted = words.iter().map(|word| {
        let word = word.replace(is_command, " ");
        shlex::try_quote(&word).map(String::from).unwrap_or_default()
    });
    quoted.fold("bachet".to_owned(), |command, word| format!("{command} {word}"))
}
