//! Small changes to text: making users' text safe to show, and shortening and joining.

use std::fmt::{Display, Write};

/// Users' text is quoted up to this many characters.
const LONGEST_QUOTE: usize = 200;
/// An explanation shows numbers in full up to this many digits. Answers always do.
const LONGEST_NUMBER: usize = 30;
/// A shortened number keeps this many digits at each end.
const KEPT_DIGITS: usize = 10;

/// Users' text, cut short and with nothing left in it that a terminal would obey.
pub fn sanitized(text: &str) -> String {
    let mut shown = String::new();
    for c in text.chars().take(LONGEST_QUOTE) {
        if c == '\t' {
            shown.push(' ');
        } else if is_control(c) {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    if text.chars().nth(LONGEST_QUOTE).is_some() {
        shown.push('…');
    }
    shown
}

/// Whether this is a control character, or a mark that changes the direction of text.
pub(crate) fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The command with these arguments, as one line for a shell.
pub(crate) fn command_line(words: &[String]) -> String {
    let words = words.iter().map(|word| shell_word(&word.replace(is_control, " ")));
    format!("bachet {}", joined(words, " "))
}

/// A word that a shell takes as text. `cmd.exe` has only double quotes, so they are used wherever no other
/// shell would look inside them.
fn shell_word(word: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "+-./:_,".contains(c);
    if !word.is_empty() && word.chars().all(is_plain) {
        return word.to_owned();
    }
    // Bash reads `!` as a command from its history, unless `=` follows.
    let is_expanded = word.replace("!=", "").contains(['$', '`', '\\', '"', '“', '”', '„', '!']);
    if is_expanded {
        return shlex::try_quote(word).unwrap_or_default().into_owned();
    }
    format!("\"{word}\"")
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// An error's cause, as a sentence of its own.
pub(crate) fn sentence(cause: &str) -> String {
    capitalised(cause) + if cause.ends_with(['.', '?', '!']) { "" } else { "." }
}

/// A number, without its middle if it is very long.
pub fn brief(number: &impl Display) -> String {
    let digits = number.to_string();
    if digits.len() <= LONGEST_NUMBER {
        return digits;
    }
    format!("{}…{}", &digits[..KEPT_DIGITS], &digits[digits.len() - KEPT_DIGITS..])
}

pub fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    let mut text = String::new();
    for (index, item) in items.into_iter().enumerate() {
        if index > 0 {
            text += separator;
        }
        // Writing to a string fails only if a `Display` does, and none of ours can.
        let _ = write!(text, "{item}");
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_has_double_quotes_unless_a_shell_would_look_inside_them() {
        for (word, shown) in [
            ("take:1,3..5", "take:1,3..5"),
            ("10^18", r#""10^18""#),
            ("+1, *2 | s != 29", r#""+1, *2 | s != 29""#),
            ("", r#""""#),
            ("$(date)", "'$(date)'"),
            ("eeny!", "'eeny!'"),
            (r#"a" b"#, r#"'a" b'"#),
        ] {
            let line = command_line(&[word.to_owned()]);
            assert_eq!(line, format!("bachet {shown}"));
            assert_eq!(shlex::split(&line).unwrap(), ["bachet", word]);
        }
    }
}
