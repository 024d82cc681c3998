//! What may follow the name of each game in the catalogue.
#![no_main]

mod game;

use bachet::NamedGame;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let starts = NamedGame::all().filter(|game| game.syntax().contains(':'));
    starts.for_each(|game| game::check(&format!("{}:{text}", game.name())));
    game::check(&format!("0.{text}"));
    game::check(&format!("hex:0.{text}"));
});
