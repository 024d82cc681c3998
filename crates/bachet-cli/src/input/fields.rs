//! A line to the numbers on it, still as text.
//!
//! Spaces, tabs, semicolons and commas all separate. The catch is that commas and spaces also mark
//! thousands. Where the line shows which is meant it is read so, and where it does not it is refused.

use std::borrow::Cow;

use super::Fault;

const GAME_HEADERS: &[&str] = &["game", "games", "code", "игра", "игры", "код"];
/// More than any question has, so a line that is cut here is still refused.
const MOST_FIELDS: usize = 1 << 21;

/// What a line is expected to hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    Pair,
    Heaps,
    /// One game, whose notation may have commas and spaces in it.
    Game,
}

/// Splits the lines of one file.
pub(crate) struct Splitter {
    shape: Shape,
    /// Whether an earlier line has used a bare comma as a separator beyond doubt.
    commas_separate: bool,
    started: bool,
    has_header: bool,
    /// The separator and the places of N and K, or of the game, once a header has named them.
    columns: Option<(char, [usize; 2])>,
}

impl Splitter {
    pub(crate) fn new(shape: Shape) -> Self {
        Self { shape, commas_separate: false, started: false, has_header: false, columns: None }
    }

    /// The line's fields. A blank line, a `#` comment and a header have none.
    pub(crate) fn split<'a>(&mut self, line: &'a str) -> Result<Vec<Cow<'a, str>>, Fault> {
        let whole = uncommented(line);
        let line = whole.trim();
        if !self.started {
            self.columns = named_columns(whole, self.shape);
            (self.started, self.has_header) = (self.columns.is_some(), self.columns.is_some());
            if self.started {
                return Ok(Vec::new());
            }
        }
        if self.shape == Shape::Game {
            let cell = self
                .columns
                .and_then(|(mark, [place, _])| parts(whole, move |c| c == mark).nth(place));
            let game = cell
                .unwrap_or(line)
                .trim()
                .trim_end_matches([';', ',', '\t'])
                .trim_matches('"')
                .trim();
            let is_note =
                game.is_empty() || game.starts_with("sep=") || self.starts_with_header(game);
            return Ok(if is_note { Vec::new() } else { vec![game.into()] });
        }
        if let Some((separator, places)) = self.columns.filter(|(mark, _)| whole.contains(*mark)) {
            let cell = |place| parts(whole, |c| c == separator).nth(place).unwrap_or_default();
            let named = places.map(|place| cell(place).trim());
            let named = named.into_iter().filter(|_| named != ["", ""]);
            return named.map(|cell| number(cell, separator != ',')).collect();
        }
        // Excel's note of its separator.
        if !self.started && line.starts_with("sep=") {
            return Ok(Vec::new());
        }
        let mut fields = cells(line, |c| c == ';');
        if fields.len() < 2 {
            fields = cells(line, |c| matches!(c, ';' | '\t' | ' '));
        }
        if let [only] = fields[..] {
            fields = cells(only, |c| c == ',' || c.is_whitespace());
            let grouped =
                fields.len() > 1 && ungrouped(only, |c| c == ',' || c.is_whitespace()).is_some();
            let pair = self.shape == Shape::Pair && fields.len() == 2;
            if grouped && !pair && !(self.commas_separate && only.contains(',')) {
                return Err(Fault::Ambiguous(only.to_owned()));
            }
            self.commas_separate |= fields.len() > 1 && only.contains(',');
        }
        if !fields.is_empty() && self.starts_with_header(line) {
            return Ok(Vec::new());
        }
        let decimal_commas = line.contains(';');
        fields.into_iter().map(|field| number(field, decimal_commas)).collect()
    }

    /// Whether a header has been read, so that what came before it was a title.
    pub(crate) fn has_header(&self) -> bool {
        self.has_header
    }

    /// Whether a first line with these fields may be a title. If so, the next line is a first line again.
    pub(crate) fn passes_over(&mut self, fields: &[Cow<'_, str>]) -> bool {
        let is_question = |first: &Cow<'_, str>| match self.shape {
            Shape::Game => first.contains('?') || first.parse::<bachet::Rules>().is_ok(),
            _ => !first.starts_with(char::is_alphabetic),
        };
        self.started = self.has_header || fields.first().is_some_and(is_question);
        !self.started
    }

    fn starts_with_header(&mut self, line: &str) -> bool {
        let is_header = !std::mem::replace(&mut self.started, true) && self.is_header(line);
        self.has_header |= is_header;
        is_header
    }

    /// Only the names of these very columns count, so that stray words are still an error.
    fn is_header(&self, line: &str) -> bool {
        let line = line.to_lowercase();
        let mut words =
            line.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).peekable();
        match self.shape {
            Shape::Pair => words.eq(["n", "k"]) && !line.contains(|c: char| c.is_ascii_digit()),
            Shape::Game => GAME_HEADERS.contains(&line.as_str()),
            Shape::Heaps => {
                !line.starts_with(|c: char| c.is_ascii_digit())
                    && words.peek().is_some()
                    && words.all(|word| ["heap", "heaps", "куча", "кучи"].contains(&word))
                    && !cells(&line, |c| matches!(c, ';' | ',' | '\t'))
                        .iter()
                        .any(|cell| cell.split_whitespace().count() > 2)
            }
        }
    }
}

