//! Nim-values of games that split heaps. Every method here is exact, and this file picks the cheapest.
//!
//! | Method | When | Cost of heap n |
//! |---|---|---|
//! | [`plain`] | At the start; many takes; wide values | n/2 pairs |
//! | [`stream`] | No sparse space, or rare heaps still come often | The same pairs, 32 at a time |
//! | [`blocks`] | A sparse space whose rare heaps have thinned out | One step for each rare heap |

mod bitmaps;
mod blocks;
mod census;
mod depth;
mod ends;
mod equivalent;
mod guesser;
mod parallel;
mod plain;
mod proof;
mod replay;
mod space;
mod stream;
mod training;
mod windowed;
mod witnesses;

use blocks::{Blocks, Ending, Game};
use census::Census;
pub(super) use depth::{Depth, Record};
use fearless_simd::{Level, dispatch};
use guesser::Guesser;
use plain::Plain;
pub(super) use replay::Replay;
pub use space::SparseSpace;
use stream::Stream;

use super::table::{Cell, NARROW_BOUND};
use super::taps::LARGEST_BOUND;
use crate::rules::Code;
use crate::rules::code::{NOTHING, ONE_HEAP, TWO_HEAPS};
use crate::workers::Workers;

/// One call that extends the table spends about this many processor cycles.
const CYCLES_PER_CALL: usize = 1 << 24;
/// Past this, no move takes a whole heap, and the histogram starts to mean something.
const FIRST_FAST_HEAP: usize = 256;
/// A window's gap is a multiple of this many heaps.
pub(super) const CUT_STEP: usize = proof::BLOCK;

/// The takes of a code, by what they may leave.
#[derive(Clone, Debug)]
struct Shape {
    code: Code,
    wholes: Vec<usize>,
    singles: Vec<usize>,
    splits: Vec<usize>,
}

impl Shape {
    /// The values of a heap's options that do not split it.
    fn unsplit<'a, C: Cell>(&'a self, values: &'a [C], heap: usize) -> impl Iterator<Item = usize> {
        let singles = self
            .singles
            .iter()
            .filter(move |&&take| take < heap)
            .map(move |take| values[heap - take].get());
        singles
            .chain((heap <= self.code.largest_take() && self.wholes.contains(&heap)).then_some(0))
    }
}

/// The gap in a table that keeps only its first and its latest values.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cut {
    /// How many values stand before the gap. At least as many stand after it.
    pub(super) head: usize,
    /// How many heaps the gap hides.
    pub(super) skipped: u64,
}

impl Cut {
    /// The largest piece whose other piece is sure to be held.
    fn deepest(self, shape: &Shape) -> usize {
        self.head - shape.code.largest_take() - 1
    }
}

#[derive(Debug)]
pub(super) struct Octal {
    shape: Shape,
    census: Census,
    pub(super) depth: Depth,
    plain: Plain,
    stream: Option<Stream>,
    /// The stream's guesser. Blocks have their own.
    guesser: Option<Guesser>,
    blocks: Option<Blocks>,
}

impl Octal {
    pub(super) fn new(code: &Code) -> Self {
        let [wholes, singles, splits] =
            [NOTHING, ONE_HEAP, TWO_HEAPS].map(|what| code.takes_leaving(what).collect());
        let shape = Shape { code: code.clone(), wholes, singles, splits };
        Self {
            shape,
            census: Census::default(),
            depth: Depth::default(),
            plain: Plain::default(),
            stream: None,
            guesser: None,
            blocks: None,
        }
    }

    pub(super) fn splits(&self) -> bool {
        !self.shape.splits.is_empty()
    }

    /// The memory that the kernel holds besides the table.
    pub(super) fn bytes(&self) -> u64 {
        let engines = self.stream.as_ref().map_or(0, Stream::bytes)
            + self.guesser.as_ref().map_or(0, |guesser| guesser.taps.bytes())
            + self.blocks.as_ref().map_or(0, Blocks::bytes);
        (engines + self.census.bytes()) as u64
    }

