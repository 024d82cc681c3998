//! Any text is refused in place, or is a number, or a circle's counts, that prints back.
#![no_main]

use bachet::{Counts, Nat};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let is_in_place = |error: bachet::Error| error.span().is_none_or(|at| text.get(at).is_some());
    match text.parse::<Nat>() {
        Ok(number) => {
            assert_eq!(number.to_string().parse().as_ref(), Ok(&number));
            assert!(text.parse::<u64>().ok().is_none_or(|plain| number == plain.into()));
        }
        Err(error) => assert!(is_in_place(error) && text.parse::<u64>().is_err()),
    }
    match text.parse::<Counts>() {
        Ok(counts) => {
            assert_eq!(counts.to_string().parse().as_ref(), Ok(&counts));
            assert!(counts.iter().take(3).all(|count| !count.is_zero()));
        }
        Err(error) => assert!(is_in_place(error)),
    }
    assert!(Counts::skipping(text).err().is_none_or(is_in_place));
});
