//! Exact answers for take-away games and for counting-out.
//!
//! The library is mathematics only: it has no input or output, no clock and no wording for users.
//! An answer is exact, or it is an [`Error`] that says how far the [`Budget`] went.
//!
//! Who wins, and how:
//!
//! ```
//! use bachet::{Budget, Convention, Move, Outcome, Position, Rules, Solver};
//!
//! let rules = "take:1..3".parse::<Rules>()?.with_convention(Convention::Misere);
//! let position = Position::new(&rules, [13, 6])?;
//! let solution = Solver::new(&rules).solve(&position, 100, &mut Budget::new())?;
//! assert_eq!(solution.outcome(), Outcome::Win);
//! assert_eq!(solution.winning_moves(), [Move::taking(0, 3), Move::taking(1, 2)]);
//! # Ok::<(), bachet::Error>(())
//! ```
//!
//! Which heaps are lost:
//!
//! ```
//! use bachet::{Budget, Nat, Solver};
//!
//! let mut solver = Solver::new(&"fibonacci".parse()?);
//! let lost: Result<Vec<Nat>, _> = solver.losing(2.into()..=30.into(), &mut Budget::new())?.collect();
//! assert_eq!(lost?, [2, 3, 5, 8, 13, 21].map(Nat::from));
//! # Ok::<(), bachet::Error>(())
//! ```
//!
//! Who survives:
//!
//! ```
//! use bachet::{Budget, Circle};
//!
//! let circle = Circle::new("10^18".parse()?, 3.into())?;
//! assert_eq!(circle.survivor(&mut Budget::new())?.to_string(), "774011304974515843");
//! # Ok::<(), bachet::Error>(())
//! ```
#![warn(missing_docs, clippy::missing_errors_doc, clippy::missing_panics_doc)]

mod budget;
mod error;
mod explain;
mod josephus;
mod meter;
mod nat;
mod position;
mod quotient;
mod rules;
mod saved;
mod scan;
mod sequence;
mod simd;
mod solve;
mod workers;

pub use budget::{Budget, Progress};
pub use error::{Error, ErrorKind, Result};
pub use explain::{Explanation, Step};
pub use josephus::{Circle, Counts};
pub use nat::Nat;
pub use position::{Move, MoveRange, Outcome, Position};
pub use quotient::Quotient;
pub use rules::{Assignment, Clause, Condition, Convention, Formula, NamedGame, Player, Rules};
pub use scan::{Class, Filter, Scan, Verdict};
pub use sequence::{NimValue, Period, SparseSpace};
pub use solve::{Genus, Solution, Solver, Summary};

/// The manual's examples are doctests.
#[cfg(doctest)]
#[doc = include_str!("../tests/library.md")]
struct Manual;
