//! What the kernel takes over from a game with the same standard form.

use fearless_simd::Level;

use super::Octal;
use super::depth::{Depth, Record};

/// A shifted table keeps its depths if no more heaps than this must be measured again.
const MOST_REMEASURED: u64 = 1 << 16;

impl Octal {
    /// Takes over the depths of an equivalent game. The sequences start with `theirs` and `ours` extra zeros.
    pub(in crate::sequence) fn inherit(
        &mut self,
        level: Level,
        values: &[u16],
        mut depth: Depth,
        [theirs, ours]: [usize; 2],
    ) {
        // A piece among the extra zeros is no piece in the other game, so the first heaps are measured afresh.
        depth.records.retain(|record| record.piece > theirs);
        let moved = |heap: u64| heap - theirs as u64 + ours as u64;
        let Some(first) = depth.records.first().map(|record| moved(record.heap)) else { return };
        if first > MOST_REMEASURED {
            return;
        }
        depth.mask.flips.rotate_left((theirs + ours) % 2);
        self.depth = Depth::default();
        self.depth.adopt(depth.mask, depth.bound);
        while !self.depth.measure(level, &self.shape, &values[..first as usize]) {}
        let record = |record: &Record| Record {
            heap: moved(record.heap),
            piece: record.piece - theirs + ours,
        };
        self.depth.records.extend(depth.records.iter().map(record));
        self.depth.measured = moved(depth.measured);
    }
}
