//! From the words that name a game and its heaps to rules and a position.

use std::ffi::OsString;

use bachet::{Convention, Nat, Player, Position, Rules};
use bachet_pages::lang::say;
use bachet_study::input;

use super::context::Context;
use crate::arguments::{self, HeapReader};
use crate::error::{CommandError, Result};

/// Replaces the `-` that starts a game's rules by `−`, which means the same but is not read as a flag.
pub(super) fn escape_leading_minus(words: &mut [OsString]) {
    for (index, word) in words.iter_mut().enumerate() {
        let Some(rest) = word.to_str().and_then(|word| word.strip_prefix('-')) else { continue };
        let is_move = rest.trim_start().starts_with(|c: char| c.is_ascii_digit());
        let follows_verb = index == 2;
        if is_move && (rest.contains('|') || (follows_verb && rest.contains([',', '.']))) {
            *word = format!("−{rest}").into();
        }
    }
}

/// The rules that a word spells, or that the file of that name holds.
pub(super) fn game(context: &Context, word: &str) -> Result<Rules> {
    arguments::game(context.lang, context.encoding, word)
}

// The flags that complete a game's notation.
#[derive(clap::Args)]
pub(super) struct RuleFlags {
    #[arg(long)]
    misere: bool,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    limit: Option<String>,
    #[arg(long, value_name = "left|right", ignore_case = true)]
    mover: Option<Mover>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Mover {
    Left,
    Right,
}

impl RuleFlags {
    pub(super) fn rules(&self, context: &Context, game: &str) -> Result<Rules> {
        let mut rules = self::game(context, game)?.with_convention(self.convention());
        if let Some(mover) = self.mover {
            let player = if matches!(mover, Mover::Left) { Player::Left } else { Player::Right };
            rules = rules
                .with_mover(player)
                .map_err(|cause| context.input_error(&cause, "").at(|| "--mover".to_owned()))?;
        }
        let Some(text) = &self.limit else { return Ok(rules) };
        let limited = rules.with_opening_limit(context.number("--limit", text)?);
        limited.map_err(|cause| context.input_error(&cause, text).at(|| "--limit".to_owned()))
    }

    fn convention(&self) -> Convention {
        if self.misere { Convention::Misere } else { Convention::Normal }
    }

    /// The sum of games such as `nim 5 + kayles 9 4`.
    pub(super) fn sum(&self, context: &Context, words: &[String]) -> Result<Position> {
        let lang = context.lang;
        if self.limit.is_some() {
            return Err(
                CommandError::BadInput(say!(lang, "error-sum-limit")).at(|| "--limit".to_owned())
            );
        }
        let mut parts = Vec::new();
        for (index, words) in words.split(|word| word == "+").enumerate() {
            let read = || {
                let (game, heaps) = words
                    .split_first()
                    .ok_or_else(|| CommandError::BadInput(say!(lang, "error-sum-game")))?;
                typed_position(context, &self.rules(context, game)?, heaps)
            };
            parts.push(
                read().map_err(|error| error.at(|| say!(lang, "game-number", game = index + 1)))?,
            );
        }
        Position::sum(parts, self.convention()).map_err(|cause| context.input_error(&cause, ""))
    }
}

/// The position on the command line, where one word may also hold a list such as `1,3,5`.
pub(super) fn typed_position(
    context: &Context,
    rules: &Rules,
    words: &[String],
) -> Result<Position> {
    position(context, rules, &typed_fields(context, words)?)
}

pub(super) fn typed_fields(context: &Context, words: &[String]) -> Result<Vec<String>> {
    let mut fields = Vec::new();
    for word in words {
        if word.parse::<Nat>().is_ok() || !word.contains([',', ';', ' ']) {
            fields.push(word.clone());
        } else {
            fields.extend(
                input::heaps(word)
                    .map_err(|error| CommandError::unreadable(context.lang, &error))?,
            );
        }
    }
    Ok(fields)
}

pub(super) fn position(context: &Context, rules: &Rules, fields: &[String]) -> Result<Position> {
    Position::new(rules, heaps(context, rules, fields)?)
        .map_err(|cause| context.input_error(&cause, ""))
}

pub(super) fn heaps(context: &Context, rules: &Rules, fields: &[String]) -> Result<Vec<Nat>> {
    let mut reader = HeapReader::new(context.lang);
    fields.iter().try_for_each(|field| reader.add(field))?;
    Ok(reader.finish(rules))
}
