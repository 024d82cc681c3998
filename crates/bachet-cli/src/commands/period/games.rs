//! The games of a sweep: patterns, a file of them, and one shard of the whole.

use std::collections::HashMap;

use bachet::{Budget, Convention, Nat, Rules, Solver};
use bachet_pages::lang::say;
use bachet_pages::strings::sanitized;
use bachet_study::input::QuestionKind;

use super::Args;
use crate::commands::context::Context;
use crate::commands::rows::Rows;
use crate::error::{CommandError, Result};

/// The most `?`s in a pattern. 8^20 games are more than can ever be swept, and 16^20 still fit 128 bits.
const MOST_WILDCARDS: usize = 20;
/// Equivalent games are looked for among so many in a row.
const BATCH: usize = 1 << 13;

pub(super) struct Games {
    /// Games, in which a `?` stands for any digit. Each is known to parse.
    patterns: Vec<String>,
    convention: Convention,
    shard: Shard,
}

/// The part of a sweep that this run does: every `step`th game, starting at index `first`.
#[derive(Clone, Copy)]
struct Shard {
    first: u128,
    step: u128,
}

impl Games {
    pub(super) fn read(context: &mut Context, args: &Args, convention: Convention) -> Result<Self> {
        let shard = match &args.shard {
            Some(text) => parse_shard(context, text)?,
            None => Shard { first: 0, step: 1 },
        };
        let mut games = Self { patterns: Vec::new(), convention, shard };
        for pattern in &args.games {
            games.add(context, pattern)?;
        }
        if let Some(rows) = args.input.as_deref().map(Rows) {
            rows.for_each_question(context, QuestionKind::Game, |context, line, fields| {
                games
                    .add(context, &fields[0])
                    .map_err(|error| error.at(|| rows.place(context.lang, line)))
            })?;
        }
        Ok(games)
    }

    /// Roughly how many games the shard has, for the progress bar.
    pub(super) fn count(&self) -> f64 {
        let total: f64 = self.patterns.iter().map(|pattern| size(pattern) as f64).sum();
        total / self.shard.step as f64
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = Rules> + Send {
        // `index` is the place of the shard's next game, counted from the start of the next pattern.
        let Shard { first: mut index, step } = self.shard;
        let picks = self.patterns.iter().flat_map(move |pattern| {
            let first = index;
            let size = size(pattern);
            let count = size.saturating_sub(first).div_ceil(step);
            index = first + count * step - size;
            (0..count).map(move |pick| instance(pattern, first + pick * step))
        });
        picks.filter_map(|game| Some(game.parse::<Rules>().ok()?.with_convention(self.convention)))
    }

    /// The games with their places in the sweep, in classes that have one standard form. Each class comes where its
    /// first game would.
    pub(super) fn classes(&self) -> impl Iterator<Item = Vec<(u64, Rules)>> + Send {
        let mut games = (0..).zip(self.iter());
        let batch = move || {
            let mut places = HashMap::new();
            let mut classes: Vec<Vec<(u64, Rules)>> = Vec::new();
            for (place, rules) in games.by_ref().take(BATCH) {
                let class =
                    *places.entry(rules.standard_form().to_string()).or_insert(classes.len());
                classes.resize_with(classes.len().max(class + 1), Vec::new);
                classes[class].push((place, rules));
            }
            Some(classes).filter(|classes| !classes.is_empty())
        };
        std::iter::from_fn(batch).flatten()
    }

    /// Checks a pattern, and adds it.
    fn add(&mut self, context: &Context, pattern: &str) -> Result {
        let is_code = is_code(pattern);
        if is_code && pattern.matches('?').count() > MOST_WILDCARDS {
            return Err(CommandError::BadInput(say!(
                context.lang,
                "error-wildcards",
                most = MOST_WILDCARDS
            )));
        }
        // The last of a pattern's games stands for them all, and has its errors in the same places.
        let sample =
            if is_code { instance(pattern, size(pattern) - 1) } else { pattern.to_owned() };
        let rules =
            sample.parse::<Rules>().map_err(|cause| context.input_error(&cause, pattern))?;
        let trial = Solver::new(&rules.with_convention(self.convention))
            .period(Some(&Nat::ZERO), &mut Budget::new());
        trial.map_err(|cause| context.input_error(&cause, "").at(|| sanitized(pattern)))?;
        self.patterns.push(pattern.to_owned());
        Ok(())
    }
}

fn has_hex_prefix(pattern: &str) -> bool {
    pattern.split_once(':').is_some_and(|(name, _)| name.trim().eq_ignore_ascii_case("hex"))
}

fn is_code(pattern: &str) -> bool {
    has_hex_prefix(pattern)
        || pattern.trim_start().starts_with(|c: char| "?.".contains(c) || c.is_ascii_digit())
}

/// How many digits a code has to choose from. Any letter shows a hexadecimal one.
fn radix(pattern: &str) -> u128 {
    if pattern.contains(|c: char| c.is_ascii_alphabetic()) { 16 } else { 8 }
}

/// The offset of each `?`, and how many digits it may be: a multiple of 4 before the point, and any after it.
fn choices(pattern: &str) -> impl DoubleEndedIterator<Item = (usize, u128)> {
    let point = pattern.find(['.', ',']).unwrap_or(0);
    let radix = radix(pattern);
    pattern
        .match_indices('?')
        .map(move |(offset, _)| (offset, if offset < point { radix / 4 } else { radix }))
}

/// How many games a pattern stands for.
fn size(pattern: &str) -> u128 {
    choices(pattern).map(|(_, choices)| choices).product()
}

/// The game at `index` among those that a pattern stands for.
fn instance(pattern: &str, mut index: u128) -> String {
    let mut game = pattern.to_owned();
    for (offset, choices) in choices(pattern).rev() {
        game.replace_range(
            offset..=offset,
            &format!("{:X}", index % choices * radix(pattern) / choices),
        );
        index /= choices;
    }
    game
}

/// Parses `I/N`. Shard N is also called 0, so that either way of numbering covers every game once.
fn parse_shard(context: &Context, text: &str) -> Result<Shard> {
    let number = |text: &str| text.trim().parse::<u32>().ok().map(u128::from);
    match text.split_once('/').and_then(|(index, count)| number(index).zip(number(count))) {
        Some((index, count)) if count > 0 && index <= count => {
            Ok(Shard { first: (index + count - 1) % count, step: count })
        }
        _ => Err(CommandError::BadInput(say!(context.lang, "error-shard", text = sanitized(text)))),
    }
}
