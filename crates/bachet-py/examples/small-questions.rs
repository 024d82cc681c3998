//! The Rust side of `bench/python.py`: `small-questions NAME CALLS` prints the answer, and the seconds of all calls.
//!
//! It is here, and not in `bench/`, so that it is built with the same profile as the Python package.

use std::hint::black_box;
use std::time::Instant;

use bachet::{Budget, Circle, Class, Filter, Nat, Position, Result, Rules, Scan, Solver};

fn main() -> std::result::Result<(), Box<dyn std::error::Error>> {
    let mut words = std::env::args().skip(1);
    let name = words.next().ok_or("a question's name is needed")?;
    let calls: u32 = words.next().ok_or("a number of calls is needed")?.parse()?;

    let kayles: Rules = "kayles".parse()?;
    let mut kept = Solver::new(&kayles);
    let large: Nat = "10^40".parse()?;
    let mut ask = || -> Result<Option<Nat>> {
        let budget = &mut Budget::new();
        match black_box(name.as_str()) {
            "nim" => first_heap_after_best_move([3, 4, 5].map(Nat::from), budget),
            "large-nim" => first_heap_after_best_move([large.clone(), 3.into(), 4.into()], budget),
            "kept-kayles" => {
                let solution = kept.solve(&Position::new(&kayles, [9, 4, 20])?, 100, budget)?;
                Ok(solution.nim_value().map(|value| value.as_nat().clone()))
            }
            "josephus" => Circle::new(10_u64.pow(18).into(), 3.into())?.survivor(budget).map(Some),
            "order" => {
                let circle = Circle::new(41.into(), 3.into())?;
                Ok(circle.order(budget)?.collect::<Result<Vec<_>>>()?.get(39).cloned())
            }
            "values" => {
                let mut solver = Solver::new(&"take:1..3".parse()?);
                let last = solver.values(0.into()..=99.into(), budget)?.last().transpose()?;
                Ok(last.map(|(_, value)| value.as_nat().clone()))
            }
            "period" => {
                let found = Solver::new(&"take:1,3,4".parse()?).period(None, budget)?;
                Ok(found.map(|found| found.period().clone()))
            }
            "scan" => starts_won_in_two(budget).map(Some),
            _ => Ok(None),
        }
    };

    let answer = ask()?.ok_or("there is no such question")?;
    let started = Instant::now();
    for _ in 0..calls {
        black_box(ask()?);
    }
    println!("{answer} {}", started.elapsed().as_secs_f64());
    Ok(())
}

fn first_heap_after_best_move(heaps: [Nat; 3], budget: &mut Budget<'_>) -> Result<Option<Nat>> {
    let rules = "nim".parse()?;
    let position = Position::new(&rules, heaps)?;
    let solution = Solver::new(&rules).solve(&position, 100, budget)?;
    let after = solution.winning_moves().first().map(|chosen| position.play(chosen)).transpose()?;
    Ok(after.map(|after| after.heaps()[0].clone()))
}

fn starts_won_in_two(budget: &mut Budget<'_>) -> Result<Nat> {
    let rules = "+1, *2 | s >= 29".parse()?;
    let mut solver = Solver::new(&rules);
    let starts = Scan::new(&rules, [(1.into(), Some(28.into()))])?;
    let mut scan = starts.only(Filter::Class(Class::win(2)));
    let mut count = 0_u64;
    while scan.next(&mut solver, budget)?.is_some() {
        count += 1;
    }
    Ok(count.into())
}
