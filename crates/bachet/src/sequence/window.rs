//! A sequence past the end of memory: only its first values and its latest are kept.
//!
//! That is enough for an octal game whose rare heaps and witnesses all lie among the first. The kernel sees one
//! table with a gap cut out of the middle. An option that has no witness there leaves its heap undecided.

use super::growth::{Kernel, STRIDE, Sequence};
use super::octal::{CUT_STEP, Cut};
use super::table::{Cell, Table};
use crate::{Budget, ErrorKind, Nat, Progress, Result};

/// No window goes past this heap, which is years away.
const FURTHEST: u64 = 1 << 52;

#[derive(Debug)]
pub(super) struct Window {
    pub(super) values: Vec<u16>,
    pub(super) cut: Cut,
    /// The memory limit that the window was made for.
    pub(super) memory: u64,
}

/// The statistics of the values from one heap on, as far as they have been read.
#[derive(Debug, Default)]
pub(crate) struct Count {
    pub(super) from: u64,
    /// The first heap that is not counted.
    pub(super) next: u64,
    /// How many heaps have each value.
    pub(crate) counts: Vec<u64>,
    /// Each heap whose value is greater than all before it, with that value.
    pub(crate) records: Vec<[u64; 2]>,
    pub(crate) last: u64,
}

impl Window {
    /// The first heap that has not been computed.
    pub(super) fn end(&self) -> u64 {
        self.values.len() as u64 + self.cut.skipped
    }

    /// The values from a heap on, up to the gap or the end, if that heap is held.
    #[inline]
    pub(super) fn from(&self, heap: u64) -> Option<&[u16]> {
        let Cut { head, skipped } = self.cut;
        match heap.checked_sub(head as u64 + skipped) {
            Some(past) => self.values[head..].get(usize::try_from(past).ok()?..),
            None if skipped == 0 => self.values.get(heap as usize..),
            None => self.values[..head].get(usize::try_from(heap).ok()?..),
        }
        .filter(|values| !values.is_empty())
    }

    /// The most values that are held. The eighth of the memory that this leaves is for the search for a period.
    pub(super) fn room(&self) -> usize {
        self.cut.head / 3 * 7
    }
}

impl Count {
    fn add(&mut self, values: &[u16]) {
        for (heap, value) in (self.next..).zip(values) {
            if value.get() >= self.counts.len() {
                self.counts.resize(value.get() + 1, 0);
                self.records.push([heap, (*value).into()]);
            }
            self.counts[value.get()] += 1;
        }
        self.next += values.len() as u64;
        self.last = values.last().map_or(self.last, |&value| value.into());
    }
}

impl Sequence {
    /// Like [`Self::afford`], for heaps that are read in order.
    pub(crate) fn afford_reading(&self, goal: &Nat, budget: &Budget<'_>) -> Result<()> {
        if self.within_window(goal).is_some() { Ok(()) } else { self.afford(goal, budget) }
    }

    /// Goes on until the value of `heap` is known, for a caller that reads the heaps in order up to `goal`.
    ///
    /// Returns the values from that heap on if they are in a window, and `None` if [`Self::value`] has it.
    #[inline]
    pub(crate) fn read(
        &mut self,
        heap: &Nat,
        goal: &Nat,
        budget: &mut Budget<'_>,
    ) -> Result<Option<&[u16]>> {
        if self.has(heap) {
            return Ok(None);
        }
        let Some(heap) = self.within_window(goal).and(heap.to_u64()) else {
            return self.reach(heap, goal, budget).map(|()| None);
        };
        while !self.holds(heap) {
            self.step_towards(heap, goal, budget)?;
            self.report(goal, budget)?;
        }
        Ok(self.window.as_ref().and_then(|window| window.from(heap)))
    }

    /// Counts the values of a range, unless the table or a period has them all. A count that is stopped is kept.
    pub(crate) fn count(
        &mut self,
        from: &Nat,
        to: &Nat,
        budget: &mut Budget<'_>,
    ) -> Result<Option<&Count>> {
        let Some((from, last)) = from.to_u64().zip(self.within_window(to)) else { return Ok(None) };
        loop {
            // The table grows as far as it can before anything is counted.
            let Some(window) = &self.window else {
                if self.has(to) {
                    return Ok(None);
                }
                self.step_towards(last, to, budget)?;
                continue;
            };
            self.count.take_if(|count| count.from != from || count.next > last + 1);
            let count =
                self.count.get_or_insert_with(|| Count { from, next: from, ..Count::default() });
            let heap = count.next;
            if heap > last {
                return Ok(self.count.as_ref());
            }
            match window.from(heap) {
                Some(values) => count.add(
                    &values[..(last - heap + 1).min(values.len().min(STRIDE) as u64) as usize],
                ),
                None => self.step_towards(heap, to, budget)?,
            }
            self.report(to, budget)?;
        }
    }

