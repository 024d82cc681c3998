//! Who wins, and how. [`Solver::new`] picks the method, and each method has a file.

mod checkpoint;
mod games;
mod genus;
mod heap_values;
pub(crate) mod lasker;
mod marking;
mod misere;
mod moore;
mod move_list;
mod nim_sum;
mod own;
mod periods;
mod quotients;
mod records;
mod residues;
mod run;
pub(crate) mod search;
mod shared_limit;
mod single_heaps;
pub(crate) mod staircase;
mod summary;
mod sums;
mod sums_of_one;
mod theory;
mod three_heaps;
mod two_fibonacci_heaps;
mod wythoff;
mod zeckendorf;

use games::Games;
use genus::Genera;
pub use genus::Genus;
use misere::Misere;
pub(crate) use moore::Moore;
use move_list::MoveList;
pub(crate) use nim_sum::NimSum;
pub(crate) use residues::Residues;
use search::Search;
pub use summary::Summary;
use sums::Moves;
pub(crate) use sums::Sums;
pub(crate) use theory::Theory;
pub(crate) use wythoff::Wythoff;
pub(crate) use zeckendorf::Zeckendorf;

use crate::quotient::Builder;
use crate::rules::Family;
use crate::{Budget, Convention, ErrorKind, Move, Nat, NimValue, Outcome, Position, Result, Rules};

/// The exact answer for one position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    outcome: Outcome,
    nim_value: Option<NimValue>,
    winning_moves: Vec<Move>,
    all_moves_listed: bool,
    undecided_moves: usize,
    best_move: Option<Move>,
    plies: Option<u64>,
    method: &'static str,
}

impl Solution {
    /// Keeps the first `most` of the winning moves. A position that has one is won.
    fn new(
        position: &Position,
        method: &'static str,
        moves: impl Iterator<Item = Move>,
        most: usize,
    ) -> Self {
        Self::listing(position, method, moves.take(most.saturating_add(1)).collect(), most)
    }

    /// Like [`Solution::new`], for moves that are in a list already.
    fn listing(
        position: &Position,
        method: &'static str,
        mut winning_moves: Vec<Move>,
        most: usize,
    ) -> Self {
        let best_move = winning_moves.first().cloned();
        let outcome = match best_move {
            Some(_) => Outcome::Win,
            None => position.result().unwrap_or(Outcome::Loss),
        };
        let all_moves_listed = winning_moves.len() <= most;
        winning_moves.truncate(most);
        Self {
            outcome,
            nim_value: None,
            winning_moves,
            all_moves_listed,
            undecided_moves: 0,
            best_move,
            plies: None,
            method,
        }
    }

    /// The result for the player to move.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// The position's nim-value, which is given in normal play where the heaps are independent games.
    pub fn nim_value(&self) -> Option<&NimValue> {
        self.nim_value.as_ref()
    }

    /// The winning moves, ordered by heap, then by take, then by the smaller piece.
    ///
    /// Moves that change several heaps come last. When the list is cut short, Moore's Nim and hexadecimal
    /// games may give any of the winning moves, not only the first.
    pub fn winning_moves(&self) -> &[Move] {
        &self.winning_moves
    }

    /// Whether [`Solution::winning_moves`] is complete. It is false if there are, or may be, more winning moves.
    pub fn all_moves_listed(&self) -> bool {
        self.all_moves_listed
    }

    /// How many unlisted moves are undecided, and so may also win.
    ///
    /// A game of the user's own can be won by force while some of its lines lead past the limits.
    pub fn undecided_moves(&self) -> usize {
        self.undecided_moves
    }

    /// A winning move, if there is one, however few moves were asked for.
    ///
    /// Where a search has found the [length](Solution::plies) of play, it is the fastest win, or in a game of the user's
    /// own delays the loss the longest. In a drawn position it keeps the draw.
    pub fn best_move(&self) -> Option<&Move> {
        self.best_move.as_ref()
    }

    /// The length of the game in moves by both players, if the method has found it.
    ///
    /// The winner is taken to hurry, and the loser to delay. [`Solver::verdict`] finds the length for any game.
    pub fn plies(&self) -> Option<u64> {
        self.plies
    }

    /// A short name for the method that was used, for logs. A faster method may replace it.
    pub fn method(&self) -> &'static str {
        self.method
    }
}

/// Answers questions about one game.
///
/// A solver keeps the tables that it builds, so a question that a [`Budget`] stopped goes on from them when it is
/// asked again.
#[derive(Debug)]
pub struct Solver {
    rules: Rules,
    method: Method,
    /// The search that solves a user's game, and finds the length of any other game.
    search: Option<Box<Search>>,
    /// What a user's rules have turned out to be, for each number of heaps that has been asked about.
    theories: Vec<(usize, Option<Theory>)>,
    /// The progress of [`Solver::quotient`].
    builder: Option<Box<Builder>>,
    genera: Option<Box<Genera>>,
    restored: checkpoint::Restored,
}

#[derive(Debug)]
pub(crate) enum Method {
    Residues(Residues),
    Zeckendorf(Box<Zeckendorf>),
    Sums(Box<Sums>),
    Misere(Box<Misere>),
    Wythoff(Wythoff),
    Moore(Moore),
    Staircase,
    Lasker,
    Games(Games),
    /// A search, unless the rules are a user's and have some [`Theory`].
    Search,
}

