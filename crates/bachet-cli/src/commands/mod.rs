//! The command line: one file a verb, and what they share.

mod backup;
mod checkpoint;
mod choices;
mod class_list;
mod completions;
mod context;
mod database;
mod exam;
mod game_args;
mod games;
mod help;
mod josephus;
mod man;
mod period;
mod picture;
mod play;
mod quotient;
mod rows;
mod scan;
mod serve;
mod shell_hints;
mod solve;
mod usage_error;
mod values;
mod worksheet;

use std::ffi::OsString;
use std::io::Write;

use crate::error::{CommandError, Result};
use bachet_pages::lang::{Lang, say};
use clap::{ArgAction, Parser, Subcommand};
use context::{Context, warn};

use crate::terminal::{desktop, locale};

// The help for everything here is in `locales/*/help.ftl`, so these have no doc comments.
#[derive(Parser)]
#[command(name = "bachet", bin_name = "bachet", version)]
#[command(disable_help_flag = true, disable_version_flag = true, disable_help_subcommand = true)]
struct Cli {
    #[command(subcommand)]
    verb: Verb,
    #[command(flatten)]
    common: context::Args,
    #[arg(short, long, global = true, action = ArgAction::Help)]
    help: (),
    #[arg(short = 'V', long, action = ArgAction::Version)]
    version: (),
}

#[derive(Subcommand)]
enum Verb {
    Solve(solve::Args),
    Scan(scan::Args),
    Exam(exam::Args),
    Worksheet(worksheet::Args),
    Values(values::Args),
    Period(period::Args),
    Quotient(quotient::Args),
    Josephus(Box<josephus::Args>),
    Play(play::Args),
    Serve(serve::Args),
    Backup(backup::Args),
    Games,
    Completions(completions::Args),
    Man,
}

/// Runs a command line, whose first word is the program's name, and gives the exit status.
pub fn run(mut words: Vec<OsString>) -> u8 {
    if words.len() == 1 && desktop::is_double_clicked() {
        return run_double_clicked();
    }
    // `bachet` and `bachet help VERB` ask for help too.
    if words.get(1).is_none_or(|word| word == "help") {
        if words.len() > 1 {
            words.remove(1);
        }
        words.push("--help".into());
    }
    game_args::escape_leading_minus(&mut words);
    let lang = lang(&words);
    shell_hints::warn_of_lost_caret(lang, &words);
    let result = match Cli::try_parse_from(&words) {
        Ok(cli) => dispatch(cli, lang),
        Err(_) => usage_error::explain(lang, &words),
    };
    let Err(error) = result else { return 0 };
    let status = error.report(lang);
    shell_hints::warn_of_single_quotes(lang, &words);
    status
}

/// Serves the site. The window closes with the program, so after an error it waits to be read.
fn run_double_clicked() -> u8 {
    let status = run(["bachet", "serve", "--open"].map(OsString::from).into());
    if status != 0 {
        warn(&say!(locale::user_lang(), "serve-press-enter"));
        let _ = std::io::stdin().read_line(&mut String::new());
    }
    status
}

/// The language of `--lang`, or else the user's. It is found before parsing, since the parser's errors need it.
fn lang(words: &[OsString]) -> Lang {
    let words: Vec<_> = words.iter().map(|word| word.to_string_lossy()).collect();
    let named = words.iter().enumerate().rev().find_map(|(index, word)| {
        match word.strip_prefix("--lang")? {
            "" => words.get(index + 1).map(|next| &**next),
            joined => joined.strip_prefix('='),
        }
    });
    named.and_then(|name| name.parse().ok()).unwrap_or_else(locale::user_lang)
}

fn dispatch(Cli { verb, common, .. }: Cli, lang: Lang) -> Result {
    // A listing is told how far to go, so it has no time limit by default.
    let is_listing = match &verb {
        Verb::Values(_) => true,
        Verb::Period(args) => args.to.is_some(),
        Verb::Quotient(args) => args.to.is_some(),
        Verb::Josephus(args) => args.order || args.turns,
        _ => false,
    };
    let mut context = Context::new(lang, &common, !is_listing)?;
    // The site has its own limits and its own way to stop.
    if !matches!(verb, Verb::Serve(_) | Verb::Backup(_)) {
        context.enforce_limits();
    }
    let result = match verb {
        Verb::Solve(args) => solve::run(&mut context, &args),
        Verb::Scan(args) => scan::run(&mut context, &args),
        Verb::Exam(args) => exam::run(&mut context, &args),
        Verb::Worksheet(args) => worksheet::run(&mut context, &args),
        Verb::Values(args) => values::run(&mut context, &args),
        Verb::Josephus(args) => josephus::run(&mut context, &args),
        Verb::Play(args) => play::run(&mut context, &args),
        Verb::Serve(args) => serve::run(&mut context, args),
        Verb::Backup(args) => backup::run(&mut context, &args),
        Verb::Period(args) => period::run(&mut context, &args),
        Verb::Quotient(args) => quotient::run(&mut context, &args),
        Verb::Games => games::run(&mut context),
        Verb::Completions(args) => completions::run(&mut context, &args),
        Verb::Man => man::run(&mut context),
    };
    // What was answered before a failure is still printed.
    let flushed = context.output.flush().map_err(CommandError::from);
    result.and(flushed)
}
