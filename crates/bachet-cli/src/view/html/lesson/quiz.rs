//! A lesson's questions as a form, with the check of each answer.

use askama::Template;
use bachet::{Move, Nat, Position};

use super::Place;
use crate::lang::{Lang, say};
use crate::study::lesson::{Question, Quiz, Subject};
use crate::view::html::counting::Ending;
use crate::view::html::drawing::{self, Group};
use crate::view::html::words;
use crate::view::{game, joined};

#[derive(Template)]
#[template(path = "quiz.html")]
pub(super) struct QuizForm<'a> {
    pub(super) place: Place<'a>,
    pub(super) quiz: &'a Quiz,
}

impl QuizForm<'_> {
    fn lang(&self) -> Lang {
        self.place.frame.lang
    }

    fn given(&self, question: &Question) -> &str {
        self.place.query.get(&question.name)
    }

    fn check(&self, question: &Question) -> Option<bool> {
        question.check(self.given(question))
    }

    fn legend(&self, question: &Question) -> String {
        let lang = self.lang();
        match &question.subject {
            Subject::Outcome { position, .. } | Subject::Take { position, .. } => {
                let (kind, count) = (game::kind(position.rules()), position.heaps().len());
                let kind = if game::has_coin(position) { "coin" } else { kind };
                say!(
                    lang,
                    "site-quiz-position",
                    kind = kind,
                    count = count,
                    heaps = joined(position.heaps(), ", ")
                )
            }
            Subject::Survivor(count) => say!(lang, "site-quiz-people", count = count.order.len()),
        }
    }

    /// Each heap as sticks. Once there is a pattern to find in Nim, they lie in bundles of 4, 2 and 1.
    fn picture(&self, question: &Question) -> Vec<Vec<Group>> {
        let Subject::Outcome { position, .. } = &question.subject else { return Vec::new() };
        let heap = |size: &Nat| match size.to_u64().filter(|_| !self.quiz.known.is_empty()) {
            Some(size) => drawing::powers(size).collect(),
            None => vec![Group::new(size, false)],
        };
        let is_drawn = position.rules().target().is_none() && !game::has_coin(position);
        position.heaps().iter().filter(|_| is_drawn).map(heap).collect()
    }

    fn option(&self, question: &Question, option: &str) -> String {
        match question.subject {
            Subject::Outcome { .. } => say!(self.lang(), "site-quiz-choice", outcome = option),
            _ => option.to_owned(),
        }
    }

    /// Pictures are compared best with the lost ones side by side.
    fn examples(&self) -> Vec<&Question> {
        let mut known = Vec::from_iter(&self.quiz.known);
        known.sort_by_key(|question| {
            matches!(question.subject, Subject::Outcome { is_won: true, .. })
                && !self.picture(question).is_empty()
        });
        known
    }

    fn has_traps(&self) -> bool {
        self.quiz.known.iter().any(|question| matches!(question.subject, Subject::Outcome { .. }))
    }

    /// For one that is shown with its answer: what it is, its colour, and the answer.
    fn known(&self, question: &Question) -> (String, &'static str, String) {
        match &question.subject {
            Subject::Outcome { position, is_won, .. } => {
                let answer = say!(
                    self.lang(),
                    "site-quiz-option",
                    outcome = if *is_won { "win" } else { "loss" }
                );
                (joined(position.heaps(), ", "), if *is_won { "k2" } else { "k4" }, answer)
            }
            Subject::Survivor(count) => (self.legend(question), "k2", count.survivor().to_string()),
            Subject::Take { .. } => Default::default(),
        }
    }

    fn reason(&self, question: &Question) -> String {
        let lang = self.lang();
        let advice =
            |position: &Position, chosen: &Move| words::advice_and_result(lang, position, chosen);
        let answered = |position: &Position, attempt: &Move, answer: &Move| {
            let answer =
                position.play(attempt).map(|next| advice(&next, answer)).unwrap_or_default();
            say!(lang, "site-quiz-answered", attempt = advice(position, attempt), answer = answer)
        };
        match &question.subject {
            Subject::Outcome { position, is_won, line } => match &line[..] {
                [best] if *is_won => say!(lang, "site-quiz-won", action = advice(position, best)),
                [attempt, answer] => format!(
                    "{} {}",
                    say!(lang, "site-quiz-lost"),
                    answered(position, attempt, answer)
                ),
                _ => say!(lang, "site-quiz-forced"),
            },
            Subject::Take { position, replies } => {
                let take = self.given(question).parse::<u64>().unwrap_or(1);
                match (1..).zip(replies).find(|(each, _)| *each == take) {
                    Some((_, Some(reply))) => answered(position, &Move::taking(0, take), reply),
                    _ => say!(lang, "site-quiz-no-reply"),
                }
            }
            Subject::Survivor(count) => {
                let leavers = count.order.split_last().map_or(&[][..], |(_, leavers)| leavers);
                say!(
                    lang,
                    "site-quiz-order",
                    leavers = joined(leavers, ", "),
                    seat = count.survivor()
                )
            }
        }
    }

    fn right(&self) -> usize {
        self.quiz.asked.iter().filter(|question| self.check(question) == Some(true)).count()
    }

    fn score(&self) -> Option<String> {
        let is_sent = self.place.query.given("check").is_some();
        is_sent.then(|| {
            say!(self.lang(), "site-quiz-score", right = self.right(), all = self.quiz.asked.len())
        })
    }

    fn ending(&self) -> Option<Ending> {
        let (place, is_won) = (self.place, self.right() == self.quiz.asked.len());
        is_won.then(|| Ending {
            is_won,
            text: place.words(place.step, "-done"),
            links: vec![place.onward()],
        })
    }
}
