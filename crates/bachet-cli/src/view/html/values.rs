//! The values page's answer: the plot, the period and the downloads.

use askama::Template;
use bachet::{Nat, NimValue, Position, Rules, Summary};

use super::{Frame, Query, words};
use crate::lang::say;
use crate::view::period::{self, Finding};
use crate::view::plot::Plot;
use crate::view::{brief, joined, sentence};

const MOST_NAMED: usize = 20;

#[derive(Template)]
#[template(path = "values.html")]
pub(crate) struct ValuesAnswer<'a> {
    pub(crate) frame: &'a Frame,
    pub(crate) query: &'a Query,
    pub(crate) rules: &'a Rules,
    pub(crate) ends: [&'a Nat; 2],
    pub(crate) summary: &'a Summary,
    /// None in a game that has no period to ask about.
    pub(crate) period: Option<Finding>,
    pub(crate) plot: Option<Plot>,
    /// The last heap of the plot and the downloads, if they stop short.
    pub(crate) cut_at: Option<&'a Nat>,
    pub(crate) first: &'a [(Nat, NimValue)],
    /// The first lost heaps, and how many there are in all.
    pub(crate) lost: (&'a [Nat], &'a Nat),
    /// The whole listing, on the command line.
    pub(crate) command: &'a str,
}

impl ValuesAnswer<'_> {
    /// Its name, and its rules in words.
    fn game(&self) -> Option<(String, String)> {
        let (lang, heap) =
            (self.frame.lang, Position::new(self.rules, [self.ends[1].clone()]).ok()?);
        Some((
            words::title(lang, &heap),
            format!("{} {}", words::moves(lang, &heap), words::goal(lang, &heap)),
        ))
    }

    fn period(&self) -> String {
        match &self.period {
            Some(finding) => sentence(&period::found(self.frame.lang, finding)),
            None => self.frame.say("site-values-no-period"),
        }
    }

    fn summary(&self) -> String {
        period::summary_line(self.frame.lang, self.ends, self.summary)
    }

    fn picture(&self) -> Option<String> {
        Some(self.plot.as_ref()?.svg(self.frame.lang, self.rules))
    }

    fn cut(&self) -> Option<String> {
        Some(say!(self.frame.lang, "site-values-cut", last = brief(self.cut_at?)))
    }

    fn lost(&self) -> String {
        let (first, count) = self.lost;
        let more = (*count > (MOST_NAMED as u64).into()).then(|| "…".to_owned());
        let heaps = joined(first.iter().take(MOST_NAMED).map(brief).chain(more), ", ");
        say!(self.frame.lang, "site-values-lost", count = brief(count), heaps = heaps)
    }

    fn cells(&self) -> Vec<(String, String, bool)> {
        let is_lost = |heap| self.lost.0.contains(heap);
        self.first.iter().map(|(heap, value)| (brief(heap), brief(value), is_lost(heap))).collect()
    }

    fn download(&self, format: &str) -> String {
        let query = self.query.clone().with("to", self.cut_at.unwrap_or(self.ends[1]));
        self.frame.link("values", &query.with("format", format))
    }
}