    /// Adds a bounded number of heaps, short of `end`, by trying every split.
    pub(super) fn extend_plainly<C: Cell>(&mut self, values: &mut Vec<C>, end: usize) {
        let cost = if self.shape.splits.is_empty() { 0 } else { values.len() } + 100;
        for _ in values.len()..end.min(values.len() + CYCLES_PER_CALL / cost + 1) {
            let value = self.plain.value(&self.shape, values);
            values.push(C::new(value));
            if value >= C::BOUND {
                break;
            }
        }
    }

    /// Adds a bounded number of heaps short of `end`, on the way to `goal`, by the cheapest method.
    pub(super) fn extend(
        &mut self,
        level: Level,
        values: &mut Vec<u16>,
        [end, goal]: [usize; 2],
        workers: &mut Workers,
    ) {
        if self.shape.splits.is_empty() {
            return self.extend_plainly(values, end);
        }
        let mut spent = 0;
        while spent < CYCLES_PER_CALL
            && values.len() < end
            && values.last().is_none_or(|last| last.get() < NARROW_BOUND)
        {
            let heap = values.len();
            if dispatch!(level, _ => self.census.catch_up(&self.shape, values)) {
                self.stream.take_if(|stream| stream.is_far_behind(heap));
            }
            let shape = &self.shape;
            let census = &self.census;
            // The costs are in processor cycles. The plain method costs about as many as the heap's size.
            let dense_cost = Stream::dense_cost(shape, census, heap);
            let is_sparse = census.is_sparse() && census.bound() <= LARGEST_BOUND;
            let sparse_cost = Stream::sparse_cost(census);
            let wants_guess = is_sparse && sparse_cost < dense_cost;
            let stream_cost = if wants_guess { sparse_cost } else { dense_cost };
            let suits_blocks = is_sparse && Blocks::suits(census, heap);
            if heap < FIRST_FAST_HEAP || !suits_blocks && heap < stream_cost {
                spent += heap;
                values.push(self.plain.value(shape, values) as u16);
            } else if suits_blocks {
                self.guesser = None;
                self.depth.adopt(census.mask.unwrap_or_default(), census.bound());
                if self.depth.measured < heap as u64 && !self.depth.measure(level, shape, values) {
                    return;
                }
                let heaps_to_come =
                    goal.saturating_sub(heap).min(heap.saturating_mul(blocks::LIFE));
                spent += self.run_blocks(level, values, [end, heaps_to_come], None, workers).1;
            } else {
                spent += stream_cost;
                let stream = self.stream.get_or_insert_default();
                self.guesser.take_if(|guesser| !guesser.serves(census) || guesser.is_cramped(heap));
                let new = || Guesser::new(shape, census, values, 0);
                let guesser = wants_guess.then(|| self.guesser.get_or_insert_with(new));
                let guess = guesser.map(|guesser| guesser.guess(level, census, values));
                let value = stream.value(level, shape, census, guess, values);
                values.push(value as u16);
            }
        }
    }

    /// Guesses and proves some blocks. Also returns roughly the cycles spent.
    fn run_blocks(
        &mut self,
        level: Level,
        values: &mut Vec<u16>,
        [end, heaps_to_come]: [usize; 2],
        cut: Option<Cut>,
        workers: &mut Workers,
    ) -> (Ending, usize) {
        let Self { shape, census, depth, blocks, .. } = self;
        let low = values.len();
        let pool = if Blocks::wants_threads(census, low) { workers.pool() } else { None };
        let game = Game { level, shape, census, cut, pool };
        blocks.take_if(|blocks| {
            !blocks.serves(census) || blocks.is_outdated(depth, low, heaps_to_come)
        });
        let blocks = blocks.get_or_insert_with(|| Blocks::new(game, depth, values, heaps_to_come));
        blocks.widen(game, values, heaps_to_come);
        let ending = blocks.extend(game, depth, values, end);
        let undone = if ending == Ending::Proved { 0 } else { low / 16 };
        (ending, (values.len() - low).saturating_mul(blocks.cost).min(CYCLES_PER_CALL) + undone)
    }
}

#[cfg(test)]
mod tests {
    use super::super::Sequence;
    use super::*;
    use crate::{Budget, Nat, Rules, simd};

