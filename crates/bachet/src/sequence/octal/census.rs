//! The sparse space: the best [`Mask`] for the values so far, and the heaps that it makes rare.

use super::Shape;
use crate::sequence::mask::Mask;
use crate::sequence::table::Cell;
use crate::sequence::taps::Tap;

/// The recent gap between rare heaps is a mean over this many of them.
const RECENT: usize = 8;
/// A game is sparse with less than one rare heap in so many.
const SPARSE: usize = 8;

/// The histogram of the values so far, with the mask chosen from it and that mask's rare heaps.
#[derive(Debug, Default)]
pub(super) struct Census {
    /// How many even and odd heaps have each value. Its length is a power of two above every value.
    counts: Vec<[i64; 2]>,
    counted: usize,
    pub(super) mask: Option<Mask>,
    /// The rare heaps, from heap 1 on.
    pub(super) rare: Vec<usize>,
    /// One tap for each rare heap and each take that splits.
    pub(super) taps: Vec<Tap>,
    /// The mask is chosen afresh when there are this many heaps.
    review_at_heaps: usize,
    /// The mask is also chosen afresh when there are this many rare heaps.
    review_at_rare: usize,
    /// Once the mask is settled for a window: the first heap to reach each power of two.
    widenings: Option<Vec<u64>>,
}

impl Census {
    /// The largest rare heap, or 0 if there is none.
    pub(super) fn last_rare(&self) -> usize {
        self.rare.last().copied().unwrap_or(0)
    }

    /// Every value, and so every option's, is below this power of two.
    pub(super) fn bound(&self) -> usize {
        self.counts.len()
    }