/// A `#` starts a comment, unless it starts a spreadsheet's error such as `#DIV/0!` or `#N/A`.
fn uncommented(line: &str) -> &str {
    let Some((before, after)) = line.split_once('#') else { return line };
    let word = after.split([' ', '\t', ',', ';', '"']).next().unwrap_or_default();
    let shouted = word.starts_with(char::is_uppercase) && !word.contains(char::is_lowercase);
    if shouted && word.contains(['/', '!', '?']) { line } else { before }
}

/// The separator of a header with several cells, and the places of those that are wanted.
fn named_columns(line: &str, shape: Shape) -> Option<(char, [usize; 2])> {
    let wanted: [&[&str]; 2] = match shape {
        Shape::Pair => [&["n"], &["k"]],
        Shape::Game => [GAME_HEADERS; 2],
        Shape::Heaps => return None,
    };
    [';', '\t', ','].into_iter().filter(|&separator| line.contains(separator)).find_map(
        |separator| {
            let place = |names: &[&str]| {
                parts(line, |c| c == separator).position(|cell| {
                    names.contains(&cell.trim().trim_matches('"').to_lowercase().as_str())
                })
            };
            Some((separator, [place(wanted[0])?, place(wanted[1])?]))
        },
    )
}

/// The parts between separators outside quotes.
fn parts(line: &str, is_separator: impl Fn(char) -> bool) -> impl Iterator<Item = &str> {
    let mut quoted = false;
    line.split(move |c| {
        quoted ^= c == '"';
        !quoted && is_separator(c)
    })
}

/// The same without the empty ones and the commas at their ends.
fn cells(line: &str, is_separator: impl Fn(char) -> bool) -> Vec<&str> {
    parts(line, is_separator)
        .map(|part| part.trim_matches(|c: char| c == ',' || c.is_whitespace()))
        .filter(|part| !part.is_empty())
        .take(MOST_FIELDS)
        .collect()
}

/// The digits of `1,234,567`, for a given kind of mark.
fn ungrouped(text: &str, is_mark: impl Fn(char) -> bool) -> Option<String> {
    let groups: Vec<&str> = text.split(is_mark).take(MOST_FIELDS).collect();
    let digits = groups.concat();
    let sound = groups.len() > 1
        && (1..=3).contains(&groups[0].len())
        && groups[1..].iter().all(|group| group.len() == 3);
    (sound && !digits.starts_with('0') && digits.bytes().all(|b| b.is_ascii_digit()))
        .then_some(digits)
}

