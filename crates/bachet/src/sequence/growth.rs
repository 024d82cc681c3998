//! A game's nim-sequence: a table that grows on demand, until a period makes that needless.

use fearless_simd::Level;

use super::all_but::AllBut;
use super::hexadecimal::Hexadecimal;
use super::octal::Octal;
use super::orbit::Orbit;
use super::period::{PeriodDetector, Theorem};
use super::repeat::Repeat;
use super::subtraction::Subtraction;
use super::table::{Table, with_cells};
use super::window::{Count, Window};
use crate::rules::{Code, Named, Takes};
use crate::{Budget, ErrorKind, Nat, Progress, Result, simd};

/// The table grows by at most this many heaps at a time.
pub(super) const STRIDE: usize = 1 << 20;

#[derive(Debug)]
pub(crate) struct Sequence {
    pub(super) level: Level,
    pub(super) kernel: Kernel,
    pub(super) table: Table,
    detector: Option<PeriodDetector>,
    pub(super) proved: Option<Repeat>,
    /// What has taken the table's place, once that has filled the memory.
    pub(super) window: Option<Window>,
    pub(super) count: Option<Count>,
    pub(super) orbit: Option<Orbit>,
}

/// The method that computes the values.
#[derive(Debug)]
pub(super) enum Kernel {
    Octal(Box<Octal>),
    Hexadecimal(Box<Hexadecimal>),
    Subtraction(Box<Subtraction>),
    AllBut(Box<AllBut>),
    /// Takes from a to b need no table: the value is `(n mod (a + b)) / a`.
    Interval {
        least: Nat,
        modulus: Nat,
    },
}

impl Sequence {
    pub(crate) fn of_code(code: &Code) -> Self {
        if code.is_hexadecimal() {
            let kernel = Kernel::Hexadecimal(Box::new(Hexadecimal::new(code)));
            return Self::new(kernel, Some(Theorem::Hexadecimal(code.clone())));
        }
        let theorem =
            (!code.is_unequal()).then(|| Theorem::Octal { largest_take: code.largest_take() });
        Self::new(Kernel::Octal(Box::new(Octal::new(code))), theorem)
    }

    /// The sequence of a subtraction game. With `outcomes_only`, which needs a finite set, the table stores 1
    /// for any value but 0.
    pub(crate) fn of_takes(takes: &Takes, outcomes_only: bool) -> Self {
        let subtraction =
            || Kernel::Subtraction(Box::new(Subtraction::new(takes.clone(), outcomes_only)));
        match takes {
            Takes::Finite(runs) if runs.len() == 1 => Self::new(
                Kernel::Interval { least: runs[0].0.clone(), modulus: &runs[0].0 + &runs[0].1 },
                None,
            ),
            Takes::AllBut(runs) => {
                Self::new(Kernel::AllBut(Box::new(AllBut::new(runs.clone()))), None)
            }
            Takes::Finite(_) | Takes::Named(Named::Powers(_)) => {
                Self::new(subtraction(), Some(Theorem::Window(takes.clone())))
            }
            // A set with a multiple of every number rules out any period, and none is known for the primes.
            Takes::Named(_) | Takes::Union(..) => Self::new(subtraction(), None),
        }
    }

    fn new(kernel: Kernel, theorem: Option<Theorem>) -> Self {
        let level = simd::best();
        let table = Table::Narrow(Vec::new());
        let detector = theorem.map(PeriodDetector::new);
        Self {
            level,
            kernel,
            table,
            detector,
            proved: None,
            window: None,
            count: None,
            orbit: None,
        }
    }

    #[cfg(test)]
    pub(super) fn on(self, level: Level) -> Self {
        Self { level, ..self }
    }

    #[cfg(test)]
    pub(super) fn without_period_detector(self) -> Self {
        Self { detector: None, ..self }
    }

    pub(crate) fn table(&self) -> &Table {
        &self.table
    }

    /// Adopts a saved table, if it is longer than the current one. An all-but game recomputes its own, which
    /// is quick.
    pub(super) fn adopt(&mut self, table: Table) {
        let has_table = !matches!(self.kernel, Kernel::AllBut(_) | Kernel::Interval { .. });
        if has_table && table.len() as u64 > self.end() {
            self.close_window();
            self.table = table;
        }
    }

    /// Adopts the table of an equivalent game. The two sequences start with so many extra zeros.
    pub(crate) fn inherit(&mut self, mut other: Self, [theirs, ours]: [usize; 2]) {
        other.close_window();
        with_cells!(&mut other.table, cells => {
            cells.splice(..theirs.min(cells.len()), std::iter::repeat_n(0, ours));
        });
        self.adopt(other.table);
        if let (Kernel::Octal(octal), Kernel::Octal(other), Table::Narrow(values)) =
            (&mut self.kernel, other.kernel, &self.table)
        {
            octal.inherit(self.level, values, other.depth, [theirs, ours]);
        }
    }

