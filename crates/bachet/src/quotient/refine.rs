//! Makes a candidate finer, by counting some heaps apart.
//!
//! Positions are ordered by their heaps from the largest down, so every move leads to an earlier one. Each element
//! of the finer monoid takes the label of its earliest position, which follows from those before it. Elements that
//! no multiplier tells apart are then merged.

use hashbrown::HashMap;

use super::candidate::{Candidate, Element, Label};
use crate::meter::Meter;
use crate::rules::MoveTable;
use crate::{ErrorKind, Result};

/// The place of a pair that has not been reached.
const UNSEEN: u32 = u32::MAX;
/// What an element of the finer monoid costs, besides its row of products with the heaps.
const ELEMENT_BYTES: u64 = 64;

/// Copies of this heap are counted up to `index`, and from there on mod `period`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Freed {
    pub(super) heap: usize,
    pub(super) index: usize,
    pub(super) period: usize,
}

/// A candidate whose elements are numbered in the order of their earliest positions.
#[derive(Clone, Debug)]
pub(super) struct Ordered {
    pub(super) candidate: Candidate,
    /// Each element's earliest position, as an earlier element and the heap added to it, which is the smallest.
    pub(super) earliest: Vec<(Element, usize)>,
}

impl Ordered {
    /// The heaps of an element's earliest position, from the largest down.
    pub(super) fn position(&self, element: Element) -> Vec<usize> {
        let chain =
            std::iter::successors(Some(element), |&x| Some(self.earliest[usize::from(x)].0));
        let mut heaps: Vec<usize> =
            chain.take_while(|&x| x != 0).map(|x| self.earliest[usize::from(x)].1).collect();
        heaps.reverse();
        heaps
    }
}

/// An element of the old monoid, and the counts of the freed heaps as one number.
type Pair = (Element, u32);
/// What one or two heaps multiply by: an old element, and which counts go up. Count 0 is none.
type Factor = (Element, [u8; 2]);

/// The finer monoid, while it is being built.
struct Finer<'a> {
    old: &'a Candidate,
    /// For each count, what all the counts become when it goes up.
    raised: Vec<Vec<u32>>,
    /// Each pair's place among those that are reached.
    places: Vec<u32>,
    pairs: Vec<Pair>,
    labels: Vec<Label>,
    /// For each pair, the place that it was reached from, and by which generator.
    sources: Vec<(u32, usize)>,
}

struct Generator {
    heap: usize,
    factor: Factor,
    options: Vec<Factor>,
}

/// Refines `old` by counting copies of the `freed` heaps apart. Returns `None` if the position `wrong`, which
/// `old` mislabels, would keep its label.
pub(super) fn refine(
    old: &Candidate,
    moves: &MoveTable,
    freed: &[Freed],
    wrong: &[usize],
    meter: &mut Meter<'_, '_>,
) -> Result<Option<Ordered>> {
    let counts =
        freed.iter().try_fold(1_usize, |counts, each| counts.checked_mul(each.index + each.period));
    let size = counts
        .and_then(|counts| counts.checked_mul(old.order()))
        .filter(|&size| size < UNSEEN as usize)
        .ok_or(ErrorKind::QuotientTooLarge)?;
    meter.afford(4 * (size + size / old.order() * (freed.len() + 1)) as u64)?;
    let mut finer = Finer::new(old, freed, size / old.order());

    let count_of =
        |heap: usize| freed.iter().position(|each| each.heap == heap).map_or(0, |at| at as u8 + 1);
    let factor =
        |a: usize, b: usize| (old.times(old.images[a], old.images[b]), [count_of(a), count_of(b)]);
    // Of heaps with one element, only the least is in any earliest position.
    let mut generators = Vec::new();
    let mut generator_of = HashMap::new();
    for heap in (1..old.images.len()).filter(|&heap| factor(heap, 0) != factor(0, 0)) {
        generator_of.entry(factor(heap, 0)).or_insert_with(|| {
            let mut options: Vec<Factor> = moves.of_heap(heap).map(|(a, b)| factor(a, b)).collect();
            options.sort_unstable();
            options.dedup();
            generators.push(Generator { heap, factor: factor(heap, 0), options });
        });
    }
    let wrong_pair = wrong.iter().fold((0, 0), |pair, &heap| finer.times(pair, factor(heap, 0)));
    let watched = if wrong.is_empty() { None } else { Some(wrong_pair) };
    if !finer.label_all(&generators, watched, meter)? {
        return Ok(None);
    }
    let images = (0..old.images.len()).map(|heap| finer.times((0, 0), factor(heap, 0)));
    finer.reduced(&generators, &images.collect::<Vec<_>>(), meter).map(Some)
}

