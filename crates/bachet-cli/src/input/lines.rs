//! Bytes to lines, whatever the encoding and the line ends.

use std::io::{BufRead, BufReader, Cursor, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::{Fault, sheet};

/// Room for a million heaps of a hundred digits. A workbook may be as long.
const LONGEST_LINE: usize = 128 << 20;
const BUFFER: usize = 64 << 10;
/// Documents that start as plain text does.
const NOT_TEXT: [&[u8]; 2] = [b"%PDF-", b"{\\rtf"];

/// Reads one line at a time, so that a pipe gets each answer before it sends the next question.
pub(crate) struct Lines {
    reader: BufReader<Box<dyn Read>>,
    number: u64,
    after_return: bool,
    /// For lines that are not UTF-8, once there has been one.
    legacy: Option<&'static Encoding>,
    is_sheet: bool,
}

impl Lines {
    /// Reads UTF-8, UTF-16, an older encoding such as Windows-1251, or a workbook of one sheet.
    pub(crate) fn new(source: impl Read + 'static) -> Result<Self, Fault> {
        Self::of_sheet(source, None)
    }

    pub(crate) fn of_sheet(
        source: impl Read + 'static,
        sheet: Option<&str>,
    ) -> Result<Self, Fault> {
        let buffered = |source: Box<dyn Read>| BufReader::with_capacity(BUFFER, source);
        let mut reader = buffered(Box::new(source));
        let start = reader.fill_buf().map_err(Fault::System)?;
        let (is_sheet, wide) = (sheet::is_workbook(start), wide_encoding(start));
        if NOT_TEXT.iter().any(|magic| start.starts_with(magic)) {
            return Err(Fault::NotText);
        } else if is_sheet {
            let mut bytes = Vec::new();
            reader.take(LONGEST_LINE as u64).read_to_end(&mut bytes).map_err(Fault::System)?;
            reader = buffered(Box::new(Cursor::new(sheet::text(&bytes, sheet)?)));
        } else if wide.is_some() {
            // The decoder waits for three bytes, so it gets only what is UTF-16.
            reader =
                buffered(Box::new(DecodeReaderBytesBuilder::new().encoding(wide).build(reader)));
        }
        Ok(Self { reader, number: 0, after_return: false, legacy: None, is_sheet })
    }

    /// Whether the lines are rows, with a tab between each two cells.
    pub(super) fn is_sheet(&self) -> bool {
        self.is_sheet
    }

    /// The number of the line that was read last, from 1.
    pub(crate) fn number(&self) -> u64 {
        self.number
    }

    /// Whether reading another line may have to wait for the source.
    pub(crate) fn may_wait(&self) -> bool {
        !self
            .reader
            .buffer()
            .iter()
            .skip(self.after_return.into())
            .any(|byte| b"\r\n".contains(byte))
    }

    /// The next line, without its end. LF, CRLF and CR all end a line.
    pub(crate) fn next(&mut self) -> Result<Option<String>, Fault> {
        self.number += 1;
        let mut line = Vec::new();
        loop {
            let buffer = self.reader.fill_buf().map_err(Fault::System)?;
            if buffer.is_empty() {
                return Ok((!line.is_empty()).then(|| self.text(line)));
            }
            if std::mem::take(&mut self.after_return) && buffer[0] == b'\n' {
                self.reader.consume(1);
                continue;
            }
            let end = buffer.iter().position(|byte| b"\r\n\0".contains(byte));
            let (length, terminator) = (end.unwrap_or(buffer.len()), end.map(|end| buffer[end]));
            line.extend_from_slice(&buffer[..length]);
            self.reader.consume(length + usize::from(end.is_some()));
            match terminator {
                Some(0) => return Err(Fault::NotText),
                _ if line.len() > LONGEST_LINE => return Err(Fault::LineTooLong),
                Some(terminator) => {
                    self.after_return = terminator == b'\r';
                    return Ok(Some(self.text(line)));
                }
                None => {}
            }
        }
    }

    fn text(&mut self, line: Vec<u8>) -> String {
        let mut text = String::from_utf8(line).unwrap_or_else(|error| {
            let encoding = self.legacy.get_or_insert_with(|| {
                let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
                for bytes in [error.as_bytes(), b"\n", self.reader.buffer()] {
                    detector.feed(bytes, false);
                }
                // A few short names are little to go on, and here they are likeliest to be Russian.
                detector.guess(Some(b"ru"), Utf8Detection::Deny)
            });
            encoding.decode_without_bom_handling(error.as_bytes()).0.into_owned()
        });
        // A byte-order mark, a zero-width space and DOS's end-of-file mark show as nothing, and mean nothing.
        text.retain(|c| !matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}'));
        // Nor does the fence round text that was copied from a chat or from Markdown.
        if text.trim().strip_prefix("```").is_some_and(|kind| kind.chars().all(char::is_alphabetic))
        {
            text.clear();
        }
        text
    }
}

/// UTF-16 shows by its byte-order mark, or by every second byte being that of Latin or Cyrillic letters.
fn wide_encoding(start: &[u8]) -> Option<&'static Encoding> {
    let is_high = |from: usize| {
        let high = start.iter().skip(from).step_by(2).filter(|byte| matches!(byte, 0 | 4));
        start.contains(&0) && 3 * high.count() > start.len()
    };
    match start {
        [0xff] | [0xff, 0xfe, ..] => Some(UTF_16LE),
        [0xfe] | [0xfe, 0xff, ..] => Some(UTF_16BE),
        _ if is_high(0) == is_high(1) => None,
        _ => Some(if is_high(1) { UTF_16LE } else { UTF_16BE }),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(source: impl Read + 'static) -> Vec<String> {
        let mut lines = Lines::new(source).unwrap();
        std::iter::from_fn(|| lines.next().unwrap()).collect()
    }

    #[test]
    fn encodings_and_line_ends_give_the_same_lines() {
        for end in ["\n", "\r\n", "\r"] {
            let text = format!("\u{feff}10 3{end}{end}ё{end}41");
            let units = || text.encode_utf16();
            for bytes in [
                text.clone().into_bytes(),
                units().flat_map(u16::to_le_bytes).collect(),
                units().flat_map(u16::to_be_bytes).collect(),
            ] {
                // Wherever a pipe happens to cut it.
                for cut in 1..bytes.len() {
                    let source = Cursor::new(bytes[..cut].to_vec())
                        .chain(Cursor::new(bytes[cut..].to_vec()));
                    assert_eq!(read(source), ["10 3", "", "ё", "41"]);
                }
            }
        }
    }

    #[test]
    fn older_encodings_are_told_apart() {
        use encoding_rs::{WINDOWS_1251, WINDOWS_1252};
        for (text, encoding) in [
            ("яна\nюра", WINDOWS_1251),
            ("Ян\nИя\nЛев", WINDOWS_1251),
            ("ИВАНОВ\nПЕТРОВ", WINDOWS_1251),
            ("№;Name\n1;Оля", WINDOWS_1251),
            ("Ann\nJosé\nRenée Müller", WINDOWS_1252),
        ] {
            assert_eq!(read(Cursor::new(encoding.encode(text).0.into_owned())).join("\n"), text);
            let unmarked: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
            assert_eq!(read(Cursor::new(unmarked)).join("\n"), text);
        }
    }

    #[test]
    fn endless_input_is_refused() {
        assert!(matches!(Lines::new(std::io::repeat(0)).unwrap().next(), Err(Fault::NotText)));
        assert!(matches!(
            Lines::new(std::io::repeat(b'1')).unwrap().next(),
            Err(Fault::LineTooLong)
        ));
    }
}
