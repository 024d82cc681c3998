//! A position in a game of the user's own.
//!
//! The rules are run once when the position is made, so any error shows then, and listing the
//! moves cannot fail.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::{Kind, Memory, Move, Position};
use crate::meter::Meter;
use crate::rules::own::{Choice, Program, plain_label};
use crate::{ErrorKind, Nat, Result, Rules};

/// What an option costs while it is listed, with its label's place in a map.
const OPTION_BYTES: u64 = 320;
/// The cost of writing one label, in steps of a user's rules.
const LABEL_STEPS: u64 = 100;

/// The indexes in a state that a move changes, with their new numbers. A state may be long, and
/// a move changes little of it.
pub(crate) type Changes = Box<[(usize, i128)]>;

/// How a label shows an amount that depends on the position. Moves are listed by numbers, and known by either.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Naming {
    Numbers,
    Formulas,
}

/// A move as the rules offer it.
struct Offer {
    heap: Option<usize>,
    /// `None` once the move is found to repeat another.
    label: Option<String>,
    take: Option<i128>,
    changes: Changes,
    /// Whether a move whose label is the same under either naming has the first right to it.
    yields: bool,
}

/// The first option with some heap and label, and how many options have that heap and label.
struct LabelUses {
    first: usize,
    count: usize,
}

pub(crate) struct OwnState {
    pub(crate) program: Arc<Program>,
    pub(crate) state: Vec<i128>,
    /// Whether in normal play the last move has won, if the game is over.
    pub(super) ending: Option<bool>,
    /// The steps that it takes to find the moves from this state.
    pub(crate) steps: u64,
}

impl Position {
    pub(crate) fn at(rules: &Rules, state: Vec<i128>, program: Arc<Program>) -> Result<Self> {
        Self::at_within(program.most_steps(), rules, state, program)
    }

    /// Applies [`Rules::with_step_limit`] to the position's rules.
    ///
    /// The limit holds only for the positions that follow, so this one need not meet it.
    #[doc(hidden)]
    #[must_use]
    pub fn with_step_limit(mut self, steps: u64) -> Self {
        self.rules = self.rules.with_step_limit(steps);
        if let (Some(rules), Some(own)) = (self.rules.own(), self.own_state()) {
            let program = rules.adopt(&own.program);
            let own = OwnState { program, state: own.state.clone(), ..*own };
            self.memory = Memory::Own(own.into());
        }
        if let (Some(rules), Memory::Each(each)) = (self.rules.own(), &mut self.memory) {
            each.program = rules.adopt(&each.program);
        }
        self
    }

    /// [`Position::resolve`] with no step limit, for a move that was accepted before, such as one from
    /// a stored game. Later moves have the limit again.
    ///
    /// # Errors
    ///
    /// Those of [`Position::play`].
    #[doc(hidden)]
    pub fn replay(&self, chosen: &Move) -> Result<(Move, Self)> {
        if let Some(each) = self.each_state() {
            return self.resolve_in_heap(each, chosen, u64::MAX);
        }
        let Some(own) = self.own_state() else { return self.resolve(chosen) };
        let (listed, state) = own.find(chosen)?;
        Ok((listed, Self::at_within(u64::MAX, &self.rules, state, own.program.clone())?))
    }

    fn at_within(
        most_steps: u64,
        rules: &Rules,
        state: Vec<i128>,
        program: Arc<Program>,
    ) -> Result<Self> {
        let mut registers = program.registers().to_vec();
        let mut ending = program.ending(&state, &mut registers)?;
        let mut steps = 0;
        if ending.is_none() {
            // With no move left, the last move has won. Any move that is offered clears this.
            ending = Some(true);
            steps = program
                .moves_within(most_steps, &state, &mut registers, |_, _, _| ending = None)?;
        }
        let heaps = state[..program.heaps()].iter().copied().map(Nat::of_i128).collect();
        let memory = Memory::Own(OwnState { program, state, ending, steps }.into());
        Ok(Self { rules: rules.clone(), heaps, memory })
    }
}

impl OwnState {
    pub(super) fn memory(&self) -> impl Iterator<Item = (&str, Nat)> {
        let named = self.program.names().iter().zip(&self.state).skip(self.program.heaps());
        named.map(|(name, value)| (name.as_str(), Nat::of_i128(*value)))
    }

    /// The state that a move leads to.
    pub(crate) fn after(&self, changes: &Changes) -> Vec<i128> {
        let mut state = self.state.clone();
        for &(at, number) in changes {
            state[at] = number;
        }
        state
    }

    /// Each legal move, with what it changes.
    pub(crate) fn options(&self) -> Vec<(Move, Changes)> {
        self.options_where(Naming::Numbers, |_, _| true)
    }

    /// [`OwnState::options`] within a budget, with the bytes that the options occupy.
    pub(crate) fn options_within(
        &self,
        meter: &mut Meter<'_, '_>,
    ) -> Result<(Vec<(Move, Changes)>, u64)> {
        let width = self.state.len() as u64;

        let mut metered = Ok(());
        let options = self.options_where(Naming::Numbers, |_, listed| {
            if metered.is_ok() {
                metered = meter.count(LABEL_STEPS + width, || (0, OPTION_BYTES * listed as u64));
            }
            metered.is_ok()
        });
        metered?;
        let bytes = options
            .iter()
            .map(|(chosen, changes)| chosen.bytes() + 32 + size_of_val(&changes[..]) as u64)
            .sum();
        Ok((options, bytes))
    }

