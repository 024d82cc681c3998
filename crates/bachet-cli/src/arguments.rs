//! Reads the arguments that the verbs and the Python package share: games, heaps, ranges and sizes.

use std::path::Path;
use std::sync::LazyLock;

use bachet::{Counts, ErrorKind, Nat, Rules};
use bachet_pages::lang::{Lang, say};
use bachet_pages::strings::sanitized;
use bachet_pages::text::error::Excerpt;
use bachet_pages::typed;
use bachet_study::input;
use bachet_study::{Starts, StartsError};
use bytesize::ByteSize;
use encoding_rs::Encoding;

use crate::error::{CommandError, Result};
use crate::files::{self, read_text};

/// How much of a rules file is read. It is past the library's own limit, so the library reports the error.
const MOST_RULE_BYTES: usize = 1 << 20;
/// The most heaps with more than `VAST_DIGITS` digits in a position. `10^9999` is short to write, but a
/// million such heaps would take minutes and gigabytes to read.
const MOST_VAST: usize = 10_000;
const VAST_DIGITS: usize = 1000;
static LEAST_VAST: LazyLock<Nat> =
    LazyLock::new(|| format!("10^{VAST_DIGITS}").parse().unwrap_or(Nat::ZERO));

/// The rules that a word spells, or that the file of that name holds. The word names a file if it ends
/// in `.game`, or if the file exists.
pub fn game(lang: Lang, encoding: Option<&'static Encoding>, word: &str) -> Result<Rules> {
    if let Ok(rules) = word.parse() {
        return Ok(rules);
    }
    let path = Path::new(word);
    let has_game_extension =
        path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("game"));
    if has_game_extension || path.is_file() {
        return game_file(lang, encoding, path);
    }
    typed::rules(word).map_err(|cause| CommandError::input(lang, &cause, word))
}

/// The rules that a file holds.
pub fn game_file(lang: Lang, encoding: Option<&'static Encoding>, path: &Path) -> Result<Rules> {
    let name = sanitized(&path.to_string_lossy());
    let text = files::open(path)
        .and_then(|file| read_text(file, encoding, MOST_RULE_BYTES))
        .map_err(|error| CommandError::unreadable(lang, &error).at(|| name.clone()))?;
    text.parse().map_err(|cause| {
        CommandError::input(lang, &cause, &text).at(|| match Excerpt::new(&cause, &text) {
            Some(excerpt) => say!(lang, "place-line", file = name, line = excerpt.line),
            None => name,
        })
    })
}

/// The number that was given for `place`.
pub fn number(lang: Lang, place: &str, text: &str) -> Result<Nat> {
    let number = input::one_number(text).parse();
    number.map_err(|cause| CommandError::input(lang, &cause, text).at(|| place.to_owned()))
}

/// The bytes that were given for `place`, as a number or a size such as `2GB`.
pub fn memory_limit(lang: Lang, place: &str, text: &str) -> Result<u64> {
    if let Ok(bytes) = text.parse::<Nat>() {
        return Ok(bytes.to_u64().unwrap_or(u64::MAX));
    }
    match text.parse::<ByteSize>() {
        Ok(size) => Ok(size.as_u64()),
        Err(_) => Err(CommandError::bad_flag(lang, place, "error-size", text)),
    }
}

/// The number of threads that was given for `place`.
pub fn threads(lang: Lang, place: &str, text: &str) -> Result<u64> {
    match text.parse::<Nat>() {
        Ok(count) if !count.is_zero() => Ok(count.to_u64().unwrap_or(u64::MAX)),
        _ => Err(CommandError::bad_flag(lang, place, "error-threads", text)),
    }
}

/// A circle's K: a number, a list or a set. With `skips`, each says how many people are passed over.
pub fn counts(lang: Lang, text: &str, skips: bool) -> Result<Counts> {
    let counts = if skips { Counts::skipping(text) } else { text.parse() };
    counts.map_err(|cause| match cause.kind() {
        ErrorKind::UnknownSet => CommandError::bad_flag(lang, "K", "error-counts", text),
        _ => CommandError::input(lang, &cause, text).at(|| "K".to_owned()),
    })
}

/// The starts of a scan, from each heap's size or range.
pub fn starts(lang: Lang, rules: &Rules, words: &[String]) -> Result<Starts> {
    Starts::parse(rules, words).map_err(|StartsError { heap, cause, text }| match heap {
        Some(heap) => CommandError::input(lang, &cause, &text).at(|| heap_place(lang, heap)),
        None if *cause.kind() == ErrorKind::NoHeaps => {
            CommandError::BadInput(say!(lang, "error-no-ranges"))
        }
        None => CommandError::input(lang, &cause, &text),
    })
}

/// The name of the heap at an index, to put before an error in it.
pub fn heap_place(lang: Lang, index: usize) -> String {
    say!(lang, "heap-number", heap = index + 1)
}

/// Reads the heaps of one position, a field at a time.
pub struct HeapReader {
    lang: Lang,
    heaps: Vec<Nat>,
    vast_heaps: usize,
}

impl HeapReader {
    pub fn new(lang: Lang) -> Self {
        Self { lang, heaps: Vec::new(), vast_heaps: 0 }
    }

    pub fn add(&mut self, field: &str) -> Result {
        let lang = self.lang;
        let heap = parse_heap(lang, field)
            .map_err(|error| error.at(|| heap_place(lang, self.heaps.len())))?;
        if heap.to_u64().is_none() && heap >= *LEAST_VAST {
            self.vast_heaps += 1;
        }
        if self.vast_heaps > MOST_VAST {
            let cause = say!(lang, "error-vast-heaps", most = MOST_VAST, digits = VAST_DIGITS);
            return Err(CommandError::BadInput(cause));
        }
        self.heaps.push(heap);
        Ok(())
    }

    /// The heaps that were read. A race with none starts from 0.
    pub fn finish(mut self, rules: &Rules) -> Vec<Nat> {
        if self.heaps.is_empty() && rules.target().is_some() {
            self.heaps.push(Nat::ZERO);
        }
        self.heaps
    }
}

fn parse_heap(lang: Lang, field: &str) -> Result<Nat> {
    field.parse().map_err(|cause| {
        if field == "+" {
            CommandError::BadInput(say!(lang, "error-sum-elsewhere"))
        } else if field.contains("..") {
            CommandError::BadInput(say!(lang, "error-range-as-heap", text = sanitized(field)))
        } else {
            CommandError::input(lang, &cause, field)
        }
    })
}
