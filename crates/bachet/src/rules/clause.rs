//! A game's rules as data for a program to word.

use std::ops::RangeInclusive;

use crate::Nat;

/// One sentence of a game's rules, as data for a program to word.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Clause {
    /// A move takes any number of objects from one heap.
    TakeAny,
    /// A move takes from 1 to `most` objects from one heap.
    #[non_exhaustive]
    TakeUpTo {
        /// The largest take.
        most: Nat,
    },
    /// A move takes at least 1 object, and at most a multiple of the opponent's last take.
    #[non_exhaustive]
    TakeMultiple {
        /// The numerator of the multiplier, in lowest terms.
        numerator: Nat,
        /// Its denominator.
        denominator: Nat,
    },
    /// The first move may not take everything.
    OpenWithPart,
    /// The first move takes at most `most` objects.
    #[non_exhaustive]
    OpenUpTo {
        /// The largest first take.
        most: Nat,
    },
    /// A move adds from 1 to `most` to the total, which may not pass `target`.
    #[non_exhaustive]
    AddUpTo {
        /// The largest addition.
        most: Nat,
        /// The total at which the game ends.
        target: Nat,
    },
    /// The takes below are added to a total, which may not pass `target`.
    #[non_exhaustive]
    AddTo {
        /// The greatest total.
        target: Nat,
    },
    /// A move takes one of these numbers from one heap.
    #[non_exhaustive]
    TakeOneOf {
        /// The numbers, ascending.
        takes: Vec<RangeInclusive<Nat>>,
    },
    /// A move takes any number but these from one heap.
    #[non_exhaustive]
    TakeAllBut {
        /// The numbers, ascending.
        takes: Vec<RangeInclusive<Nat>>,
    },
    /// A move takes a member of an infinite set from one heap.
    #[non_exhaustive]
    TakeNamed {
        /// `squares`, `cubes`, `triangular`, `primes`, `fibonacci`, `factorials` or `powers`.
        name: &'static str,
        /// Its first few members.
        first: Vec<Nat>,
    },
    /// A move may take one of these numbers from one heap, if what it leaves is allowed.
    #[non_exhaustive]
    TakeLeaving {
        /// The numbers, ascending.
        takes: Vec<RangeInclusive<Nat>>,
        /// Whether it may leave nothing of the heap.
        nothing: bool,
        /// Whether it may leave one heap.
        one: bool,
        /// Whether it may leave two.
        two: bool,
    },
    /// A move may split a heap in two, and take nothing.
    #[non_exhaustive]
    Split {
        /// Whether the pieces must differ.
        unequal: bool,
    },
    /// A move may take the same number from both heaps.
    TakeEqually,
    /// A move takes any numbers from up to `most` heaps.
    #[non_exhaustive]
    TakeFromSeveral {
        /// The most heaps.
        most: Nat,
    },
    /// A move takes any number from one heap to the heap before it, or from the first out of the game.
    Slide,
    /// The first clause of a user's own game. Unless it names something else, `s` is the sum of the heaps.
    #[non_exhaustive]
    Names {
        /// The heaps' names. The short form declares none.
        heaps: Vec<String>,
        /// What else the game remembers, with its starting value.
        memory: Vec<(String, Nat)>,
    },
    /// One kind of move in a user's own game. Amounts are formulas in canonical form.
    #[non_exhaustive]
    Change {
        /// What it does, all at once.
        changes: Vec<Assignment>,
        /// What its `for` names stand for, and then when it may be made.
        conditions: Vec<Condition>,
    },
    /// A move is illegal unless this holds after it.
    #[non_exhaustive]
    Keep {
        /// What must hold.
        condition: Condition,
    },
    /// The game ends when a move makes this hold. Of several, the first that holds counts.
    #[non_exhaustive]
    Ending {
        /// Whether, in normal play, the player who made the move wins.
        wins: bool,
        /// What ends the game.
        condition: Condition,
    },
    /// A player may not repeat a last move.
    #[non_exhaustive]
    NoRepeat {
        /// Whether it is their own, and not the opponent's.
        own: bool,
    },
}

/// What a move of a user's own game does to one heap or memory.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Assignment {
    /// The name that changes.
    pub name: String,
    /// `=`, `+`, `-`, `*` or `/`.
    pub sign: &'static str,
    /// A formula in canonical form.
    pub amount: String,
    /// Whether a fraction in the result rounds up.
    pub rounds_up: bool,
}

/// What a [`Clause`] of a user's own game requires. Numbers are formulas in canonical form.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Condition {
    /// Two numbers are so related.
    #[non_exhaustive]
    Compare {
        /// The first.
        left: String,
        /// `=`, `!=`, `<`, `<=`, `>` or `>=`.
        relation: &'static str,
        /// The second.
        right: String,
    },
    /// All of these hold.
    All(Vec<Condition>),
    /// At least one of these holds.
    Any(Vec<Condition>),
    /// This does not hold.
    Not(Box<Condition>),
    /// A name stands for any heap.
    #[non_exhaustive]
    AnyHeap {
        /// The name.
        name: String,
    },
    /// A name stands for any of these numbers.
    #[non_exhaustive]
    OneOf {
        /// The name.
        name: String,
        /// Each is a number, or the two ends of a range.
        items: Vec<(String, Option<String>)>,
    },
    /// A name stands for any member of an infinite set, up to a bound.
    #[non_exhaustive]
    InSet {
        /// The name.
        name: String,
        /// The set, named as in [`Clause::TakeNamed`].
        set: &'static str,
        /// Its first few members.
        first: Vec<Nat>,
        /// The bound.
        most: String,
    },
}
