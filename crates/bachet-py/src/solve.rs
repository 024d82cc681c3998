//! Who wins one position, how, and why.

use std::sync::Arc;

use bachet::{Class, Move};
use bachet_pages::text::{TextPage, explanation, solution};
use bachet_study::MoveShape;
use bachet_study::names::outcome_name;
use pyo3::prelude::*;

use crate::call::GivenLimits;
use crate::error::{Result, with_keywords};
use crate::game::Game;
use crate::heaps::{Heaps, position};
use crate::numbers::{Decimal, Int};

/// The width at which an explanation is wrapped.
const WIDTH: usize = 80;
/// Roughly the memory that a listed move takes on its way into Python.
const MOVE_BYTES: u64 = 700;
/// How many copies of an explanation are held at once on its way into Python.
const COPIES_OF_TEXT: u64 = 4;

/// The fields of Python's `Move`.
#[derive(IntoPyObject)]
pub(crate) struct MoveFields(Option<usize>, Option<Int>, Option<Int>, Option<String>, Heaps);

/// The fields of Python's `Solution`, with its winning moves and its best move last.
#[derive(IntoPyObject)]
pub(crate) struct SolutionFields(
    Heaps,
    &'static str,
    Option<Int>,
    Option<String>,
    bool,
    Vec<MoveFields>,
    Option<MoveFields>,
);

#[pyfunction]
pub(crate) fn solve(
    game: &Game,
    heaps: &Bound<'_, PyAny>,
    max_moves: Decimal,
    limits: &GivenLimits,
) -> Result<SolutionFields> {
    let call = game.call(limits)?;
    let most_moves = most_moves(game, &max_moves)?;
    let position = Arc::new(position(game, heaps, call)?);
    let solved = game.ask(heaps.py(), call, "heaps", |engine| {
        let solved = engine.solver.solve(&position, most_moves, engine.budget)?;
        engine.budget.hold(solved.winning_moves().len() as u64 * MOVE_BYTES)?;
        Ok(solved)
    })?;

    let fields = |chosen: &Move| {
        MoveFields(
            chosen.heap(),
            chosen.take().map(Int::from),
            chosen.piece().map(Int::from),
            chosen.label().map(str::to_owned),
            Heaps { position: position.clone(), after: Some(chosen.clone()) },
        )
    };
    let class = solved.plies().and_then(|plies| Class::of(solved.outcome(), plies));
    let is_searched = MoveShape::of(&game.rules).is_searched;
    Ok(SolutionFields(
        Heaps { position: position.clone(), after: None },
        outcome_name(solved.outcome()),
        solved.nim_value().map(|value| value.as_nat().into()),
        class.filter(|_| is_searched).map(|class| class.to_string()),
        solved.all_moves_listed(),
        solved.winning_moves().iter().map(fields).collect(),
        solved.best_move().filter(|_| is_searched).map(fields),
    ))
}

/// What `solve --explain` prints.
#[pyfunction]
pub(crate) fn explain(
    game: &Game,
    heaps: &Bound<'_, PyAny>,
    max_moves: Decimal,
    limits: &GivenLimits,
) -> Result<String> {
    let lang = game.lang;
    let call = game.call(limits)?;
    let most_moves = most_moves(game, &max_moves)?;
    let position = &position(game, heaps, call)?;
    game.ask(heaps.py(), call, "heaps", |engine| {
        // The explanation goes first, since listing every move may use up the time.
        let steps = engine.solver.explain(position, engine.budget)?;
        let solved = engine.solver.solve(position, most_moves, engine.budget)?;

        let mut page = TextPage::new(WIDTH);
        solution::write_verdict(&mut page, lang, position, &solved);
        let mut bytes = 0;
        for line in solution::move_lines(lang, position, &solved) {
            bytes += line.len() as u64 * COPIES_OF_TEXT;
            engine.budget.hold(bytes)?;
            call.check()?;
            page.line(&line);
        }
        solution::write_ending(&mut page, lang, position, &solved);
        explanation::write(&mut page, lang, position, &solved, &steps);
        Ok(with_keywords(page.text().trim_end()))
    })
}

fn most_moves(game: &Game, max_moves: &Decimal) -> Result<usize> {
    let most = max_moves.read(game.lang, "max_moves")?.to_u64();
    Ok(most.and_then(|most| usize::try_from(most).ok()).unwrap_or(usize::MAX))
}
