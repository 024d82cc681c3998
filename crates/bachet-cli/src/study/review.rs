//! A game that has been played: which of its moves changed who should win.

use bachet::{Outcome, Result};

use super::analysis::for_the_other;
use super::{Engine, if_decided};
use crate::table::Table;

/// The outcome for the player to move before each ply, and after the last. None is undecided.
pub(crate) struct Review(Vec<Option<Outcome>>);

impl Engine<'_, '_> {
    /// From the end back, so that a game whose opening is too hard still has its ending judged.
    pub(crate) fn review(&mut self, game: &Table) -> Result<Review> {
        let positions = (0..=game.plies()).rev().map(|plies| game.position_after(plies));
        let mut outcomes =
            positions.map(|each| if_decided(self.outcome(each))).collect::<Result<Vec<_>>>()?;
        outcomes.reverse();
        Ok(Review(outcomes))
    }
}

impl Review {
    pub(crate) fn outcome(&self, plies: usize) -> Option<Outcome> {
        *self.0.get(plies)?
    }

    /// What the player who made this ply had before it, and after it.
    pub(crate) fn change(&self, ply: usize) -> Option<(Outcome, Outcome)> {
        self.outcome(ply).zip(self.outcome(ply + 1).map(for_the_other))
    }

    pub(crate) fn is_mistake(&self, ply: usize) -> bool {
        self.change(ply).is_some_and(|(before, after)| before != after)
    }

    /// The last mistake from this ply on. It was never undone, so it decided the game.
    pub(crate) fn turning_point(&self, from: usize) -> Option<usize> {
        (from..self.0.len()).rfind(|&ply| self.is_mistake(ply))
    }

    pub(crate) fn is_whole(&self, from: usize) -> bool {
        self.0.iter().skip(from).all(Option::is_some)
    }
}
