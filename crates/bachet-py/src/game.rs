//! A game's rules, and the solver that it keeps between questions.

use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

use bachet::{Convention, Player, Rules, Solver};
use bachet_cli::{CommandError, arguments};
use bachet_pages::lang::Lang;
use bachet_study::Engine;
use pyo3::exceptions::PyFileNotFoundError;
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::call::{Call, GivenLimits, language};
use crate::error::Result;
use crate::numbers::{Decimal, optional};

#[pyclass(frozen, module = "bachet._native")]
pub(crate) struct Game {
    pub(crate) rules: Rules,
    pub(crate) lang: Lang,
    threads: Option<u64>,
    keeps_tables: bool,
    /// A question takes the solver out. One that comes meanwhile starts afresh, so that none ever waits.
    solver: Mutex<Option<Box<Solver>>>,
}

#[pymethods]
impl Game {
    #[new]
    fn new(
        game: &Bound<'_, PyAny>,
        misere: bool,
        limit: Option<Decimal>,
        mover: Option<&str>,
        lang: Option<&str>,
        threads: Option<Decimal>,
        keeps_tables: bool,
    ) -> Result<Self> {
        let lang = language(lang)?;
        let mut rules = read_rules(lang, game)?;
        if misere {
            rules = rules.with_convention(Convention::Misere);
        }
        let refused =
            |cause, place: &str| CommandError::input(lang, &cause, "").at(|| place.to_owned());
        if let Some(name) = mover {
            rules =
                rules.with_mover(player(lang, name)?).map_err(|cause| refused(cause, "mover"))?;
        }
        if let Some(most) = optional(lang, "limit", limit)? {
            rules = rules.with_opening_limit(most).map_err(|cause| refused(cause, "limit"))?;
        }
        let threads = threads.map(|count| arguments::threads(lang, "threads", &count.0));
        Ok(Self { rules, lang, threads: threads.transpose()?, keeps_tables, solver: None.into() })
    }

    #[getter]
    fn notation(&self) -> String {
        self.rules.to_string()
    }
}

impl Game {
    pub(crate) fn call(&self, limits: &GivenLimits) -> Result<Call> {
        Call::new(self.lang, limits, self.threads)
    }

    /// Runs the work with this game's solver, as [`Call::run`] does.
    pub(crate) fn ask<T: Send>(
        &self,
        python: Python<'_>,
        call: Call,
        unit: &str,
        work: impl FnOnce(&mut Engine<'_, '_>) -> Result<T> + Send,
    ) -> Result<T> {
        call.run(python, unit, |budget| {
            let kept = self.kept_solver().take();
            let mut solver = kept.unwrap_or_else(|| Box::new(Solver::new(&self.rules)));
            let answer = work(&mut Engine { solver: &mut solver, budget });
            if self.keeps_tables {
                // A solver that is replaced is freed after the lock is.
                let _replaced = self.kept_solver().replace(solver);
            } else if answer.is_err() {
                // Freeing millions of positions takes seconds, and Ctrl-C must not wait for that.
                let _ = std::thread::Builder::new().spawn(move || drop(solver));
            }
            answer
        })
    }

    fn kept_solver(&self) -> MutexGuard<'_, Option<Box<Solver>>> {
        self.solver.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The rules that a string spells or names, or that the file at a path holds.
fn read_rules(lang: Lang, game: &Bound<'_, PyAny>) -> Result<Rules> {
    let rules = if game.is_instance_of::<PyString>() {
        arguments::game(lang, None, &game.extract::<String>()?)
    } else {
        arguments::game_file(lang, None, &game.extract::<PathBuf>()?)
    };
    match rules {
        Err(CommandError::System(message)) if !game.extract::<PathBuf>()?.exists() => {
            Err(PyFileNotFoundError::new_err(message).into())
        }
        rules => Ok(rules?),
    }
}

fn player(lang: Lang, name: &str) -> Result<Player> {
    match name {
        "left" => Ok(Player::Left),
        "right" => Ok(Player::Right),
        _ => Err(CommandError::bad_choice(lang, "mover", name, "left, right").into()),
    }
}
