//! Any bytes are refused, or are read as a class list, as lines of questions and as a rhyme.
#![no_main]

#[allow(dead_code, unused_imports)]
#[path = "../crates/bachet-cli/src/input/mod.rs"]
mod input;

use std::io::Cursor;

use input::{Layout, Lines, Roster, Shape, Splitter, Unit};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, file)) = bytes.split_last() else { return };
    let lines = || Lines::new(Cursor::new(file.to_vec()));
    let layout = Layout {
        column: [None, Some("2"), Some("name"), Some("1+2")][usize::from(choice & 3)],
        from_line: [None, None, Some(0), Some(2)][usize::from(choice >> 2 & 3)],
        is_table: choice & 16 != 0,
    };
    if let Ok(roster) = lines().and_then(|mut lines| Roster::read(&mut lines, &layout)) {
        assert!(roster.names.iter().all(|name| !name.is_empty()));
        assert!(roster.find(&roster.names[0]).contains(&0));
    }
    let Ok(mut lines) = lines() else { return };
    let mut splitter =
        Splitter::new([Shape::Pair, Shape::Heaps, Shape::Game][usize::from(choice >> 5) % 3]);
    while let Ok(Some(line)) = lines.next() {
        drop(splitter.split(&line).map(|fields| splitter.passes_over(&fields)));
        drop([Unit::Words, Unit::Syllables].map(|unit| input::beats(&line, unit)));
    }
});
