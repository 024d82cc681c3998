//! Any visit to the one-file site gets a page or a refusal, and never a failure of the site's own.
//!
//! Each line is an address, with a posted form after a tab. A line that starts with `{` is the JSON of a table's link.
#![no_main]

#[path = "../crates/bachet-wasm/src/call.rs"]
mod call;
#[path = "../crates/bachet-wasm/src/host.rs"]
mod host;
#[path = "../crates/bachet-wasm/src/routes.rs"]
mod routes;
#[path = "../crates/bachet-wasm/src/saved_table.rs"]
mod saved_table;
#[path = "../crates/bachet-wasm/src/solver.rs"]
mod solver;
#[path = "../crates/bachet-wasm/src/storage.rs"]
mod storage;

use std::collections::BTreeMap;
use std::sync::LazyLock;
use std::time::Instant;

use call::{Attempt, Call};
use data_encoding::BASE32_DNSSEC;
use miniz_oxide::deflate::compress_to_vec_zlib;
use solver::{Browser, KeptSolver};

const MOST_REQUESTS: usize = 3;
/// The browser's clock runs so much faster, which leaves a page 30 ms.
const HASTE: f64 = 20_000.0;

static STARTED: LazyLock<Instant> = LazyLock::new(Instant::now);

libfuzzer_sys::fuzz_target!(|text: &str| {
    let browser = Browser { now: || STARTED.elapsed().as_secs_f64() * 1e3 * HASTE, report: |_| {} };
    let mut storage = BTreeMap::new();
    for line in text.lines().take(MOST_REQUESTS) {
        let (head, _) = routes::answer(call(line, &storage), browser, &KeptSolver::default());
        assert_ne!(head.status, 500, "{line}");
        for (key, value) in head.stored {
            match value {
                Some(value) => storage.insert(key, value),
                None => storage.remove(&key),
            };
        }
    }
});

fn call(line: &str, storage: &BTreeMap<String, String>) -> Call {
    let (address, form) = match line.split_once('\t') {
        _ if line.starts_with('{') => {
            let code = BASE32_DNSSEC.encode(&compress_to_vec_zlib(line.as_bytes(), 1));
            (format!("/t/a?state={code}"), None)
        }
        Some((address, form)) => (address.to_owned(), Some(form.to_owned())),
        None => (line.to_owned(), None),
    };
    let (path, query) = address.split_once('?').unwrap_or((&address, ""));
    Call {
        path: path.to_owned(),
        query: query.to_owned(),
        form,
        wants_json: false,
        languages: vec![["en", "ru"][line.len() % 2].to_owned()],
        file_url: "file:///bachet.html".to_owned(),
        storage: storage.clone(),
        seed: 0,
        memory: 1 << 26,
        attempt: Attempt::First,
    }
}
