//! A circle of people that can be stepped through, and whose seats can be chosen.

use std::f64::consts::{PI, TAU};

use askama::Template;

use super::{Frame, Query};
use crate::lang::say;
use crate::study::Count;
use crate::view::circle::{People, shortened};
use crate::view::joined;
use crate::view::plot::tenths;

const RADIUS: f64 = 150.0;
const LONGEST_LABEL: usize = 16;
/// With more people, names round the circle would overlap.
const MOST_NAMED: usize = 60;
/// A longer count is not acted out.
const LONGEST_COUNT: u64 = 100;

#[derive(Template)]
#[template(path = "ring.html")]
pub(super) struct Ring<'a> {
    pub(super) frame: &'a Frame,
    /// The page that it is on, and that page's fields.
    pub(super) page: (&'a str, &'a Query),
    pub(super) count: &'a Count,
    pub(super) people: People<'a>,
    pub(super) beats: &'a [String],
    /// How many are left at the end.
    pub(super) spared: usize,
    /// The seats that have been chosen, each with its player's number and name.
    pub(super) taken: Vec<(u64, u8, String)>,
    /// What to ask, while a seat is still to be chosen.
    pub(super) prompt: Option<String>,
    /// HTML that shows once the count is over.
    pub(super) ending: String,
}

struct Disc {
    seat: u64,
    place: String,
    /// Its name's transform, anchor and text.
    name: Option<(String, &'static str, String)>,
    turn: usize,
    class: String,
    /// Where choosing it leads, and its label.
    link: Option<(String, String)>,
}

impl Ring<'_> {
    fn last_turn(&self) -> usize {
        self.count.order.len().saturating_sub(self.spared)
    }

    /// How many have left. A game shows its end, unless it is told otherwise.
    fn turn(&self) -> usize {
        let usual = if self.taken.is_empty() { 0 } else { self.last_turn() };
        let asked = self.page.1.get("turn").parse().unwrap_or(usual);
        if self.prompt.is_some() { 0 } else { asked.min(self.last_turn()) }
    }

    fn plays_by_itself(&self) -> bool {
        !self.taken.is_empty() && self.page.1.given("turn").is_none()
    }

    /// To the start, back, on, and to the end.
    fn steps(&self) -> [Option<String>; 4] {
        let (now, last) = (self.turn(), self.last_turn());
        [0, now.saturating_sub(1), last.min(now + 1), last].map(|turn| {
            (turn != now).then(|| {
                self.frame.link(self.page.0, &self.page.1.clone().with("turn", turn)) + "#ring"
            })
        })
    }

    fn has_names(&self) -> bool {
        (1..=MOST_NAMED).contains(&self.people.names.len())
    }

    fn disc(&self) -> f64 {
        tenths((PI * RADIUS / self.count.order.len() as f64 * 0.96).min(22.0))
    }

    fn name_size(&self) -> f64 {
        (2.0 * self.disc()).min(21.0)
    }

    /// Short names leave the circle larger.
    fn reach(&self) -> f64 {
        let names = self.people.names.iter().filter(|_| self.has_names());
        let longest = names.map(|name| name.chars().count().min(LONGEST_LABEL)).max().unwrap_or(0);
        tenths(RADIUS + self.disc() + 6.0 + 0.6 * self.name_size() * longest as f64)
    }

    fn start(&self) -> u64 {
        self.count.circle.start().to_u64().unwrap_or(1)
    }

    fn discs(&self) -> Vec<Disc> {
        let (lang, people) = (self.frame.lang, self.count.order.len() as u64);
        let disc = |seat: u64| {
            let angle = TAU * (seat - 1) as f64 / people as f64 - PI / 2.0;
            let (turn, owner) = (
                self.count.turn_of(seat).unwrap_or(0),
                self.taken.iter().find(|taken| taken.0 == seat),
            );
            let name = self.people.shown(&seat.into()).filter(|_| self.has_names()).map(|name| {
                let (is_left, gap) = (angle.cos() < -1e-6, self.disc() + 4.0);
                let (degrees, shift) = if is_left { (180.0, -gap) } else { (0.0, gap) };
                let place = format!(
                    "rotate({}) translate({})",
                    tenths(angle.to_degrees() + degrees),
                    tenths(shift)
                );
                (place, if is_left { "end" } else { "start" }, shortened(&name, LONGEST_LABEL))
            });
            let link = self.prompt.as_ref().filter(|_| owner.is_none()).map(|_| {
                let seats = format!("{} {seat}", self.page.1.get("seats"));
                let href = self.frame.link(self.page.0, &self.page.1.clone().with("seats", seats))
                    + "#ring";
                (href, say!(lang, "site-ring-sit", seat = self.people.label(&seat.into())))
            });
            let class = owner.map(|owner| format!("owned by{}", owner.1)).unwrap_or_default();
            let place = format!(
                "translate({} {})",
                tenths(RADIUS * angle.cos()),
                tenths(RADIUS * angle.sin())
            );
            Disc { seat, place, name, turn, class, link }
        };
        (1..=people).map(disc).collect()
    }

    /// For each turn, the count unless it is too long to act out, and who leaves.
    fn leavers(&self) -> Vec<(u64, String)> {
        let counts = self.count.circle.counts().iter();
        let counts =
            counts.map(|count| count.to_u64().filter(|&count| count <= LONGEST_COUNT).unwrap_or(1));
        let leaves =
            |&seat: &u64| say!(self.frame.lang, "site-ring-leaves", seat = self.label(seat));
        counts.zip(self.count.order[..self.last_turn()].iter().map(leaves)).collect()
    }

    fn label(&self, seat: u64) -> String {
        let owner = self.taken.iter().find(|taken| taken.0 == seat);
        owner.map_or_else(
            || self.people.label(&seat.into()),
            |owner| format!("{seat} ({})", owner.2),
        )
    }

    fn opening(&self) -> String {
        say!(self.frame.lang, "site-ring-starts", seat = self.label(self.start()))
    }

    fn closing(&self) -> String {
        let seats = joined(self.count.last(self.spared).iter().map(|&seat| self.label(seat)), ", ");
        say!(self.frame.lang, "site-ring-left", seats = seats)
    }

    fn caption(&self) -> String {
        match (&self.prompt, self.turn()) {
            (Some(prompt), _) => prompt.clone(),
            (_, turn) if turn == self.last_turn() => self.closing(),
            (_, 0) => self.opening(),
            (_, turn) => self.leavers().swap_remove(turn - 1).1,
        }
    }
}