impl<'a> Finer<'a> {
    fn new(old: &'a Candidate, freed: &[Freed], counts: usize) -> Self {
        let mut raised = vec![Vec::from_iter(0..counts as u32)];
        let mut unit = 1;
        for &Freed { index, period, .. } in freed {
            let is_last = |all: usize| all / unit % (index + period) == index + period - 1;
            let raise = |all: usize| {
                let wrap = if is_last(all) { period * unit } else { 0 };
                (all + unit - wrap) as u32
            };
            raised.push((0..counts).map(raise).collect());
            unit *= index + period;
        }
        let mut places = vec![UNSEEN; counts * old.order()];
        places[0] = 0;
        Self { old, raised, places, pairs: vec![(0, 0)], labels: vec![1], sources: vec![(0, 0)] }
    }

    #[inline]
    fn times(&self, (element, counts): Pair, (by, [first, second]): Factor) -> Pair {
        let counts = self.raised[usize::from(first)][counts as usize];
        (self.old.times(by, element), self.raised[usize::from(second)][counts as usize])
    }

    #[inline]
    fn slot(&self, (element, counts): Pair) -> usize {
        counts as usize * self.old.order() + usize::from(element)
    }

    /// The place of a pair that must have been reached. It has been, unless a checkpoint gave a table that is no monoid.
    #[inline]
    fn place(&self, pair: Pair) -> Result<u32> {
        match self.places[self.slot(pair)] {
            UNSEEN => Err(ErrorKind::Unverified.into()),
            place => Ok(place),
        }
    }

    /// Labels the earliest positions in order. Returns false as soon as the `watched` pair gets its old label.
    fn label_all(
        &mut self,
        generators: &[Generator],
        watched: Option<Pair>,
        meter: &mut Meter<'_, '_>,
    ) -> Result<bool> {
        // Each frame has a position's place, the generators still to add, and for each generator in the
        // position the product of the rest.
        let mut stack = vec![(0, 0..generators.len(), Vec::<(usize, Pair)>::new())];
        let mut options = Vec::new();
        while let Some((from, untried, others)) = stack.last_mut() {
            let Some(added) = untried.next() else {
                stack.pop();
                continue;
            };
            let before = self.pairs[*from as usize];
            let factor = generators[added].factor;
            let pair = self.times(before, factor);
            let place = self.pairs.len() as u32;
            let slot = self.slot(pair);
            if self.places[slot] != UNSEEN {
                continue;
            }
            let mut others: Vec<_> = others
                .iter()
                .map(|&(generator, rest)| (generator, self.times(rest, factor)))
                .collect();
            if others.last().is_none_or(|last| last.0 != added) {
                others.push((added, before));
            }
            options.clear();
            for &(generator, rest) in &others {
                for &option in &generators[generator].options {
                    let place = self.place(self.times(rest, option))?;
                    options.push(self.labels[place as usize]);
                }
            }
            let label =
                (0..self.old.cap).find(|label| !options.contains(label)).unwrap_or(self.old.cap);
            if watched == Some(pair) && label == self.old.label(pair.0) {
                return Ok(false);
            }
            self.places[slot] = place;
            self.pairs.push(pair);
            self.labels.push(label);
            self.sources.push((*from, added));
            stack.push((place, 0..added + 1, others));
            meter.count(3 * (options.len() + added) as u64, || (0, self.bytes(generators)))?;
        }
        Ok(true)
    }

