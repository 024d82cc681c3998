//! Any bytes are refused, or are read as a class list, as lines of questions and as a rhyme.
#![no_main]

#[expect(dead_code, reason = "no file is opened here")]
#[path = "../crates/bachet-cli/src/files/mod.rs"]
mod files;

use std::io::Cursor;

use bachet_study::input::{self, Layout, QuestionKind, Questions, Roster, Unit};
use files::{Format, read_streamed, read_text, read_whole};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, file)) = bytes.split_last() else { return };
    let layout = Layout {
        column: [None, Some("2"), Some("name"), Some("1+2")][usize::from(choice & 3)],
        from_line: [None, None, Some(0), Some(2)][usize::from(choice >> 2 & 3)],
        lines: "2..4,7".parse().ok().filter(|_| choice & 16 != 0),
    };
    let source = read_whole(file, Format::default());
    if let Ok(roster) = source.and_then(|(source, _)| Roster::read(source, &layout)) {
        assert!(roster.names.iter().all(|name| !name.is_empty()));
    }
    let kind =
        [QuestionKind::Pair, QuestionKind::Heaps, QuestionKind::Game][usize::from(choice >> 5) % 3];
    if let Ok(source) = read_streamed(Cursor::new(file.to_vec()), Format::default())
        && let Ok(mut questions) = Questions::new(source, kind, 5)
    {
        while let Ok(Some(_)) = questions.next_question() {}
    }
    let text = read_text(file, None, 1 << 16).unwrap_or_default();
    drop(input::heaps(&text));
    drop([Unit::Words, Unit::Syllables].map(|unit| input::beats(&text, unit)));
});
