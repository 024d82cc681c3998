//! The kernel's part in a window: whether the game fits one, and how it goes on there.

use fearless_simd::{Level, dispatch};

use super::blocks::Ending;
use super::census::Census;
use super::depth::Depth;
use super::{Cut, Octal};
use crate::sequence::taps::LARGEST_BOUND;
use crate::workers::Workers;
use crate::{Budget, Result};

impl Octal {
    /// Whether the rare heaps and the witnesses of these values all lie well within the first `head`. If they do, the
    /// mask is settled for good.
    pub(in crate::sequence) fn fits_in(
        &mut self,
        level: Level,
        head: usize,
        values: &[u16],
        budget: &mut Budget<'_>,
    ) -> Result<bool> {
        dispatch!(level, _ => self.census.catch_up(&self.shape, values));
        let Some(mask) = self.census.mask else { return Ok(false) };
        let fits = |octal: &Self| octal.deepest() + super::CUT_STEP < head;
        if !self.census.is_sparse() || self.census.bound() > LARGEST_BOUND || !fits(self) {
            return Ok(false);
        }
        self.depth.adopt(mask, self.census.bound());
        self.depth.measure_all(level, &self.shape, values, budget)?;
        if fits(self) {
            (self.stream, self.guesser) = (None, None);
            self.census.settle(values);
            self.depth.adopt(mask, self.census.bound());
        }
        Ok(fits(self))
    }

    /// Goes on in a saved window that starts with these values. Returns false if they do not suit the depth.
    pub(in crate::sequence) fn resume_window(
        &mut self,
        depth: Depth,
        head: &[u16],
        widenings: Vec<u64>,
    ) -> bool {
        let is_sound = depth.bound <= 2 * LARGEST_BOUND
            && 1_u64.checked_shl(widenings.len() as u32) == Some(depth.bound as u64);
        let census = Census::settled(&self.shape, (depth.mask, depth.bound), head, widenings);
        let resumed = Self { census, depth, ..Self::new(&self.shape.code) };
        let is_sound = is_sound && self.splits() && resumed.deepest() < head.len();
        if is_sound {
            *self = resumed;
        }
        is_sound
    }

    /// The first heap of a window to reach each power of two.
    pub(in crate::sequence) fn widenings(&self) -> &[u64] {
        self.census.widenings()
    }

    /// Adds a bounded number of heaps to a window, short of `end`. Returns false at a heap that it cannot prove.
    pub(in crate::sequence) fn extend_window(
        &mut self,
        level: Level,
        values: &mut Vec<u16>,
        cut: Cut,
        [end, goal]: [usize; 2],
        workers: &mut Workers,
    ) -> bool {
        let mut spent = 0;
        while spent < super::CYCLES_PER_CALL && values.len() < end {
            if self.census.bound() > LARGEST_BOUND {
                return false;
            }
            let heaps_to_come = goal - values.len();
            let (ending, cycles) =
                self.run_blocks(level, values, [end, heaps_to_come], Some(cut), workers);
            spent += cycles;
            match ending {
                Ending::Proved => {}
                Ending::Surprise => {
                    let mask = self.census.widen(values.len() as u64 - 1 + cut.skipped);
                    self.depth.adopt(mask, self.census.bound());
                }
                Ending::Stuck => return false,
            }
        }
        true
    }

    /// Numbers the heaps of a window lower, by a multiple of [`CUT_STEP`](super::CUT_STEP).
    pub(in crate::sequence) fn shift(&mut self, by: usize) {
        if let Some(blocks) = &mut self.blocks {
            blocks.shift(by);
        }
    }

    /// Forgets all but the first heaps.
    pub(in crate::sequence) fn rewind(&mut self, heaps: usize) {
        let mut depth = std::mem::take(&mut self.depth);
        depth.truncate(heaps as u64);
        *self = Self { depth, ..Self::new(&self.shape.code) };
    }
}