    fn code(game: &str) -> Code {
        game.parse::<Rules>().unwrap().code().unwrap().clone()
    }

    /// The mex of every option, straight from the digits.
    fn naive(game: &str, heaps: usize) -> Vec<usize> {
        let digits = if game == "grundy" { "4" } else { game }
            .bytes()
            .filter(u8::is_ascii_digit)
            .map(|digit| digit - b'0');
        let mut values = Vec::<usize>::new();
        let mut seen = vec![usize::MAX; 1 << 17];
        for heap in 0..heaps {
            for (take, digit) in digits.clone().enumerate().take(heap + 1) {
                let rest = heap - take;
                if digit & if rest == 0 { 1 } else { 2 } != 0 {
                    seen[if rest == 0 { 0 } else { values[rest] }] = heap;
                }
                let pieces = if digit & 4 == 0 {
                    0
                } else {
                    rest.saturating_sub((game == "grundy").into()) / 2
                };
                for piece in 1..=pieces {
                    seen[values[piece] ^ values[rest - piece]] = heap;
                }
            }
            values.push(seen.iter().take_while(|&&mark| mark == heap).count());
        }
        values
    }

    fn fast(game: &str, heaps: usize, level: Level, threads: usize) -> Vec<usize> {
        let mut sequence = Sequence::of_code(&code(game)).on(level).without_period_detector();
        let last = Nat::of(heaps - 1);
        sequence.reach(&last, &last, &mut Budget::new().with_threads(threads)).unwrap();
        (0..heaps).map(|heap| sequence.at(heap)).collect()
    }

    fn compare(game: &str, got: &[usize], wanted: &[usize], level: Level) {
        assert_eq!(got.iter().zip(wanted).position(|(a, b)| a != b), None, "{game} on {level:?}");
    }

    #[test]
    fn every_back_end_has_the_naive_values_of_random_codes() {
        let mut random = fastrand::Rng::with_seed(1);
        for round in 0..80 {
            let digits = (0..[2, 3, 3, 4, 9][round % 5]).map(|_| random.digit(8));
            let game =
                format!("{}.{}", if round % 7 == 0 { 4 } else { 0 }, digits.collect::<String>());
            let wanted = naive(&game, 4000);
            for level in simd::back_ends() {
                compare(&game, &fast(&game, 4000, level, 1), &wanted, level);
            }
        }
    }

    /// These games cover each width of row, masks with the heap's parity, several takes, and late rare heaps.
    #[test]
    fn every_back_end_has_the_naive_values_of_sparse_games() {
        for game in
            ["0.6", "grundy", "0.16", "0.127", "0.104", "0.106", "0.454", "0.376", "0.163", "4.045"]
        {
            let wanted = naive(game, 16_000);
            for level in simd::back_ends() {
                compare(game, &fast(game, 16_000, level, 1), &wanted, level);
            }
        }
    }

    #[test]
    fn a_second_thread_changes_nothing_even_when_a_late_rare_heap_undoes_its_work() {
        for (game, heaps) in [("0.14", 200_000), ("grundy", 120_000), ("0.376", 300_000)] {
            let level = simd::best();
            compare(game, &fast(game, heaps, level, 2), &fast(game, heaps, level, 1), level);
        }
    }

    #[test]
    fn values_pass_16_bits() {
        let game = format!("4.{}", "7".repeat(255));
        let wanted = naive(&game, 700);
        assert!(wanted.iter().any(|&value| value >= NARROW_BOUND / 32));
        compare(&game, &fast(&game, 700, simd::best(), 1), &wanted, simd::best());
        // No code gets there within a test's time, so the cells are given wide values to start from.
        let mut octal = Octal::new(&code("0.4"));
        let mut values = (0..70_000).collect::<Vec<u32>>();
        octal.extend_plainly(&mut values, 70_001);
        let options: std::collections::HashSet<u32> =
            (1..69_999).map(|piece| piece ^ (69_999 - piece)).collect();
        assert_eq!(values.last().copied(), (0..).find(|value| !options.contains(value)));
    }
}