    /// Whether the game is octal and splits heaps. Only such a game can have a sparse space, and so a window.
    pub(super) fn splits_heaps(&self) -> bool {
        matches!(&self.kernel, Kernel::Octal(octal) if octal.splits())
    }

    /// The heap as a word, if a window could reach it.
    fn within_window(&self, heap: &Nat) -> Option<u64> {
        heap.to_u64().filter(|&heap| self.splits_heaps() && heap < FURTHEST)
    }

    fn holds(&self, heap: u64) -> bool {
        self.has(&heap.into())
            || self.window.as_ref().is_some_and(|window| window.from(heap).is_some())
    }

    /// The first heap that has not been computed.
    pub(super) fn end(&self) -> u64 {
        self.window.as_ref().map_or(self.table.len() as u64, Window::end)
    }

    /// Tells the budget how far a window has got. A table does that as it grows.
    pub(super) fn report(&self, goal: &Nat, budget: &mut Budget<'_>) -> Result<()> {
        let reached = Nat::from(self.end()).previous();
        match self.window {
            Some(_) if reached < *goal => {
                budget.report(Progress::new(reached.share_of(goal)), &reached, goal)
            }
            _ => Ok(()),
        }
    }

    /// Does some of the work for a heap that is not held: grows the table, opens the window or slides it.
    pub(super) fn step_towards(
        &mut self,
        heap: u64,
        goal: &Nat,
        budget: &mut Budget<'_>,
    ) -> Result<()> {
        if heap < self.end() {
            self.close_window();
        }
        if self.window.is_some() {
            return self.slide(goal.to_u64().unwrap_or(FURTHEST).min(FURTHEST), budget);
        }
        let heap = usize::try_from(heap).unwrap_or(usize::MAX);
        match self.grow(heap, Some(goal), budget) {
            Err(cause) if matches!(cause.kind(), ErrorKind::OutOfMemory { .. }) => {
                if self.open_window(budget)? { Ok(()) } else { Err(cause) }
            }
            grown => grown,
        }
    }

    /// Makes a window of a table that has filled the memory, if the game allows that.
    fn open_window(&mut self, budget: &mut Budget<'_>) -> Result<bool> {
        let (Kernel::Octal(octal), Table::Narrow(values)) = (&mut self.kernel, &mut self.table)
        else {
            return Ok(false);
        };
        let head = values.len() / 8 * 3;
        if head < 6 * CUT_STEP || !octal.fits_in(self.level, head, values, budget)? {
            return Ok(false);
        }
        let cut = Cut { head, skipped: 0 };
        self.window = Some(Window { values: std::mem::take(values), cut, memory: budget.memory() });
        Ok(true)
    }

    /// Goes back to a table of the first heaps.
    pub(super) fn close_window(&mut self) {
        let (Some(mut window), Kernel::Octal(octal)) = (self.window.take(), &mut self.kernel)
        else {
            return;
        };
        if window.cut.skipped > 0 {
            window.values.truncate(window.cut.head);
        }
        octal.rewind(window.values.len());
        self.orbit = None;
        self.table = Table::Narrow(window.values);
        self.restart_detector();
    }

    /// Adds a bounded number of heaps to the window, up to `last`.
    fn slide(&mut self, last: u64, budget: &mut Budget<'_>) -> Result<()> {
        let (Some(window), Kernel::Octal(octal)) = (&mut self.window, &mut self.kernel) else {
            return Ok(());
        };
        let (head, room) = (window.cut.head, window.room());
        let values = &mut window.values;
        if values.len() >= room {
            let by = (values.len() - 2 * head) / CUT_STEP * CUT_STEP;
            values.drain(head..head + by);
            values.shrink_to(room);
            window.cut.skipped += by as u64;
            octal.shift(by);
        }
        values.reserve_exact(room - values.len());
        let left = usize::try_from(last + 1 - window.cut.skipped).unwrap_or(usize::MAX);
        let end = room.min(left).min(values.len() + STRIDE);
        if octal.extend_window(self.level, values, window.cut, [end, left], &mut budget.workers) {
            return Ok(());
        }
        // With much more memory than the window was made for, a wider one may get further.
        if budget.memory() > window.memory + window.memory / 4 {
            self.close_window();
            return Ok(());
        }
        Err(ErrorKind::OutOfMemory { bytes: (2 * window.end()).max(budget.memory() + 1) }.into())
    }
}