/// Undoes what a spreadsheet does to a whole number.
fn number(field: &str, decimal_commas: bool) -> Result<Cow<'_, str>, Fault> {
    if field.bytes().all(|b| b.is_ascii_digit()) {
        return Ok(field.into());
    }
    let unquoted = field.strip_prefix('"').and_then(|field| field.strip_suffix('"'));
    let text = unquoted.unwrap_or(field).trim();
    if let Some((mantissa, exponent)) = text.split_once("E+")
        && let Some((_, fraction)) = mantissa.split_once(['.', ','])
    {
        // It is exact only if it shows every digit.
        let exact = exponent.parse().is_ok_and(|exponent: usize| exponent <= fraction.len());
        let plain = text.replace(',', ".");
        return if exact { Ok(plain.into()) } else { Err(Fault::Rounded(text.to_owned())) };
    }
    if let Some(digits) = ungrouped(text, char::is_whitespace) {
        return Ok(digits.into());
    }
    if let Some(digits) = ungrouped(text, |c| c == ',') {
        let certain = unquoted.is_some() && !decimal_commas
            || text.matches(',').count() > 1 && decimal_commas;
        return if certain { Ok(digits.into()) } else { Err(Fault::Ambiguous(text.to_owned())) };
    }
    // Three zeros could be a thousand.
    let zeros = [".0", ".00", ",0", ",00"];
    let whole = zeros[..if decimal_commas { 4 } else { 2 }]
        .iter()
        .find_map(|zeros| text.strip_suffix(zeros));
    Ok(whole.unwrap_or(text).into())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The fields of the last line, or `None` if it is refused.
    fn split(shape: Shape, text: &str) -> Option<String> {
        let mut splitter = Splitter::new(shape);
        text.split('\n')
            .map(|line| splitter.split(line).ok().map(|fields| fields.join("|")))
            .last()?
    }

    #[test]
    fn pairs_are_read_however_they_are_separated() {
        for line in [
            "500 100",
            " 500\t100 ",
            "500,100",
            "500, 100",
            "500 , 100",
            "500;100;;",
            "\"500\",\"100\"",
            "500\u{a0}100",
            "500.0,100.00",
            "500,0;100,00",
            "500 100 # the second",
            "500 100;",
        ] {
            assert_eq!(split(Shape::Pair, line).as_deref(), Some("500|100"), "{line}");
        }
    }

    #[test]
    fn thousands_are_read_where_they_are_certain() {
        for line in [
            "1 500 000;3",
            "1\u{a0}500\u{a0}000\t3",
            "\"1,500,000\",3",
            "1,500,000;3",
            "\"1 500 000\",3",
        ] {
            assert_eq!(split(Shape::Heaps, line).as_deref(), Some("1500000|3"), "{line}");
        }
    }

    #[test]
    fn what_could_be_read_two_ways_is_refused() {
        for line in ["1,500", "100,200,300", "1\u{a0}500", "1,500 3", "1,500;3", "1.23457E+11 3"] {
            assert_eq!(split(Shape::Heaps, line), None, "{line}");
        }
        assert_eq!(split(Shape::Heaps, "3,4,5\n100,200,300").as_deref(), Some("100|200|300"));
    }

    #[test]
    fn a_header_says_which_columns_to_read() {
        for (text, fields) in [
            ("k,n\n3,10", "10|3"),
            ("note;N;K\nthe legend;41;3", "41|3"),
            ("n,k\n10,", "10|"),
            ("n\tk\n\t3", "|3"),
            ("n,k\n,", ""),
            ("n,k\n#DIV/0!,3", "#DIV/0!|3"),
            ("n;k\n1,0E+01;3", "1.0E+01|3"),
        ] {
            assert_eq!(split(Shape::Pair, text).as_deref(), Some(fields), "{text}");
        }
    }

    #[test]
    fn only_a_first_line_of_column_names_is_a_header() {
        assert_eq!(split(Shape::Pair, "sep=;\n\nN;K").as_deref(), Some(""));
        assert_eq!(split(Shape::Heaps, "Heap 1,Heap 2").as_deref(), Some(""));
        assert_eq!(split(Shape::Pair, "10 3\nN K").as_deref(), Some("N|K"));
        assert_eq!(split(Shape::Pair, "n=10 k=3").as_deref(), Some("n=10|k=3"));
        assert_eq!(split(Shape::Heaps, "heaps 3 4 5").as_deref(), Some("heaps|3|4|5"));
    }
}
