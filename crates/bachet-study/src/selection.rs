//! The starts of a scan that a question is about: those of a kind that meet a condition, or the first and last of them.

use bachet::{Class, Error, Filter, Formula, Nat, Scan};

use crate::engine::{Engine, if_decided};
use crate::kind::Kind;
use crate::reach;
use crate::starts::{Starts, start_bytes};

/// Of more starts than this, only some at each end are tried for being over.
const MOST_TRIED: u64 = 100_000;
const TRIED_AT_EACH_END: usize = 64;

/// Which starts are wanted.
#[derive(Clone)]
pub struct Selection {
    pub kind: Kind,
    pub condition: Option<Formula>,
    /// How many to take from each end. With neither, all are taken.
    pub first: Option<Nat>,
    pub last: Option<Nat>,
}

/// What is learnt of the selected starts as they go by.
pub struct Selected {
    pub count: Nat,
    /// The last of them.
    pub greatest: Option<Vec<Nat>>,
}

impl Selection {
    /// Ends each open range where the wanted starts are proved to end. Gives whether the selection can then be
    /// made: the first few starts need no end.
    pub fn close(&self, starts: &mut Starts) -> bachet::Result<bool> {
        if !starts.is_open() {
            return Ok(true);
        }
        if self.kind.holds_past_end(reach::is_upward(&starts.rules)) == Some(false) {
            starts.close_where_proved(self.kind.most_moves(), u64::MAX)?;
        }
        Ok(!starts.is_open() || (self.first.is_some() && self.last.is_none()))
    }

    /// Whether the library's own scan gives just the wanted starts.
    fn is_plain(&self) -> bool {
        matches!(self.kind, Kind::Is(_)) && self.condition.is_none()
    }

    /// A scan that has every wanted start, and perhaps others.
    fn scan(&self, starts: &Starts) -> Scan {
        // A start that fails the condition must not be searched, since it may be past the limits.
        let tries_each = self.condition.is_some() && starts.shape.is_searched;
        starts.scan.clone().only(if tries_each { Filter::All } else { self.kind.filter() })
    }
}

impl Engine<'_, '_> {
    /// Calls `visit` with each selected start, in ascending order.
    pub fn select<E: From<Error>>(
        &mut self,
        starts: &Starts,
        selection: &mut Selection,
        mut visit: impl FnMut(&mut Self, &[Nat]) -> Result<(), E>,
    ) -> Result<Selected, E> {
        let mut selected = Selected { count: Nat::ZERO, greatest: None };
        if selection.first.is_some() || selection.last.is_none() {
            let mut scan = selection.scan(starts);
            while selection.first.as_ref().is_none_or(|most| selected.count < *most)
                && let Some(heaps) = self.next_wanted(starts, selection, &mut scan)?
            {
                visit(self, &heaps)?;
                selected.add(heaps);
            }
        }
        for heaps in self.last_wanted(starts, selection, &selected)?.into_iter().rev() {
            visit(self, &heaps)?;
            selected.add(heaps);
        }
        Ok(selected)
    }

    /// How many starts are selected. Where it can, the library counts them without visiting each.
    pub fn count(&mut self, starts: &Starts, selection: &mut Selection) -> bachet::Result<Nat> {
        if selection.is_plain() && selection.first.is_none() && selection.last.is_none() {
            return selection.scan(starts).count(self.solver, self.budget);
        }
        Ok(self.select(starts, selection, |_, _| Ok::<_, Error>(()))?.count)
    }