    /// Has the search for a period start again, in a table that has become shorter.
    pub(super) fn restart_detector(&mut self) {
        self.detector = self.detector.take().map(PeriodDetector::restarted);
    }

    pub(crate) fn may_have_period(&self) -> bool {
        self.detector.is_some()
            || matches!(self.kernel, Kernel::AllBut(_) | Kernel::Interval { .. })
    }

    /// Whether every heap's value is known.
    pub(super) fn is_complete(&self) -> bool {
        self.proved.is_some() || matches!(self.kernel, Kernel::Interval { .. })
    }

    /// Whether a heap's value is known.
    #[inline]
    pub(crate) fn has(&self, heap: &Nat) -> bool {
        self.is_complete() || *heap < Nat::of(self.table.len())
    }

    /// Fails if the table up to `goal` would not fit, unless a period may make that table needless.
    pub(crate) fn afford(&self, goal: &Nat, budget: &Budget<'_>) -> Result<()> {
        if self.may_have_period() {
            return Ok(());
        }
        budget.afford(self.table.bytes_for(goal.to_u64().unwrap_or(u64::MAX)))
    }

    /// Goes on until the value of `heap` is known, on the way to `goal`.
    #[inline]
    pub(crate) fn reach(&mut self, heap: &Nat, goal: &Nat, budget: &mut Budget<'_>) -> Result<()> {
        if self.has(heap) {
            return Ok(());
        }
        self.afford(goal, budget)?;
        self.grow(heap.to_usize().unwrap_or(usize::MAX), Some(goal), budget)
    }

    /// Goes on until a period is proved, or the heaps up to `last` have failed to prove one.
    pub(crate) fn seek_period(
        &mut self,
        last: Option<&Nat>,
        budget: &mut Budget<'_>,
    ) -> Result<()> {
        if !self.may_have_period() {
            return match last {
                Some(_) => Ok(()),
                None => Err(ErrorKind::NoTheorem.into()),
            };
        }
        let heap = last.and_then(Nat::to_usize).unwrap_or(usize::MAX);
        self.grow(heap, last, budget)?;
        if let (None, Some(detector)) = (self.proved, &mut self.detector) {
            self.proved = with_cells!(&self.table, cells => detector.look(cells, true, budget))?;
        }
        Ok(())
    }

    pub(super) fn grow(
        &mut self,
        heap: usize,
        goal: Option<&Nat>,
        budget: &mut Budget<'_>,
    ) -> Result<()> {
        self.close_window();
        let limit = goal.and_then(Nat::to_usize).map_or(usize::MAX, |goal| goal.saturating_add(1));
        loop {
            let len = self.table.len();
            if self.proved.is_none()
                && let Some(detector) = &mut self.detector
                && detector.next_look <= len
            {
                let found = with_cells!(&self.table, cells => detector.look(cells, false, budget));
                self.proved = found.map_err(|stop| stop.towards(goal.unwrap_or(&Nat::ZERO)))?;
            }
            if self.is_complete() || len > heap {
                return Ok(());
            }
            let look = self.detector.as_ref().map_or(usize::MAX, |detector| detector.next_look);
            self.extend_table(limit.min(look).min(len + len.clamp(256, STRIDE)), limit, budget)?;
            // The work is reported once it is kept, so that stopping and asking again always gets on.
            let reached = Nat::of(self.table.len().saturating_sub(1));
            if !self.is_complete() && Some(&reached) != goal {
                let goal = goal.cloned().unwrap_or_else(|| Nat::of(look).max(reached.next()));
                budget.report(Progress::new(reached.share_of(&goal)), &reached, &goal)?;
            }
        }
    }

