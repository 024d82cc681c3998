//! What the kernel knows of its sparse space.

use fearless_simd::{Level, dispatch};

use super::Octal;
use super::census::Census;
use super::depth::Depth;
use crate::sequence::mask::Mask;
use crate::sequence::table::Cell;
use crate::sequence::taps::LARGEST_BOUND;
use crate::{Budget, Nat, Result};

/// The depth is measured where at most one heap in so many is rare.
const MEASURED_SHARE: usize = 32;
/// The heaps that are counted between two ticks of the meter.
const HEAPS_PER_TICK: usize = 1 << 18;

/// The sparse space of an octal game's first heaps, from [`Solver::sparse_space`](crate::Solver::sparse_space).
///
/// A heap is *common* if its value has an odd number of the mask's bits, and otherwise *rare*.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SparseSpace {
    mask: Mask,
    rare_heaps: usize,
    last_rare: usize,
    deepest_witness: Option<usize>,
}

impl SparseSpace {
    /// The mask that leaves the fewest heaps rare.
    pub fn mask(&self) -> Nat {
        Nat::of(self.mask.bits)
    }

    /// 0 if common and rare change places for the even heaps, 1 if they do for the odd, and `None` if for neither.
    pub fn mask_parity(&self) -> Option<Nat> {
        self.mask.flips.iter().position(|&is_flipped| is_flipped).map(Nat::of)
    }

    /// How many heaps are rare. Heap 0 counts like any other.
    pub fn rare_heaps(&self) -> Nat {
        Nat::of(self.rare_heaps)
    }

    /// The largest rare heap.
    pub fn last_rare(&self) -> Nat {
        Nat::of(self.last_rare)
    }

    /// How large the smaller piece of a split must be allowed to get, for every heap to reach each rare value below
    /// its own. It is measured only where at most one heap in 32 is rare.
    pub fn deepest_witness(&self) -> Option<Nat> {
        self.deepest_witness.map(Nat::of)
    }
}

impl Octal {
    /// The sparse space of the first heaps, which have these values.
    pub(in crate::sequence) fn sparse_space(
        &mut self,
        level: Level,
        values: &[u16],
        budget: &mut Budget<'_>,
    ) -> Result<Option<SparseSpace>> {
        let mut fresh = Census::default();
        let census =
            if self.census.covers_more_than(values.len()) { &mut fresh } else { &mut self.census };
        while census.counted() < values.len() {
            let end = values.len().min(census.counted() + HEAPS_PER_TICK);
            dispatch!(level, _ => census.catch_up(&self.shape, &values[..end]));
            budget.spend(HEAPS_PER_TICK as u64)?;
        }
        let Some(mask) = census.best_mask(&self.shape) else { return Ok(None) };
        let is_rare = |&heap: &usize| !mask.is_common(heap, values[heap].get());
        let last_rare = if census.mask == Some(mask) {
            census.last_rare()
        } else {
            (1..values.len()).rfind(is_rare).unwrap_or(0)
        };
        let rare_heaps = rare_zeros(mask) + census.count_rare(mask);
        let bound = census.bound();

        let mut deepest_witness = None;
        if MEASURED_SHARE * rare_heaps <= values.len() && bound <= LARGEST_BOUND {
            deepest_witness = Some(self.deepest_witness(level, values, mask, bound, budget)?);
        }
        Ok(Some(SparseSpace { mask, rare_heaps, last_rare, deepest_witness }))
    }

    /// The deepest witness of these values, which are below `bound`, under a mask.
    fn deepest_witness(
        &mut self,
        level: Level,
        values: &[u16],
        mask: Mask,
        bound: usize,
        budget: &mut Budget<'_>,
    ) -> Result<usize> {
        let heaps = values.len() as u64;
        let is_same = self.depth.mask.agrees_with(mask, bound.min(self.depth.bound.max(1)));
        // A longer measurement under another mask is kept for the heaps that it serves.
        let mut fresh = Depth::default();
        let is_kept = !is_same && self.depth.measured > heaps;
        let depth = if is_kept { &mut fresh } else { &mut self.depth };
        if depth.measured < heaps {
            depth.adopt(mask, bound);
        } else if !is_same {
            depth.truncate(0);
            depth.adopt(mask, bound);
        }
        depth.measure_all(level, &self.shape, values, budget)?;
        Ok(depth.deepest_to(heaps - 1))
    }

    /// The sparse space up to a heap that a window has passed.
    pub(in crate::sequence) fn settled_space(&self, last: u64) -> SparseSpace {
        let rare_heaps = rare_zeros(self.depth.mask) + self.census.rare.len();
        let is_measured = (MEASURED_SHARE * rare_heaps) as u64 <= last + 1;
        SparseSpace {
            mask: self.depth.mask.below(self.census.bound_at(last)),
            rare_heaps,
            last_rare: self.census.last_rare(),
            deepest_witness: is_measured.then(|| self.depth.deepest_to(last)),
        }
    }

    /// The greatest distance of a tap, if the game is sparse and every heap so far has been proved.
    pub(in crate::sequence) fn reach(&self, heaps: u64) -> Option<usize> {
        let is_proved = self.census.mask == Some(self.depth.mask) && self.depth.measured == heaps;
        is_proved.then(|| self.census.last_rare() + self.shape.code.largest_take())
    }

    /// The greatest distance of a tap or a witness.
    pub(in crate::sequence) fn deepest(&self) -> usize {
        self.census.last_rare().max(self.depth.deepest()) + self.shape.code.largest_take()
    }
}

/// 1 if heap 0 is rare, and 0 if not.
fn rare_zeros(mask: Mask) -> usize {
    usize::from(!mask.is_common(0, 0))
}