impl Solver {
    /// A solver for these rules. It computes nothing until it is asked.
    pub fn new(rules: &Rules) -> Self {
        let sums = |moves| Method::Sums(Box::new(Sums::new(rules, moves)));
        let is_normal = rules.convention() == Convention::Normal;
        let method = match rules.family() {
            Family::Take(takes) | Family::Race { takes, .. } if takes.up_to().is_none() => {
                sums(Moves::Takes(takes.clone()))
            }
            Family::Nim | Family::Take(_) | Family::Race { .. } => {
                Method::Residues(Residues::new(rules))
            }
            Family::Octal(code) => match (code.as_takes(), rules.convention()) {
                (Some(takes), _) => sums(Moves::Takes(takes)),
                (None, Convention::Normal) => sums(Moves::Cuts(code.clone())),
                (None, Convention::Misere) => Method::Misere(Box::new(Misere::new(code))),
            },
            Family::Fibonacci { multiplier } => {
                Method::Zeckendorf(Box::new(Zeckendorf::new(rules, multiplier)))
            }
            Family::Wythoff => Method::Wythoff(Wythoff(rules.convention())),
            Family::Moore { most } => {
                Method::Moore(Moore { most: most.clone(), convention: rules.convention() })
            }
            Family::Staircase => Method::Staircase,
            Family::Lasker if is_normal => Method::Lasker,
            Family::Sum(games) if is_normal => {
                Method::Games(Games(games.iter().map(Self::new).collect()))
            }
            Family::Own(_) | Family::Lasker | Family::Sum(_) => Method::Search,
        };
        Self {
            rules: rules.clone(),
            method,
            search: None,
            theories: Vec::new(),
            builder: None,
            genera: None,
            restored: checkpoint::Restored::default(),
        }
    }

    /// A solver for other rules, which takes over this one's nim-values if the two games have one
    /// [standard form](Rules::standard_form).
    #[doc(hidden)]
    #[must_use]
    pub fn into_equivalent(self, rules: &Rules) -> Self {
        let mut solver = Self::new(rules);
        if self.rules.standard_form() == rules.standard_form()
            && let (Some(theirs), Some(ours)) = (self.rules.code(), rules.code())
            && let (Method::Sums(old), Method::Sums(new)) = (self.method, &mut solver.method)
        {
            new.values.inherit(old.values, [theirs, ours].map(|code| code.standard_form().1));
        }
        solver
    }

    /// Finds who wins `position`, and its first `most_moves` winning moves.
    ///
    /// # Complexity
    ///
    /// One division for each heap in Nim with a limit. In Fibonacci Nim, a few additions for each term
    /// below the heap n, of which a multiplier a has about `a ln n`. Other games compute nim-values up to the
    /// largest heap or to a proved period, whichever comes first. Misère play of an octal game does the
    /// same with its [quotient](Solver::quotient), and beyond that is a search, which grows exponentially. A
    /// game of the user's own goes by nim-values where its heaps are independent. Otherwise it takes time in
    /// proportion to the positions and the moves that it reaches; asking for no moves lets it stop as soon as the best is known.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::OtherRules`] for a position of another game, and [`ErrorKind::Stopped`] or
    /// [`ErrorKind::OutOfMemory`] if the budget runs out. In a game of the user's own, also any fault that
    /// its rules meet, as for [`Position::new`].
    pub fn solve(
        &mut self,
        position: &Position,
        most_moves: usize,
        budget: &mut Budget<'_>,
    ) -> Result<Solution> {
        self.check_rules(position.rules())?;
        budget.spend(position.steps())?;
        match &mut self.method {
            Method::Residues(method) => Ok(method.solve(position, &Nat::ZERO, most_moves)),
            Method::Zeckendorf(method) => method.solve(position, most_moves, budget),
            Method::Sums(method) => method.solve(position, &Nat::ZERO, most_moves, budget),
            Method::Misere(method) => method.solve(position, most_moves, budget),
            Method::Wythoff(method) => Ok(method.solve(position, most_moves)),
            Method::Moore(method) => method.solve(position, most_moves, budget),
            Method::Staircase => Ok(staircase::solve(position, &Nat::ZERO, most_moves)),
            Method::Lasker => lasker::solve(position, &Nat::ZERO, most_moves, budget),
            Method::Games(method) => match method.solve(position, most_moves, budget)? {
                Some(solution) => Ok(solution),
                None => self.solve_own(position, most_moves, budget),
            },
            Method::Search => self.solve_own(position, most_moves, budget),
        }
    }

    /// Finds who wins the start that has these heaps, and works out nothing else.
    ///
    /// # Errors
    ///
    /// Those of [`Position::new`] and of [`Solver::solve`].
    pub fn outcome(&mut self, heaps: &[Nat], budget: &mut Budget<'_>) -> Result<Outcome> {
        self.rules.check_heaps(heaps)?;
        budget.spend(heaps.iter().map(Nat::steps).sum::<u64>() * 8)?;
        match &mut self.method {
            Method::Sums(method) => {
                Ok(if method.is_lost(heaps, budget)? { Outcome::Loss } else { Outcome::Win })
            }
            Method::Search => self.own_outcome(heaps, budget),
            _ => Ok(self
                .solve(&Position::new(&self.rules, heaps.iter().cloned())?, 0, budget)?
                .outcome),
        }
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.rules
    }

    pub(crate) fn check_rules(&self, rules: &Rules) -> Result<()> {
        if self.rules.plays_like(rules) { Ok(()) } else { Err(ErrorKind::OtherRules.into()) }
    }

    pub(crate) fn method(&mut self) -> &mut Method {
        &mut self.method
    }

    /// The search for positions with this number of heaps.
    pub(crate) fn search(&mut self, heaps: usize) -> Result<&mut Search> {
        let search = match self.search.take().filter(|search| search.serves(heaps)) {
            Some(search) => search,
            None => {
                let program = self.rules.own().map(|own| own.program(heaps)).transpose()?;
                Search::new(&self.rules, program).into()
            }
        };
        Ok(self.search.insert(search))
    }
}