    /// Whether so few heaps are rare that a guess saves most of the work.
    pub(super) fn is_sparse(&self) -> bool {
        self.mask.is_some() && SPARSE * self.rare.len() < self.counted
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.rare[..]) + size_of_val(&self.taps[..])
    }

    pub(super) fn counted(&self) -> usize {
        self.counted
    }

    /// Whether the histogram is of no use for so many heaps.
    pub(super) fn covers_more_than(&self, heaps: usize) -> bool {
        self.counted > heaps || self.widenings.is_some()
    }

    /// How many of the heaps from 1 on a mask makes rare.
    pub(super) fn count_rare(&self, mask: Mask) -> usize {
        let cells = self
            .counts
            .iter()
            .enumerate()
            .flat_map(|(value, pair)| [(0, value, pair[0]), (1, value, pair[1])]);
        cells
            .filter(|&(odd, value, _)| !mask.is_common(odd, value))
            .map(|(.., count)| count as usize)
            .sum()
    }

    /// Settles the mask for a window that starts as these values. No heap is counted after this.
    pub(super) fn settle(&mut self, values: &[u16]) {
        // With the bound just above the values, the mask is still free to take the next bit.
        let greatest = self.counts.iter().rposition(|counts| *counts != [0; 2]).unwrap_or(0);
        self.counts.truncate((greatest + 1).next_power_of_two());
        let reaching = |power: u32| values.iter().position(|value| value >> power > 0);
        self.widenings =
            Some((0..self.bound().ilog2()).filter_map(reaching).map(|heap| heap as u64).collect());
    }

    /// The settled census of a window that starts with these values.
    pub(super) fn settled(
        shape: &Shape,
        (mask, bound): (Mask, usize),
        head: &[u16],
        widenings: Vec<u64>,
    ) -> Self {
        let counts = vec![[0; 2]; bound];
        let mut census =
            Self { counts, mask: Some(mask), widenings: Some(widenings), ..Self::default() };
        census.note_rare(shape, head, 1);
        census
    }

    pub(super) fn widenings(&self) -> &[u64] {
        self.widenings.as_deref().unwrap_or_default()
    }

    /// The bound that a settled census had after this heap.
    pub(super) fn bound_at(&self, heap: u64) -> usize {
        self.bound() >> self.widenings().iter().filter(|&&first| first > heap).count()
    }

    /// Doubles the bound of a settled census, for a heap whose value has reached it. The new bit joins the mask if
    /// that makes the heap common.
    pub(super) fn widen(&mut self, heap: u64) -> Mask {
        let bound = self.bound();
        self.counts.resize(2 * bound, [0; 2]);
        self.widenings.get_or_insert_default().push(heap);
        let mask = self.mask.get_or_insert_default();
        if !mask.is_common(heap as usize, bound) {
            mask.bits |= bound;
        }
        *mask
    }

    /// Roughly how many heaps there now are to one that is rare.
    pub(super) fn gap(&self, heap: usize) -> usize {
        (heap - self.rare.len().checked_sub(RECENT).map_or(0, |at| self.rare[at])) / RECENT
    }

    /// Counts the new heaps. Returns true if the mask, the bound or the frequencies may have changed.
    #[inline(always)]
    pub(super) fn catch_up(&mut self, shape: &Shape, values: &[u16]) -> bool {
        let from = self.counted.max(1).min(values.len());
        let bound = self.bound();
        let bits = values[from..].iter().fold(63, |bits, value| bits | value.get());
        self.counts.resize(bound.max((bits + 1).next_power_of_two()), [0; 2]);
        for (heap, value) in (from..).zip(&values[from..]) {
            self.counts[value.get()][heap % 2] += 1;
        }
        self.counted = values.len();
        self.note_rare(shape, values, from);
        if self.bound() == bound
            && values.len() < self.review_at_heaps
            && self.rare.len() < self.review_at_rare
        {
            return false;
        }
        // A mask is of no use with more than a quarter of the heaps rare.
        let mask = self.best_mask(shape).filter(|&mask| 4 * self.count_rare(mask) < self.counted);
        if mask != self.mask {
            self.mask = mask;
            self.rare = Vec::new();
            self.taps = Vec::new();
            self.note_rare(shape, values, values.len().min(1));
        }
        self.review_at_heaps = values.len() * 2;
        self.review_at_rare = self.rare.len() * 3 / 2 + 64;
        true
    }

    #[inline(always)]
    fn note_rare(&mut self, shape: &Shape, values: &[u16], from: usize) {
        let Some(mask) = self.mask else { return };
        for (heap, value) in (from..)
            .zip(&values[from..])
            .filter(|&(heap, value)| !mask.is_common(heap, value.get()))
        {
            self.rare.push(heap);
            self.taps.extend(
                shape.splits.iter().map(|take| Tap { distance: heap + take, value: value.get() }),
            );
        }
    }

    /// The mask with the fewest rare heaps, heap 0 among them. The Walsh-Hadamard transform of the histogram
    /// gives every mask's rare heaps minus its common ones.
    pub(super) fn best_mask(&self, shape: &Shape) -> Option<Mask> {
        let mut excess = self.counts.clone();
        excess[0][0] += 1;
        for half in (0..excess.len().ilog2()).map(|level| 1 << level) {
            for (low, high) in excess.chunks_mut(2 * half).map(|pair| pair.split_at_mut(half)) {
                for (a, b) in low.iter_mut().zip(high) {
                    (*a, *b) = ([a[0] + b[0], a[1] + b[1]], [a[0] - b[0], a[1] - b[1]]);
                }
            }
        }
        let take = shape.splits.first()?;
        let has_one_parity = shape.splits.iter().all(|other| other % 2 == take % 2);
        let by_heap = has_one_parity.then_some([take % 2 == 1, take % 2 == 0]);
        let masks = [[false; 2]]
            .into_iter()
            .chain(by_heap)
            .flat_map(|flips| (1..excess.len()).map(move |bits| Mask { bits, flips }));
        let score = |mask: &Mask| {
            (0..2)
                .map(|odd| excess[mask.bits][odd] * if mask.flips[odd] { -1 } else { 1 })
                .sum::<i64>()
        };
        masks.min_by_key(score)
    }
}