    /// The options that pass a test, which is also told how many are listed so far.
    fn options_where(
        &self,
        naming: Naming,
        mut is_wanted: impl FnMut(&Choice, usize) -> bool,
    ) -> Vec<(Move, Changes)> {
        let mut offers = Vec::new();
        let mut registers = self.program.registers().to_vec();
        let on_move = |choice: &Choice, _, registers: &[i128]| {
            if !is_wanted(choice, offers.len()) {
                return;
            }
            let next = |at: usize| registers[choice.next[at] as usize];
            let changed = (0..self.state.len()).filter(|&at| next(at) != self.state[at]);
            let formula_label = choice.formula_label.as_ref();
            let label =
                formula_label.filter(|_| naming == Naming::Formulas).unwrap_or(&choice.label);
            offers.push(Offer {
                heap: choice.heap,
                label: Some(label.text(registers)),
                take: choice
                    .heap
                    .map(|heap| self.state[heap] - next(heap))
                    .filter(|&take| take > 0),
                changes: changed.map(|at| (at, next(at))).collect(),
                yields: formula_label.is_some() && naming == Naming::Numbers,
            });
        };
        if self.ending.is_none() {
            // These rules have run to their end on this state before, so they need no limit.
            let _ = self.program.moves_within(u64::MAX, &self.state, &mut registers, on_move);
        }

        number_labels(&mut offers);
        offers.sort_by_key(|offer| offer.heap.unwrap_or(usize::MAX));
        let option = |Offer { heap, label, take, changes, .. }| {
            Some((
                Move(Kind::Labelled { heap, label: label?.into(), take: take.map(Nat::of_i128) }),
                changes,
            ))
        };
        offers.into_iter().filter_map(option).collect()
    }

    /// The legal move that `wanted` means, with the state after it. A move without a label means the
    /// first one that takes as many from the same heap.
    pub(super) fn find(&self, wanted: &Move) -> Result<(Move, Vec<i128>)> {
        let in_heap = |naming| {
            self.options_where(naming, |choice, _| {
                wanted.heap().is_none() || choice.heap == wanted.heap()
            })
        };
        let by_formula = || {
            let (found, changes) = pick(in_heap(Naming::Formulas), wanted)?;
            let mut same = in_heap(Naming::Numbers);
            same.retain(|(legal, legal_changes)| {
                legal.heap() == found.heap() && *legal_changes == changes
            });
            same.into_iter().next()
        };
        let (chosen, changes) = pick(in_heap(Naming::Numbers), wanted)
            .or_else(by_formula)
            .ok_or(ErrorKind::NoSuchMove)?;
        Ok((chosen, self.after(&changes)))
    }
}

/// Numbers the labels that different moves in one heap share, and drops that of a move which repeats another.
fn number_labels(offers: &mut [Offer]) {
    let mut order: Vec<usize> = (0..offers.len()).collect();
    order.sort_by_key(|&at| offers[at].yields);
    let mut seen: HashMap<_, LabelUses> = HashMap::new();
    for at in order {
        match seen.entry((offers[at].heap, offers[at].label.clone())) {
            Entry::Vacant(entry) => _ = entry.insert(LabelUses { first: at, count: 1 }),
            Entry::Occupied(entry) if offers[entry.get().first].changes == offers[at].changes => {
                offers[at].label = None
            }
            Entry::Occupied(mut entry) => {
                entry.get_mut().count += 1;
                offers[at].label =
                    offers[at].label.take().map(|label| format!("{label} #{}", entry.get().count));
            }
        }
    }
}

/// The one option that a move names.
fn pick(mut options: Vec<(Move, Changes)>, wanted: &Move) -> Option<(Move, Changes)> {
    let label = wanted.label().map(plain_label);
    options.retain(|(legal, _)| {
        match &label {
            // The arrow of `÷2↑` is hard to type, and seldom needed.
            Some(label) => {
                let known = legal.label().map(plain_label).unwrap_or_default();
                [&known, known.trim_end_matches("up")].contains(&label.as_str())
            }
            None => wanted.piece().is_none() && legal.takes().eq(wanted.takes()),
        }
    });
    let is_exact = |(legal, _): &(Move, _)| {
        legal.heap() == wanted.heap() && (label.is_none() || legal.label() == wanted.label())
    };
    let has_full_label = |(legal, _): &(Move, _)| legal.label().map(plain_label) == label;
    if options.iter().any(has_full_label) {
        options.retain(has_full_label);
    }
    let at = options.iter().position(is_exact).or((options.len() == 1).then_some(0))?;
    Some(options.swap_remove(at))
}

impl PartialEq for OwnState {
    fn eq(&self, other: &Self) -> bool {
        self.state == other.state
    }
}

impl Eq for OwnState {}

impl Hash for OwnState {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.state.hash(hasher);
    }
}

impl fmt::Debug for OwnState {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.state.fmt(f)
    }
}