    fn bytes(&self, generators: &[Generator]) -> u64 {
        4 * self.places.len() as u64
            + (ELEMENT_BYTES + 4 * generators.len() as u64) * self.pairs.len() as u64
    }

    /// Merges the elements that no multiplier tells apart.
    fn reduced(
        &self,
        generators: &[Generator],
        images: &[Pair],
        meter: &mut Meter<'_, '_>,
    ) -> Result<Ordered> {
        let mut actions = Vec::new();
        for generator in generators {
            let mut action = Vec::with_capacity(self.pairs.len());
            for &pair in &self.pairs {
                action.push(self.place(self.times(pair, generator.factor))?);
            }
            actions.push(action);
            meter.tick(self.pairs.len())?;
        }
        let (classes, order) = classes(&self.labels, &actions, meter)?;
        if order > usize::from(Element::MAX) {
            return Err(ErrorKind::QuotientTooLarge.into());
        }
        meter.afford(self.bytes(generators) + 2 * (order * order) as u64)?;
        let class = |place: u32| classes[place as usize] as Element;
        let mut firsts = Vec::with_capacity(order);
        for (at, &number) in classes.iter().enumerate() {
            if number as usize == firsts.len() {
                firsts.push(at);
            }
        }

        let mut products = Vec::with_capacity(order * order);
        products.extend((0..order).map(|element| element as Element));
        let reduced =
            |action: &Vec<u32>| firsts.iter().map(|&first| class(action[first])).collect();
        let actions: Vec<Vec<Element>> = actions.iter().map(reduced).collect();
        let mut earliest = vec![(0, 0)];
        for &(from, added) in firsts[1..].iter().map(|&first| &self.sources[first]) {
            let start = products.len();
            let from_row = usize::from(class(from)) * order;
            products.extend_from_within(from_row..from_row + order);
            let action = actions[added].as_slice();
            for product in &mut products[start..] {
                *product = action[usize::from(*product)];
            }
            earliest.push((class(from), generators[added].heap));
            meter.tick(order / 2)?;
        }
        let labels = firsts.iter().map(|&first| self.labels[first]).collect();
        let images =
            images.iter().map(|&image| self.place(image).map(class)).collect::<Result<_>>()?;
        Ok(Ordered {
            candidate: Candidate { cap: self.old.cap, products, labels, images },
            earliest,
        })
    }
}

/// Each member's class and the number of classes, by Moore's algorithm: classes split until each generator takes
/// every class into one class. Classes are numbered in order of their first members. Members are compared by a
/// hash, and a collision could only make the verification fail.
fn classes(
    labels: &[Label],
    actions: &[Vec<u32>],
    meter: &mut Meter<'_, '_>,
) -> Result<(Vec<u32>, usize)> {
    let mut classes = labels.iter().map(|&label| u32::from(label)).collect::<Vec<_>>();
    let mut count = 0;
    loop {
        let mut hashes: Vec<u64> = classes.iter().map(|&class| u64::from(class) + 1).collect();
        for action in actions {
            for (hash, &next) in hashes.iter_mut().zip(action) {
                let product = u128::from(*hash) * 0x9e37_79b9_7f4a_7c15;
                *hash = ((product >> 64) as u64 ^ product as u64)
                    .wrapping_add(classes[next as usize].into());
            }
            meter.tick(action.len() / 2)?;
        }
        let mut numbers = HashMap::with_capacity(2 * count);
        for (class, hash) in classes.iter_mut().zip(hashes) {
            let next = numbers.len() as u32;
            *class = *numbers.entry(hash).or_insert(next);
        }
        if numbers.len() == count {
            return Ok((classes, count));
        }
        count = numbers.len();
    }
}