    /// Runs the kernel once, for a bounded number of heaps short of `end`, on the way to `goal`.
    fn extend_table(&mut self, end: usize, goal: usize, budget: &mut Budget<'_>) -> Result<()> {
        let bytes = match &self.kernel {
            Kernel::Octal(octal) => octal.bytes(),
            Kernel::Hexadecimal(kernel) => kernel.bytes(),
            Kernel::Subtraction(subtraction) => subtraction.bytes(),
            Kernel::AllBut(all_but) => all_but.bytes(),
            Kernel::Interval { .. } => 0,
        };
        self.table.prepare(end, bytes, budget)?;
        match (&mut self.kernel, &mut self.table) {
            (Kernel::Octal(octal), Table::Narrow(cells)) => {
                octal.extend(self.level, cells, [end, goal], &mut budget.workers)
            }
            (Kernel::Octal(octal), Table::Wide(cells)) => octal.extend_plainly(cells, end),
            (Kernel::Hexadecimal(kernel), table) => {
                with_cells!(table, cells => kernel.extend(cells, end))
            }
            (Kernel::Subtraction(kernel), table) => kernel.extend(self.level, table, end),
            (Kernel::AllBut(kernel), table) => {
                self.proved = with_cells!(table, cells => kernel.extend(cells, end))
            }
            (Kernel::Interval { .. }, _) => {}
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rules;

    /// The mex of every take's option.
    fn naive(takes: &Takes, heaps: usize) -> Vec<usize> {
        let members: Vec<usize> =
            (1..heaps).filter(|&take| takes.check(&Nat::of(take)).is_ok()).collect();
        let mut values: Vec<usize> = Vec::new();
        for heap in 0..heaps {
            let mut seen = vec![false; members.len().min(heap) + 1];
            let options =
                members.iter().take_while(|&&take| take <= heap).map(|take| values[heap - take]);
            for value in options {
                if let Some(seen) = seen.get_mut(value) {
                    *seen = true;
                }
            }
            values.push(seen.iter().take_while(|&&seen| seen).count());
        }
        values
    }

    #[test]
    fn every_kind_of_set_has_the_naive_values_outcomes_and_lost_heaps() {
        let mut random = fastrand::Rng::with_seed(1);
        let named = [
            "squares",
            "cubes",
            "triangular",
            "fibonacci",
            "factorials",
            "powers-of-2",
            "powers-of-6",
        ];
        let mut games: Vec<(String, usize)> =
            named.iter().map(|name| (format!("take:{name}"), 70_000)).collect();
        games.extend(
            [
                "take:primes",
                "take:3..9,20,squares,cubes",
                "take:2,4,7,10^30+1",
                "all-but:1,2,900,10^30",
            ]
            .map(|game| (game.into(), 5000)),
        );
        // A large take can be needed for a pattern that the smaller ones only seem to keep up.
        let pairs = (1..12).flat_map(|small| {
            (20..60).map(move |large| format!("take:{small},{},{large}", small * large % 7 + small))
        });
        games.extend(pairs.chain(["take:8,26".into()]).map(|game| (game, 400)));
        for round in 0..240 {
            let (items, largest, longest) = [(5, 30, 1), (4, 300, 80), (150, 700, 2)][round % 3];
            let run = |_| (random.usize(1..largest), random.usize(0..longest));
            let runs: Vec<_> = (0..1 + round / 6 * items / 40)
                .map(run)
                .map(|(first, more)| format!("{first}..{}", first + more))
                .collect();
            games.push((format!("{}:{}", ["take", "all-but"][round % 2], runs.join(",")), 1500));
        }
        for (round, (game, heaps)) in games.into_iter().enumerate() {
            let takes = game.parse::<Rules>().unwrap().takes().unwrap().clone();
            let wanted = naive(&takes, heaps);
            let budget = &mut Budget::new();
            let levels = simd::back_ends();
            let mut values = Sequence::of_takes(&takes, false).on(levels[round % levels.len()]);
            let mut outcomes = Sequence::of_takes(&takes, matches!(takes, Takes::Finite(_)));
            for (heap, &value) in wanted.iter().enumerate() {
                let (heap, goal) = (Nat::of(heap), Nat::of(heap + heap % 700));
                values.reach(&heap, &goal, budget).unwrap();
                outcomes.reach(&heap, &goal, budget).unwrap();
                assert_eq!(
                    (values.value(&heap), outcomes.value(&heap).is_zero()),
                    (Nat::of(value), value == 0),
                    "{game} {heap}"
                );
            }
            if matches!(takes, Takes::Named(_) | Takes::Union(..)) {
                let mut sieve = super::super::Sieve::new(takes);
                for &level in levels.iter().rev().cycle().take(4) {
                    sieve.segment(level);
                }
                let lost = sieve.known().0.iter().copied().take_while(|&heap| heap < heaps);
                assert!(lost.eq((0..heaps).filter(|&heap| wanted[heap] == 0)), "{game}");
            }
        }
    }

    #[test]
    fn values_pass_16_bits() {
        let takes = "take:1..70000,70002".parse::<Rules>().unwrap().takes().unwrap().clone();
        let mut sequence = Sequence::of_takes(&takes, false);
        sequence.reach(&70_001.into(), &70_001.into(), &mut Budget::new()).unwrap();
        assert_eq!([70_000, 70_001].map(|heap| sequence.at(heap)), [70_000, 0]);
    }
}
