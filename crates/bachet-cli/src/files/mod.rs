//! A file's bytes as lines of text, or as the rows of a workbook's sheet.

mod hidden;
mod sheet;

use std::fs::File;
use std::io::{BufRead, BufReader, Cursor, ErrorKind, Read};
use std::path::Path;

use bachet_study::input::{InputError, Lines, MOST_BYTES, Note, Source};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

const BUFFER: usize = 64 << 10;

/// How the user has asked for a file to be read.
#[derive(Clone, Copy, Default)]
pub(crate) struct Format<'a> {
    pub(crate) encoding: Option<&'static Encoding>,
    pub(crate) sheet: Option<&'a str>,
}

/// Opens a file to read. Of a folder, Windows would say only that permission is denied.
pub(crate) fn open(path: &Path) -> Result<File, InputError> {
    File::open(path).map_err(|cause| {
        InputError::System(if path.is_dir() { ErrorKind::IsADirectory.into() } else { cause })
    })
}

/// Reads a file to its end. The note names an older encoding, if one was guessed.
pub(crate) fn read_whole(
    file: impl Read,
    format: Format<'_>,
) -> Result<(Source, Option<Note>), InputError> {
    let mut bytes = Vec::new();
    file.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(InputError::System)?;
    if bytes.len() > MOST_BYTES {
        return Err(InputError::TooLong);
    }
    if sheet::is_workbook(&bytes) {
        return Ok((Source::Sheet(sheet::rows(&bytes, format.sheet)?), None));
    }
    let encoding = format.encoding.unwrap_or_else(|| guess_encoding(&bytes));
    // A byte-order mark overrides the encoding that `decode` is given.
    let (text, used, is_malformed) = encoding.decode(&bytes);
    let lines = Lines::new(Cursor::new(text.into_owned()))?;
    if is_malformed {
        return Err(InputError::WrongEncoding(used.name()));
    }
    let is_guess = format.encoding.is_none() && used == encoding && used != UTF_8;
    Ok((Source::Text(lines), is_guess.then(|| Note::Encoding(used.name()))))
}

/// A file's text, with plain line ends. It stops at the first line that ends past `most` bytes.
pub(crate) fn read_text(
    file: impl Read,
    encoding: Option<&'static Encoding>,
    most: usize,
) -> Result<String, InputError> {
    let (source, _) = read_whole(file, Format { encoding, sheet: None })?;
    let mut lines = source.into_lines()?;
    let mut text = String::new();
    while let Some(line) = lines.next_line()?
        && text.len() < most
    {
        text.extend([&line, "\n"]);
    }
    Ok(text)
}

/// Reads UTF-8 a line at a time, so that a pipe gets each answer before it sends the next question.
/// Anything else is a saved file, and is read whole.
pub(crate) fn read_streamed(
    file: impl Read + 'static,
    format: Format<'_>,
) -> Result<Source, InputError> {
    let mut reader = BufReader::with_capacity(BUFFER, file);
    let start = reader.fill_buf().map_err(InputError::System)?;
    let is_utf8 = match format.encoding {
        Some(encoding) => encoding == UTF_8,
        // The buffer may end within a character.
        None => str::from_utf8(start).err().is_none_or(|error| error.error_len().is_none()),
    };
    if is_utf8 && !sheet::is_workbook(start) {
        return Lines::new(reader).map(Source::Text);
    }
    read_whole(reader, format).map(|(source, _)| source)
}

fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Allow)
}

#[cfg(test)]
mod tests {
    use encoding_rs::{UTF_16LE, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};

    use super::*;

    fn text(source: Source) -> String {
        let mut lines = source.into_lines().unwrap();
        std::iter::from_fn(|| lines.next_line().unwrap()).collect::<Vec<_>>().join("|")
    }

    #[test]
    fn encodings_and_line_ends_give_the_same_lines_wherever_a_pipe_cuts_them() {
        for end in ["\n", "\r\n", "\r"] {
            let saved = format!("\u{feff}10 3{end}{end}ё{end}41");
            for bytes in [
                saved.clone().into_bytes(),
                saved.encode_utf16().flat_map(u16::to_le_bytes).collect(),
                saved.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            ] {
                for cut in 1..bytes.len() {
                    let (first, rest) = bytes.split_at(cut);
                    let pipe = Cursor::new(first.to_vec()).chain(Cursor::new(rest.to_vec()));
                    let source = read_streamed(pipe, Format::default()).unwrap();
                    assert_eq!(text(source), "10 3||ё|41");
                }
            }
        }
    }

    #[test]
    fn an_older_encoding_is_guessed_and_named() {
        for (names, encoding) in [
            ("Иванова Анна\nПетров Борис", WINDOWS_1251),
            ("Zofia Gołębiowska\nStanisław Źrebiec\nElżbieta Wąsik", WINDOWS_1250),
            ("Ann\nJosé\nRenée Müller", WINDOWS_1252),
        ] {
            let bytes = encoding.encode(names).0;
            let (source, note) = read_whole(&bytes[..], Format::default()).unwrap();
            assert_eq!(text(source), names.replace('\n', "|"));
            assert_eq!(note, Some(Note::Encoding(encoding.name())));
        }
    }

    #[test]
    fn a_named_encoding_is_obeyed_or_refused() {
        let named = |encoding| Format { encoding: Some(encoding), sheet: None };
        let unmarked: Vec<u8> = "Ян\nИя".encode_utf16().flat_map(u16::to_le_bytes).collect();
        let (source, note) = read_whole(&unmarked[..], named(UTF_16LE)).unwrap();
        assert_eq!((text(source).as_str(), note), ("Ян|Ия", None));
        let refused = read_whole(&WINDOWS_1251.encode("Ян").0[..], named(UTF_8));
        assert!(matches!(refused, Err(InputError::WrongEncoding("UTF-8"))));
    }
}
