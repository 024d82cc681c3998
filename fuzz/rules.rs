//! The rule language.
#![no_main]

mod game;

libfuzzer_sys::fuzz_target!(|text: &str| game::check(text));
