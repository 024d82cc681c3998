//! Questions about a whole octal sequence, which may need a window: its period, and its sparse space.

use super::growth::{Kernel, Sequence};
use super::octal::SparseSpace;
use super::orbit::Orbit;
use super::period::Period;
use super::table::Table;
use crate::{Budget, Nat, Result};

impl Sequence {
    /// The period, if the heaps up to `last` prove one. Unlike [`Self::seek_period`], this goes on in a window.
    pub(crate) fn find_period(
        &mut self,
        last: Option<&Nat>,
        budget: &mut Budget<'_>,
    ) -> Result<Option<Period>> {
        if !self.splits_heaps() {
            return self.seek_period(last, budget).map(|()| self.period());
        }
        let last_heap = last.and_then(Nat::to_u64).unwrap_or(u64::MAX);
        loop {
            if self.is_complete() {
                return Ok(self.period());
            }
            let end = self.end();
            let goal = last.cloned().unwrap_or_else(|| (2 * end + 1).next_power_of_two().into());
            // While the table is whole, the theorem of Guy and Smith is used where it applies.
            let is_whole = self.window.is_none() && self.may_have_period();
            if !is_whole && let Some(period) = self.follow_orbit(&goal, budget)? {
                return Ok(Some(period));
            }
            if end > last_heap {
                if is_whole {
                    self.seek_period(last, budget)?;
                }
                return Ok(self.period());
            }
            // The states are looked up before a stop, since the window may then slide past them.
            self.report(&goal, budget)?;
            self.step_towards(end, &goal, budget)?;
        }
    }

    /// Looks up the states that have come since the last call. Returns the period once it is proved.
    fn follow_orbit(&mut self, goal: &Nat, budget: &mut Budget<'_>) -> Result<Option<Period>> {
        let end = self.end();
        let Kernel::Octal(octal) = &self.kernel else { return Ok(None) };
        let (values, skipped, head) = match (&self.window, &self.table) {
            (Some(window), _) => (&window.values[..], window.cut.skipped, window.cut.head),
            (None, Table::Narrow(values)) => (&values[..], 0, values.len()),
            (None, Table::Wide(_)) => return Ok(None),
        };
        let Some(reach) = octal.reach(end) else { return Ok(None) };
        let fresh = Orbit::new(reach, end);
        let first_held = if skipped == 0 { 0 } else { head as u64 + skipped };
        self.orbit.take_if(|orbit| {
            let has_missed = orbit.cycle.is_none() && orbit.next < first_held + orbit.span() as u64;
            has_missed || orbit.length != fresh.length
        });
        let orbit = self.orbit.get_or_insert(fresh);
        while orbit.cycle.is_none() && orbit.next <= end {
            let earlier = &values[..(orbit.next - skipped) as usize];
            orbit.look(&earlier[earlier.len() - orbit.span()..], head / 3);
        }
        let reached = Nat::from(end).previous();
        while !orbit.narrow(self.level, octal, values)? {
            budget.report(crate::Progress::new(reached.share_of(goal)), &reached, goal)?;
        }
        let period = orbit.cycle.map(|cycle| cycle.proved_by(octal.deepest()));
        Ok(period.filter(|period| period.checked_to <= reached))
    }

    /// The sparse space of the heaps up to `last`, if the game splits heaps and has one.
    pub(crate) fn sparse_space(
        &mut self,
        last: &Nat,
        budget: &mut Budget<'_>,
    ) -> Result<Option<SparseSpace>> {
        if !self.splits_heaps() {
            return Ok(None);
        }
        if self.window.is_none() || *last >= self.end().into() {
            self.read(last, last, budget)?;
        }
        let last = last.to_u64().unwrap_or(u64::MAX);
        let Kernel::Octal(octal) = &mut self.kernel else { return Ok(None) };
        let values = match (&self.window, &self.table) {
            (Some(window), _) if last >= window.cut.head as u64 => {
                return Ok(Some(octal.settled_space(last)));
            }
            (Some(window), _) => &window.values,
            (None, Table::Narrow(values)) => values,
            (None, Table::Wide(_)) => return Ok(None),
        };
        // The heaps that prove a period show all the rest, unless the rare heaps go on for ever.
        let repeat = self.proved.filter(|repeat| repeat.needed as u64 <= last);
        let heaps = repeat.map_or_else(|| last as usize + 1, |repeat| repeat.needed);
        let space = octal.sparse_space(self.level, &values[..heaps], budget)?;
        Ok(space.filter(|space| {
            repeat.is_none_or(|repeat| space.last_rare() < Nat::of(repeat.start.max(1)))
        }))
    }
}
