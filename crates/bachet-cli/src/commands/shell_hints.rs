//! Notes on what `cmd.exe` does to a command that was written for another shell.

use std::env;
use std::ffi::OsString;
use std::io::{self, IsTerminal};

use bachet_pages::lang::{Lang, say};

use super::context::warn;

/// After an error, says so if single quotes have reached the program. Other shells remove them.
pub(super) fn warn_of_single_quotes(lang: Lang, words: &[OsString]) {
    if words.iter().any(|word| word.as_encoded_bytes().starts_with(b"'")) {
        warn(&say!(lang, "note-single-quotes"));
    }
}

/// `cmd.exe` drops an unquoted `^`, and leaves no sign of it: `10^18` arrives as 1018.
/// Someone who types there is told of a number that may have been such a power.
pub(super) fn warn_of_lost_caret(lang: Lang, words: &[OsString]) {
    // Of the Windows shells, only `cmd.exe` sets PROMPT.
    let is_typed_in_cmd =
        cfg!(windows) && env::var_os("PROMPT").is_some() && io::stderr().is_terminal();
    let mut texts = words.iter().skip(1).filter_map(|word| word.to_str());
    if is_typed_in_cmd && let Some(exponent) = texts.find_map(lost_exponent) {
        warn(&say!(lang, "note-lost-caret", exponent = exponent));
    }
}

/// The exponent, if a number in the word reads as a power of ten from 10^6 to 10^100 without its `^`.
fn lost_exponent(word: &str) -> Option<u32> {
    // A word with a space was in quotes.
    if word.contains([' ', '^']) {
        return None;
    }
    let numbers = word.split(|c: char| !c.is_ascii_digit() && c != '.');
    numbers.flat_map(|numbers| numbers.split("..")).find_map(|number| {
        let digits = number.strip_prefix("10").filter(|digits| !digits.starts_with('0'))?;
        digits.parse().ok().filter(|exponent| (6..=100).contains(exponent))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_power_of_ten_is_seen_without_its_caret() {
        for (word, exponent) in [("1018", 18), ("109+7", 9), ("1..106", 6), ("race:10100", 100)] {
            assert_eq!(lost_exponent(word), Some(exponent), "{word}");
        }
        for word in ["100", "105", "1000", "1006", "10^18", "1e18", "0.106", "+1 | s >= 107"] {
            assert_eq!(lost_exponent(word), None, "{word}");
        }
    }
}
