//! The winning moves of a hexadecimal game, by its nim-values.

use super::sums::Sums;
use super::{MoveList, Solution};
use crate::meter::Meter;
use crate::position::hexadecimal::{Leaving, labelled};
use crate::rules::Code;
use crate::rules::code::{NOTHING, ONE_HEAP, THREE_HEAPS, TWO_HEAPS};
use crate::{Budget, ErrorKind, Nat, NimValue, Position, Result};

/// With a period, the two smaller pieces are tried up to this size, or as far as the table goes.
const LEAST_TRIED: usize = 1 << 13;

impl Sums {
    /// Solves a position of the game's own rules, beside other games that have a value.
    pub(super) fn solve_hexadecimal(
        &mut self,
        code: &Code,
        position: &Position,
        beside: &Nat,
        most_moves: usize,
        budget: &mut Budget<'_>,
    ) -> Result<Solution> {
        let values = self.values_of(position.heaps(), budget)?;
        let sum = values.iter().fold(beside.clone(), |sum, value| &sum ^ value);
        let mut moves = MoveList::new(most_moves);
        let meter = &mut Meter::new(budget);
        let tried = self.values.table().len().max(LEAST_TRIED) as i128;
        let mut is_whole = true;
        for (heap, (size, value)) in position.heaps().iter().zip(&values).enumerate() {
            if sum.is_zero() || moves.is_full() {
                break;
            }
            let size = size.to_i128().ok_or(ErrorKind::HeapTooLarge)?;
            is_whole &= size / 2 <= tried;
            self.leavings(code, (size, &(value ^ &sum)), tried, meter, &mut |leaving, meter| {
                moves.push(labelled(heap, size, leaving), meter)?;
                Ok(!moves.is_full())
            })?;
        }
        let mut solution =
            Solution::listing(position, self.method_name(), moves.into_vec(), most_moves);
        solution.all_moves_listed &= is_whole;
        Ok(Solution { nim_value: Some(NimValue(sum)), ..solution })
    }

    /// Visits the ways to leave a value of a heap, until `visit` returns false.
    ///
    /// Pieces past `tried` are the largest, or two equal ones. The proof of the period shows that those reach every
    /// value below the heap's own.
    fn leavings(
        &self,
        code: &Code,
        (size, wanted): (i128, &Nat),
        tried: i128,
        meter: &mut Meter<'_, '_>,
        visit: &mut dyn FnMut(Leaving, &mut Meter<'_, '_>) -> Result<bool>,
    ) -> Result<()> {
        let value = |heap: i128| self.values.value(&Nat::of_i128(heap));
        let small_value = |heap| value(heap).to_usize().unwrap_or(usize::MAX);
        let smalls: Vec<usize> = (0..=tried.min(size / 2)).map(small_value).collect();
        for (take, digit) in code.takes().take_while(|&(take, _)| take as i128 <= size) {
            let rest = size - take as i128;
            // For each total of the smaller pieces, the value that they need.
            let need = |total: i128| (&value(rest - total) ^ wanted).to_usize();
            let totals = if digit & (TWO_HEAPS | THREE_HEAPS) == 0 {
                0
            } else {
                (2 * tried).min(2 * (rest / 3) + 2).min(rest)
            };
            let needs: Vec<Option<usize>> = (i128::from(take == 0)..=totals).map(need).collect();
            let needs = [vec![None; usize::from(take == 0)], needs].concat();
            meter.tick(64 * (needs.len() + smalls.len()))?;

            let is_unsplit = digit & if rest == 0 { NOTHING } else { ONE_HEAP } != 0;
            if is_unsplit && needs[0] == Some(0) && !visit([0, 0, rest], meter)? {
                return Ok(());
            }
            let leasts = code.least_pieces(take, rest).take_while(|&least| least <= tried);
            for least in leasts {
                let middles = least.max(1) as usize..=tried.min((rest - least) / 2) as usize;
                meter.tick(middles.clone().count() / 4)?;
                let (at, own) = (least as usize, smalls[least as usize]);
                for middle in
                    middles.filter(|&middle| needs[at + middle] == Some(own ^ smalls[middle]))
                {
                    if !visit([least, middle as i128, rest - least - middle as i128], meter)? {
                        return Ok(());
                    }
                }
            }
            if digit & THREE_HEAPS == 0 || rest / 2 <= tried {
                continue;
            }
            for single in self
                .values
                .rising_heaps(wanted)
                .into_iter()
                .flatten()
                .filter_map(|heap| heap.to_i128())
            {
                let twin = (rest - single) / 2;
                let mut leaving = [single, twin, twin];
                leaving.sort_unstable();
                let is_new =
                    single > 0 && twin > 0 && single + 2 * twin == rest && leaving[1] > tried;
                if is_new && !visit(leaving, meter)? {
                    return Ok(());
                }
            }
        }
        Ok(())
    }
}
