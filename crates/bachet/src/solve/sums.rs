//! Any sum of heaps, by the Sprague-Grundy theorem: a heap acts as a heap of Nim the size of its value.
//!
//! In misère play that holds only for subtraction games, by Ferguson's pairing: a heap has the value 1
//! exactly when its least take leads to 0.

use super::{MoveList, NimSum, Solution};
use crate::meter::Meter;
use crate::rules::{Code, Named, Takes};
use crate::sequence::{Sequence, Sieve};
use crate::{Budget, Convention, Move, Nat, NimValue, Position, Result, Rules};

/// The splits that are tried between two ticks of the meter.
const SPLITS_PER_TICK: usize = 1 << 12;

#[derive(Debug)]
pub(crate) enum Moves {
    Takes(Takes),
    Cuts(Code),
}

/// A quicker way to a subtraction game's lost heaps than through their values.
#[derive(Debug)]
pub(super) enum Outcomes {
    /// A table of wins and losses, which can have a much shorter period than the values.
    Table(Box<Sequence>),
    Sieve(Box<Sieve>),
    ByValues,
}

#[derive(Debug)]
pub(crate) struct Sums {
    pub(super) rules: Rules,
    pub(super) moves: Moves,
    pub(crate) values: Sequence,
    pub(super) outcomes: Outcomes,
}

/// A heap of a position, with the value that a winning move must leave of it.
struct Heap {
    index: usize,
    size: Nat,
    wanted: Nat,
}

impl Sums {
    pub(super) fn new(rules: &Rules, moves: Moves) -> Self {
        let values = match &moves {
            Moves::Cuts(code) => Sequence::of_code(code),
            Moves::Takes(takes) => Sequence::of_takes(takes, false),
        };
        let outcomes = match &moves {
            Moves::Cuts(_) => Outcomes::ByValues,
            Moves::Takes(takes) => match takes {
                Takes::Finite(_) => Outcomes::Table(Sequence::of_takes(takes, true).into()),
                Takes::AllBut(_) | Takes::Named(Named::Powers(_)) => Outcomes::ByValues,
                Takes::Named(_) | Takes::Union(..) => {
                    Outcomes::Sieve(Sieve::new(takes.clone()).into())
                }
            },
        };
        Self { rules: rules.clone(), moves, values, outcomes }
    }

    /// The heaps' values in normal play.
    pub(crate) fn values_of(&mut self, heaps: &[Nat], budget: &mut Budget<'_>) -> Result<Vec<Nat>> {
        let sizes = || heaps.iter().map(|heap| self.rules.remaining(heap));
        let largest = sizes().max().unwrap_or(Nat::ZERO);
        self.values.reach(&largest, &largest, budget)?;
        Ok(sizes().map(|size| self.values.value(&size)).collect())
    }

    pub(super) fn solve(
        &mut self,
        position: &Position,
        beside: &Nat,
        most_moves: usize,
        budget: &mut Budget<'_>,
    ) -> Result<Solution> {
        let values = self.values_of(position.heaps(), budget)?;
        let total = NimSum::new(&values, self.rules.convention()).beside(beside);
        let mut moves = MoveList::new(most_moves);
        let meter = &mut Meter::new(budget);
        meter.other_bytes = self.values.table().bytes();
        for (index, (value, size)) in values.iter().zip(position.heaps()).enumerate() {
            meter.count(total.sum().steps(), || (0, 0))?;
            let heap =
                Heap { index, size: self.rules.remaining(size), wanted: total.wanted(value) };
            if moves.is_full() {
                break;
            }
            if heap.wanted == *value {
                continue;
            }
            match &self.moves {
                Moves::Takes(takes) => self.list_takes(takes, &heap, &mut moves, meter)?,
                Moves::Cuts(code) => self.list_cuts(code, &heap, &mut moves, meter)?,
            }
        }
        let mut solution =
            Solution::listing(position, self.method_name(), moves.into_vec(), most_moves);
        solution.nim_value =
            (self.rules.convention() == Convention::Normal).then(|| NimValue(total.sum().clone()));
        Ok(solution)
    }

    pub(super) fn method_name(&self) -> &'static str {
        if self.values.period().is_some() { "period" } else { "nim-values" }
    }

    /// Lists the takes that leave the wanted value, ascending.
    fn list_takes(
        &self,
        takes: &Takes,
        heap: &Heap,
        moves: &mut MoveList,
        meter: &mut Meter<'_, '_>,
    ) -> Result<()> {
        for (first, last) in takes.runs(heap.size.clone()) {
            let lowest = heap.size.saturating_sub(&last);
            let mut highest = heap.size.saturating_sub(&first);
            loop {
                let found = self.values.nearest(&heap.wanted, &highest, &lowest);
                let steps = self.values.nearest_steps(&highest, found.as_ref().unwrap_or(&lowest));
                meter.count(steps, || (0, 0))?;
                let Some(rest) = found else { break };
                moves.push(Move::taking(heap.index, heap.size.saturating_sub(&rest)), meter)?;
                if moves.is_full() {
                    return Ok(());
                }
                if rest == lowest {
                    break;
                }
                highest = rest.previous();
            }
        }
        Ok(())
    }

    /// Lists the takes and smaller pieces that leave the wanted value.
    fn list_cuts(
        &self,
        code: &Code,
        heap: &Heap,
        moves: &mut MoveList,
        meter: &mut Meter<'_, '_>,
    ) -> Result<()> {
        let Some(wanted) = heap.wanted.to_usize() else { return Ok(()) };
        let (start, period) = self.values.cycle().unwrap_or((usize::MAX / 2, 0));
        // Past the preperiod both pieces go round the period, so one round shows all the rest.
        let round = start.max(1)..start.max(1) + period;
        for (take, first, last) in code.cuts(heap.size.clone()) {
            let rest = heap.size.saturating_sub(&Nat::of(take));
            let first = first.to_usize().unwrap_or(0);
            let scanned = last.to_usize().unwrap_or(usize::MAX).min(round.end - 1);
            meter.count(8 * rest.steps() + scanned.min(SPLITS_PER_TICK) as u64, || (0, 0))?;
            let cut = |piece: Nat| Move::splitting(heap.index, Nat::of(take), piece);
            let mut repeating = Vec::new();
            let (mut rounds_left, mut other) =
                self.values.fold(&rest.saturating_sub(&Nat::of(first)));
            for piece in first..=scanned {
                let small = if piece < start + period { piece } else { piece - period };
                if self.values.at(small) ^ self.values.at(other) == wanted {
                    moves.push(cut(Nat::of(piece)), meter)?;
                    if round.contains(&piece) {
                        repeating.push(Nat::of(piece));
                    }
                    if moves.is_full() {
                        return Ok(());
                    }
                }
                if other == start && !rounds_left.is_zero() {
                    rounds_left = rounds_left.previous();
                    other = start + period;
                }
                other = other.wrapping_sub(1);
                if (piece + 1) % SPLITS_PER_TICK == 0 {
                    meter.tick(SPLITS_PER_TICK)?;
                }
            }
            let shifts = (1..)
                .map(|rounds| &Nat::of(period) * &rounds.into())
                .take_while(|_| !repeating.is_empty());
            let later = shifts.flat_map(|shift| repeating.iter().map(move |piece| piece + &shift));
            for piece in later.take_while(|piece| *piece <= last) {
                moves.push(cut(piece), meter)?;
                if moves.is_full() {
                    return Ok(());
                }
            }
        }
        Ok(())
    }
}