    /// Whether the game is over at some wanted start, though the kind does not speak of that.
    pub fn includes_ended(
        &mut self,
        starts: &Starts,
        selection: &Selection,
    ) -> bachet::Result<bool> {
        let is_counted = selection.kind.holds_past_end(true) != Some(false);
        if !is_counted || selection.kind.mentions(&|word| *word == Kind::Over) || starts.is_open() {
            return Ok(false);
        }

        // A named game ends at its smallest heaps, or at a race's target. Of very many starts, only the ends are tried.
        let is_own = starts.rules.is_own();
        if !is_own || starts.scan.count(self.solver, self.budget)? > MOST_TRIED.into() {
            let mut selection = selection.clone();
            for mut scan in [starts.scan.clone(), starts.scan.clone().reversed()?] {
                for _ in 0..if is_own { TRIED_AT_EACH_END } else { 1 } {
                    if let Some(heaps) = scan.next(self.solver, self.budget)?
                        && let Some(start) = if_decided(starts.position(&heaps))?
                    {
                        if start.is_over() && self.is_wanted(starts, &mut selection, &heaps)? {
                            return Ok(true);
                        }
                    } else {
                        break;
                    }
                }
            }
            return Ok(false);
        }

        for class in [Class::loss(0), Class::win(0)] {
            let parts = vec![Kind::Is(Filter::Class(class)), Kind::Over, selection.kind.clone()];
            let mut ended = Selection { kind: Kind::All(parts), ..selection.clone() };
            let mut scan = ended.scan(starts);
            if self.next_wanted(starts, &mut ended, &mut scan)?.is_some() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The starts that `last` asks for and that are not yet selected, the greatest first.
    fn last_wanted(
        &mut self,
        starts: &Starts,
        selection: &mut Selection,
        selected: &Selected,
    ) -> bachet::Result<Vec<Vec<Nat>>> {
        let mut found = Vec::new();
        let Some(most) = selection.last.clone() else { return Ok(found) };
        let mut scan = selection.scan(starts).reversed()?;
        let mut bytes = 0;
        while Nat::from(found.len() as u64) < most
            && let Some(heaps) = self.next_wanted(starts, selection, &mut scan)?
            && selected.greatest.as_ref().is_none_or(|greatest| heaps > *greatest)
        {
            bytes += start_bytes(&heaps);
            self.budget.hold(bytes)?;
            found.push(heaps);
        }
        Ok(found)
    }

    fn next_wanted(
        &mut self,
        starts: &Starts,
        selection: &mut Selection,
        scan: &mut Scan,
    ) -> bachet::Result<Option<Vec<Nat>>> {
        while let Some(heaps) = scan.next(self.solver, self.budget)? {
            if selection.is_plain() || self.is_wanted(starts, selection, &heaps)? {
                return Ok(Some(heaps));
            }
        }
        Ok(None)
    }

    fn is_wanted(
        &mut self,
        starts: &Starts,
        selection: &mut Selection,
        heaps: &[Nat],
    ) -> bachet::Result<bool> {
        if let Some(condition) = &mut selection.condition
            && condition.value(heaps)? != Some(1)
        {
            return Ok(false);
        }
        self.is_of_kind(starts, heaps, &selection.kind)
    }
}

impl Selected {
    fn add(&mut self, heaps: Vec<Nat>) {
        self.count = &self.count + &Nat::ONE;
        self.greatest = Some(heaps);
    }
}

#[cfg(test)]
mod tests {
    use bachet::{Budget, Outcome, Rules, Solver};

    use super::*;
    use crate::kind::KindError;

    /// A random kind as text, and as a test on a start's class, whether it allows a blunder and whether it is over.
    type Test = Box<dyn Fn(Class, bool, bool) -> bool>;

    fn random_kind(random: &mut fastrand::Rng, depth: u32) -> (String, Test) {
        let moves = random.u64(..4);
        let choice = random.u8(..if depth == 0 { 5 } else { 9 });
        if choice >= 5 {
            let (left_text, left) = random_kind(random, depth - 1);
            let (right_text, right) = random_kind(random, depth - 1);
            return match choice {
                5 => (format!("not ({left_text})"), Box::new(move |c, b, o| !left(c, b, o))),
                6 => (
                    format!("({left_text}) or {right_text}"),
                    Box::new(move |c, b, o| left(c, b, o) || right(c, b, o)),
                ),
                _ => (
                    format!("({left_text}) and ({right_text})"),
                    Box::new(move |c, b, o| left(c, b, o) && right(c, b, o)),
                ),
            };
        }
        match choice {
            0 => (format!("W{moves}"), Box::new(move |class, _, _| class == Class::win(moves))),
            1 => (format!("L{moves}"), Box::new(move |class, _, _| class == Class::loss(moves))),
            2 => ("loss".into(), Box::new(|class, _, _| class.outcome() == Outcome::Loss)),
            3 => ("blunder".into(), Box::new(|_, blunder, _| blunder)),
            _ => ("over".into(), Box::new(|_, _, is_over| is_over)),
        }
    }

    /// The naive twin judges every start of a range that goes far past any proved end.
    #[test]
    fn a_selection_is_what_judging_each_start_gives() {
        let mut random = fastrand::Rng::with_seed(18);
        let mut proved = 0;
        for game in
            ["+1, *2 | s >= 20 | lose if s > 30", "-1, -3, /2 | s <= 4", "-2, /2 up | s < 3"]
        {
            let rules: Rules = game.parse().unwrap();
            let engine =
                &mut Engine { solver: &mut Solver::new(&rules), budget: &mut Budget::new() };
            let starts = |range: &str| Starts::parse(&rules, &[range.to_owned()]).ok().unwrap();
            let judged: Vec<_> = (0..=600)
                .map(|size: u64| {
                    let position = starts("0").position(&[size.into()]).unwrap();
                    let (verdict, blunder) = engine.judge(&position).unwrap();
                    (size, verdict.class().unwrap(), blunder.unwrap(), position.is_over())
                })
                .collect();

            for _ in 0..60 {
                let (text, test) = random_kind(&mut random, 2);
                let [first, last] = [(); 2].map(|()| random.bool().then(|| random.u64(..4)));
                let is_odd_only = random.bool();
                let mut selection = Selection {
                    kind: Kind::parse(&text).unwrap(),
                    condition: is_odd_only
                        .then(|| Formula::condition(&rules, 1, "s % 2 = 1").unwrap()),
                    first: first.map(Nat::from),
                    last: last.map(Nat::from),
                };
                let mut open = starts("0..");
                selection.close(&mut open).unwrap();
                proved += u32::from(!open.is_open());
                let starts = if open.is_open() { starts("0..600") } else { open };

                let fits = |&&(size, class, blunder, is_over): &&_| {
                    test(class, blunder, is_over) && (size % 2 == 1 || !is_odd_only)
                };
                let all: Vec<_> = judged.iter().filter(fits).collect();
                let is_taken = |at: usize| match (first, last) {
                    (None, None) => true,
                    _ => {
                        (at as u64) < first.unwrap_or(0)
                            || (all.len() - at) as u64 <= last.unwrap_or(0)
                    }
                };
                let wanted: Vec<Nat> =
                    (0..all.len()).filter(|&at| is_taken(at)).map(|at| all[at].0.into()).collect();

                let mut found = Vec::new();
                let keep = |_: &mut Engine<'_, '_>, heaps: &[Nat]| {
                    found.extend_from_slice(heaps);
                    Ok::<_, Error>(())
                };
                engine.select(&starts, &mut selection, keep).unwrap();
                assert_eq!(found, wanted, "{game}: {text}, {first:?}, {last:?}");
                assert_eq!(
                    engine.count(&starts, &mut selection).unwrap(),
                    (wanted.len() as u64).into()
                );
                if !text.contains("over") {
                    let has_ended = all.iter().any(|start| start.3);
                    assert_eq!(
                        engine.includes_ended(&starts, &selection).unwrap(),
                        has_ended,
                        "{text}"
                    );
                }
            }
        }
        assert!(proved > 60, "{proved}");
    }

    #[test]
    fn a_kind_that_cannot_be_read_names_its_word() {
        let deep = "(".repeat(10_000);
        for (text, word) in
            [("W2 and", ""), ("(W2", ""), ("W2 L2", "L2"), ("W2 or x", "x"), (&deep, "(")]
        {
            assert_eq!(Kind::parse(text), Err(KindError(word.to_owned())), "{text}");
        }
        assert_eq!(Kind::parse("не Неудачный ход И п1"), Kind::parse("not blunder and L1"));
    }
}
