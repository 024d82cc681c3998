//! `play`: a game in the terminal.

mod request;
mod session;

use std::hash::{BuildHasher, RandomState};

use bachet::{Convention, Position};
use bachet_pages::lang::say;
use bachet_study::table::{First, Level, STANDARD_GAME, Table};
use session::Session;

use super::context::Context;
use super::game_args::RuleFlags;
use super::{choices, game_args};
use crate::error::{CommandError, Result};

#[derive(clap::Args)]
pub(super) struct Args {
    game: Option<String>,
    #[arg(value_name = "HEAP", allow_negative_numbers = true)]
    heaps: Vec<String>,
    #[command(flatten)]
    rules: RuleFlags,
    #[arg(long, value_name = "WHO", default_value = "computer", ignore_case = true)]
    opponent: Against,
    #[arg(long, ignore_case = true, value_parser = choices::one_of::<Level>())]
    level: Option<Level>,
    #[arg(long, value_name = "WHO", default_value = "me", ignore_case = true)]
    #[arg(value_parser = choices::first())]
    first: First,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Against {
    Computer,
    Friend,
}

pub(super) fn run(context: &mut Context, args: &Args) -> Result {
    let lang = context.lang;
    let rules = match &args.game {
        Some(game) => args.rules.rules(context, game)?,
        None => args.rules.rules(context, STANDARD_GAME)?.with_convention(Convention::Misere),
    };
    let start = match &args.heaps[..] {
        [] if !rules.usual_heaps().is_empty() => Position::new(&rules, rules.usual_heaps())?,
        heaps => game_args::typed_position(context, &rules, heaps)?,
    };
    if start.is_over() {
        return Err(CommandError::BadInput(say!(lang, "error-nothing-to-play")));
    }

    let level = match (args.opponent, args.level) {
        (Against::Computer, level) => Some(level.unwrap_or(Level::Strong)),
        (Against::Friend, None) => None,
        (Against::Friend, Some(_)) => {
            return Err(CommandError::conflict(lang, "--level", "--opponent friend"));
        }
    };
    let seed = match &args.seed {
        Some(text) => context
            .number("--seed", text)?
            .to_u64()
            .ok_or_else(|| CommandError::BadInput(say!(lang, "error-seed")))?,
        None => RandomState::new().hash_one(()),
    };

    let mut random = fastrand::Rng::with_seed(seed);
    let first = args.first.seat(|| random.bool());
    Session::new(context, Table::new(start, first), level, random.u64(..)).run()
}
