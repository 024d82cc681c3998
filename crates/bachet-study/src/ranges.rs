//! Ranges of heaps as a task writes them, rewritten as `A..B`.

use bachet::Nat;

use crate::input::is_thousands;

/// Other ways to write a sign, the longer first.
const SIGNS: [(&str, &str); 12] = [
    ("…", ".."),
    ("...", ".."),
    ("<=", "≤"),
    ("⩽", "≤"),
    (">=", "≥"),
    ("⩾", "≥"),
    ("–", "-"),
    ("—", "-"),
    ("+∞", "∞"),
    ("infinity", "∞"),
    ("inf", "∞"),
    ("\u{a0}", " "),
];
const RELATIONS: [char; 5] = ['<', '≤', '=', '≥', '>'];

/// Each heap's size or range in a text such as `17, 1 ≤ S ≤ 209`. What is not understood is left as it is.
pub(crate) fn in_text(text: &str) -> Vec<String> {
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    if text.splitn(2, "..").all(is_number) {
        return vec![text.to_owned()];
    }
    let text = normalized(text);
    let words = words(&text);

    let mut parts: Vec<&str> = Vec::new();
    for word in &words {
        let word = word.trim_matches([',', '(', ')']);
        let has_range = word.contains("..") || word.contains(RELATIONS);
        if has_range {
            parts.extend(word.split(','));
        } else {
            parts.push(word);
        }
    }
    parts.retain(|part| !part.is_empty());

    // In `1,000..2,000` the commas mark thousands. Left whole, the text is refused.
    let is_group = |part: &&str| part.get(..3).is_some_and(is_thousands);
    if parts.is_empty() || parts[1..].iter().any(is_group) {
        return vec![text];
    }
    parts.into_iter().map(|part| range(part).unwrap_or_else(|| part.to_owned())).collect()
}

/// The text with one spelling of each sign, and no spaces inside a number or a range, or after a relation.
fn normalized(text: &str) -> String {
    let mut text = text.to_owned();
    for (sign, plain) in SIGNS {
        text = text.replace(sign, plain);
    }
    text = with_thousands_joined(&text);
    for sign in ["..", "-"] {
        text = text.replace(&format!(" {sign} "), sign);
    }
    for sign in RELATIONS {
        text = text.replace(&format!("{sign} "), &sign.to_string());
    }
    text
}

/// The words of a normalized text. An inequality is one word.
fn words(text: &str) -> Vec<String> {
    let names_variable = |word: &str| word.contains(char::is_alphabetic);
    let mut words: Vec<String> = Vec::new();
    for word in text.split([';', ' ']) {
        // In `S ≥20` and `1 ≤S` a relation continues the word before it, but in `7 ≥20` it starts a heap.
        if let Some(last) = words.last_mut()
            && word.starts_with(RELATIONS)
            && !last.ends_with(',')
            && (names_variable(last) || names_variable(word))
        {
            last.push_str(word);
        } else {
            words.push(word.to_owned());
        }
    }
    words
}

/// The text with single spaces, and none within a number such as `10 000`.
fn with_thousands_joined(text: &str) -> String {
    let leading_digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let ends_with_digit = |text: &str| text.ends_with(|c: char| c.is_ascii_digit());

    let mut words: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        let is_group = is_thousands(&word[..leading_digits(word)]);
        let Some(previous) = words.pop_if(|last| is_group && ends_with_digit(last)) else {
            words.push(word.to_owned());
            continue;
        };
        // `1 500 000` might be one heap or two, and is left for the caller to refuse.
        let is_unclear = previous.len() == 3
            && leading_digits(&previous) == 3
            && words.last().is_some_and(|last| ends_with_digit(last));
        if is_unclear {
            words.extend([previous, word.to_owned()]);
        } else {
            words.push(previous + word);
        }
    }
    words.join(" ")
}

/// Rewrites `1-209`, `20+`, `20..∞` or an inequality as `A..B` or `A..`.
fn range(part: &str) -> Option<String> {
    let is_plain = |text: &str| text.parse::<u64>().is_ok();
    if part.contains(RELATIONS) {
        return inequality(part);
    }
    if let Some(first) = ["..∞", "-∞", "+"].iter().find_map(|end| part.strip_suffix(end)) {
        return Some(format!("{first}.."));
    }
    let (first, last) = part.split_once('-').filter(|(a, b)| is_plain(a) && is_plain(b))?;
    Some(format!("{first}..{last}"))
}

/// Rewrites `1≤S≤209`, `S>19` or `≥20` as a range. With no lower bound a heap starts at 1, as in the exam's tasks.
fn inequality(part: &str) -> Option<String> {
    let terms: Vec<&str> = part.split(RELATIONS).collect();
    let variable = terms.iter().position(|term| term.chars().all(char::is_alphabetic))?;
    let mut first = Nat::ONE;
    let mut last = None;
    for (index, relation) in part.matches(RELATIONS).enumerate() {
        // Each relation is turned to read "the variable, the relation, the bound".
        let (bound, relation) = if index == variable {
            (terms[index + 1], relation)
        } else if index + 1 == variable {
            (terms[index], mirrored(relation))
        } else {
            return None;
        };
        if bound == "∞" && ["<", "≤"].contains(&relation) {
            continue;
        }
        let bound: Nat = bound.parse().ok()?;
        match relation {
            "≥" => first = bound,
            ">" => first = &bound + &Nat::ONE,
            "≤" => last = Some(bound),
            "<" if !bound.is_zero() => last = Some(bound.saturating_sub(&Nat::ONE)),
            "=" => return Some(bound.to_string()),
            _ => return None,
        }
    }
    Some(format!("{first}..{}", last.map(|last| last.to_string()).unwrap_or_default()))
}

/// The relation that holds when its two sides are swapped.
fn mirrored(relation: &str) -> &str {
    match relation {
        "<" => ">",
        "≤" => "≥",
        "≥" => "≤",
        ">" => "<",
        other => other,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranges_are_read_as_people_write_them() {
        for (read, texts) in [
            (
                "17|1..209",
                &[
                    "17 1..209",
                    "17, 1-209",
                    "(17; 1…209)",
                    "17 1 ≤ S ≤ 209",
                    "17,1..209",
                    "17\t1<=s<=209",
                    "17 1 – 209",
                    "17 0 < S < 210",
                    "17, S ≤ 209",
                    "17 209 ≥ S",
                ][..],
            ),
            (
                "20..",
                &[
                    "S ≥ 20",
                    ">=20",
                    "≥ 20",
                    "20..∞",
                    "S>19",
                    "20 ≤ S",
                    "20+",
                    "20 ≤ S < ∞",
                    "20..inf",
                ],
            ),
            ("7|20..", &["7 S ≥ 20", "7 >= 20", "(7, S⩾20)", "7,S>19"]),
            ("1..10000", &["1..10 000", "1 ≤ S ≤ 10 000"]),
            ("1000000", &["1 000 000"]),
        ] {
            for text in texts {
                assert_eq!(in_text(text).join("|"), read, "{text}");
            }
        }
    }

    #[test]
    fn what_could_be_read_two_ways_is_left_whole() {
        for text in ["1,000..2,000", "1 500 000", "7 100 000", ";"] {
            assert_eq!(in_text(text), [text]);
        }
    }
}
