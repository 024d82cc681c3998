//! A sweep: many games at once, a class of equivalent ones on each core.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError, mpsc};
use std::time::Duration;

use bachet::{ErrorKind, Rules, Solver};
use bachet_pages::lang::say;
use bachet_study::periods::Finding;

use super::Question;
use super::games::Games;
use crate::commands::context::Context;
use crate::error::{CommandError, Result};
use crate::limits::Stop;
use crate::terminal::Work;

/// How often a sweep's progress is shown.
const TICK: Duration = Duration::from_millis(100);

/// One game of a sweep, as a worker has left it.
struct SweptGame {
    /// The game's place in the sweep, from 0.
    place: u64,
    rules: Rules,
    answer: bachet::Result<Finding>,
    stop: Option<Stop>,
}

/// How a sweep has gone so far.
#[derive(Default)]
struct Tally {
    done: u64,
    undecided: Vec<CommandError>,
}

impl Question {
    /// Asks about many games at once, and prints each result as it comes. An undecided game stops no other.
    pub(super) fn sweep(&self, context: &mut Context, games: &Games) -> Result {
        let work = context.watcher();
        let queue = Mutex::new(games.classes());
        let threads = context.threads();
        let (sender, results) = mpsc::sync_channel(threads);
        let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
        context.handle_interrupt();
        // Each game has its own clock.
        work.stop_clock();

        std::thread::scope(|scope| {
            for sender in vec![sender; threads] {
                let work = &work;
                scope.spawn(move || {
                    while let Some(class) = next()
                        && self.sweep_class(class, work, threads, &sender)
                    {}
                });
            }

            let mut tally = Tally::default();
            let printed = self.print_results(context, games, &results, &mut tally);
            let is_interrupted = work.end_sweep();
            drop(results);

            let lang = context.lang;
            let Tally { done, undecided } = tally;
            if is_interrupted {
                return Err(CommandError::Interrupted(Some(say!(
                    lang,
                    "undecided-sweep",
                    done = done
                ))));
            }
            printed?;
            let count = undecided.len();
            match undecided.into_iter().next() {
                Some(first) => {
                    Err(first.at(|| say!(lang, "undecided-games", count = count, done = done)))
                }
                None => Ok(()),
            }
        })
    }

    /// Asks about equivalent games, each of which goes on from the values of the one before. Returns false if the
    /// sweep is to end.
    fn sweep_class(
        &self,
        class: Vec<(u64, Rules)>,
        work: &Work,
        threads: usize,
        sender: &mpsc::SyncSender<SweptGame>,
    ) -> bool {
        let mut last: Option<Solver> = None;
        // What one of them cannot decide, the others would not either.
        let mut failure = None;
        class.into_iter().all(|(place, rules)| {
            let mut solver = last
                .take()
                .map_or_else(|| Solver::new(&rules), |last| last.into_equivalent(&rules));
            let (answer, stop) = match failure.clone() {
                Some((cause, stop)) => (Err(cause), stop),
                None => work.run_in_sweep(threads, |budget| {
                    let found = self.search(&mut solver, budget)?;
                    self.complete(found, &mut solver, budget)
                }),
            };
            failure = answer.as_ref().err().map(|cause| (cause.clone(), stop));
            last = Some(solver);
            !work.is_interrupted() && sender.send(SweptGame { place, rules, answer, stop }).is_ok()
        })
    }

    /// Prints a sweep's results and shows its progress, until every worker has ended or a write fails. With one
    /// worker, they are kept in order.
    fn print_results(
        &self,
        context: &mut Context,
        games: &Games,
        results: &mpsc::Receiver<SweptGame>,
        tally: &mut Tally,
    ) -> Result {
        let work = context.watcher();
        let mut waiting = BTreeMap::new();
        loop {
            work.show(tally.done as f64 / games.count());
            let received = results.recv_timeout(TICK);
            let is_over = matches!(received, Err(mpsc::RecvTimeoutError::Disconnected));
            waiting.extend(received.map(|game| (game.place, game)));
            while let Some(first) = waiting.first_entry()
                && (is_over || context.threads() > 1 || *first.key() == tally.done)
            {
                self.print_result(context, first.remove(), tally)?;
            }
            if is_over {
                return Ok(());
            }
        }
    }

    fn print_result(&self, context: &mut Context, game: SweptGame, tally: &mut Tally) -> Result {
        let SweptGame { rules, answer, stop, .. } = game;
        let finding = answer.unwrap_or_else(|cause| {
            let error = context.undecided(&cause, stop, self.unit());
            tally.undecided.push(error.at(|| rules.to_string()));
            Finding::Undecided(match cause.kind() {
                ErrorKind::Stopped { reached, .. } => Some(reached.clone()),
                _ => None,
            })
        });
        tally.done += 1;
        self.print(context, &rules, finding)
    }
}
