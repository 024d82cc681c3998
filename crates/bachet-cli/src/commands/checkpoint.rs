//! `--checkpoint`: keeps a solver's tables in a file, so that long work survives a signal, even `kill -9`.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, BufWriter};
use std::path::Path;
use std::time::{Duration, Instant};

use atomic_write_file::AtomicWriteFile;
use bachet::{Budget, Solver};
use bachet_pages::strings::sanitized;
use bachet_pages::text::error;

use super::context::Context;
use crate::error::{CommandError, Result};

/// The shortest wait between saves.
const SHORTEST_WAIT: Duration = Duration::from_secs(1);
/// The wait is at least this many times as long as the last save took.
const WAIT_PER_SAVE: u32 = 20;

/// Asks the solver a question. With a `file`, the solver starts from it, and is saved now and then and at the end.
pub(super) fn ask<T>(
    context: &mut Context,
    solver: &mut Solver,
    file: Option<&Path>,
    unit: &str,
    mut question: impl FnMut(&mut Solver, &mut Budget<'_>) -> bachet::Result<T>,
) -> Result<T> {
    let Some(path) = file else {
        return context.work(unit, |budget, _| Ok(question(solver, budget)?));
    };
    let lang = context.lang;
    let name = || sanitized(&path.to_string_lossy());
    let file_error = |cause: io::Error| CommandError::System(error::system(lang, &cause)).at(name);
    let work = context.watcher();
    let budget = Budget::new().with_memory_limit(work.limits().bytes);
    load(solver, path, &budget)
        .map_err(file_error)?
        .map_err(|cause| context.input_error(&cause, "").at(name))?;

    context.work(unit, |budget, _| {
        work.without_watchdog(|| {
            let mut wait = SHORTEST_WAIT;
            let mut last_stop = None;
            loop {
                work.pause_after(wait);
                let answer = question(solver, budget);
                let started = Instant::now();
                if !solver.is_behind_checkpoint() {
                    save(solver, path).map_err(file_error)?;
                }
                // A step that starts afresh after each pause must be given the time to finish.
                let stop = answer.as_ref().err().cloned();
                let least = if stop == last_stop { 2 * wait } else { SHORTEST_WAIT };
                last_stop = stop;
                wait = least.max(started.elapsed() * WAIT_PER_SAVE);
                if answer.is_ok() || !work.resume() {
                    return Ok(answer?);
                }
            }
        })
    })
}

/// Restores the solver from the file, or creates the file. The inner error is the library's, about the contents.
fn load(solver: &mut Solver, path: &Path, budget: &Budget<'_>) -> io::Result<bachet::Result<()>> {
    let mut file = match File::open(path) {
        Ok(file) => BufReader::new(file),
        // A place that cannot be written is better found now.
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => return save(solver, path).map(Ok),
        Err(cause) => return Err(cause),
    };
    // An empty file, such as `mktemp` leaves, holds nothing to lose.
    if file.fill_buf()?.is_empty() {
        drop(file);
        return save(solver, path).map(Ok);
    }
    solver.restore_from(file, budget)
}

/// Saves the solver. The old file stands until the new one is whole and on the disk.
fn save(solver: &Solver, path: &Path) -> io::Result<()> {
    // A link is followed, not replaced.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let mut file = BufWriter::new(AtomicWriteFile::open(path)?);
    solver.save(&mut file)?;
    file.into_inner()?.commit()
}
