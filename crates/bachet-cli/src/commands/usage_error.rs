//! A command line that did not parse: a request for help, or a mistake to name in the user's language.

use std::ffi::OsString;

use bachet::Rules;
use bachet_pages::lang::{Lang, say};
use bachet_pages::strings::sanitized;
use clap::error::{ContextKind, ErrorKind};

use super::help;
use crate::error::{CommandError, Result};

/// Parses the words again with the help attached. Prints the help that they ask for, or gives their error.
pub(super) fn explain(lang: Lang, words: &[OsString]) -> Result {
    let command = help::command(lang);
    let verbs: Vec<String> =
        command.get_subcommands().map(|verb| verb.get_name().to_owned()).collect();
    let Err(error) = command.try_get_matches_from(words) else { return Ok(()) };
    if !error.use_stderr() {
        return Ok(error.print()?);
    }

    let mut message = describe(lang, &error, &verbs);
    let suggestions = [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg];
    if let Some(near) = suggestions.into_iter().find_map(|kind| error_detail(&error, kind)) {
        message = format!("{message}; {}", say!(lang, "usage-near", near = near));
    }

    let mut texts = words.iter().filter_map(|word| word.to_str());
    let command = match texts.find(|word| verbs.iter().any(|verb| verb == word)) {
        Some(verb) => format!("bachet {verb} --help"),
        None => "bachet --help".to_owned(),
    };
    let see_help = say!(lang, "usage-see", command = command);
    Err(CommandError::BadInput(format!("{message}\n{see_help}")))
}

/// One fact that clap has attached to its error, unless it is absent or empty.
fn error_detail(error: &clap::Error, kind: ContextKind) -> Option<String> {
    error.get(kind).map(|value| sanitized(&value.to_string())).filter(|text| !text.is_empty())
}

/// clap's error in the user's language.
fn describe(lang: Lang, error: &clap::Error, verbs: &[String]) -> String {
    let detail = |kind| error_detail(error, kind);
    let argument = detail(ContextKind::InvalidArg).unwrap_or_default();
    match (error.kind(), detail(ContextKind::InvalidValue)) {
        (ErrorKind::InvalidSubcommand, _) => match detail(ContextKind::InvalidSubcommand)
            .unwrap_or_default()
        {
            game if game.parse::<Rules>().is_ok() => say!(lang, "usage-game-as-verb", game = game),
            verb => say!(lang, "usage-unknown-verb", verb = verb, verbs = verbs.join(", ")),
        },
        (ErrorKind::MissingSubcommand | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand, _) => {
            say!(lang, "usage-no-verb", verbs = verbs.join(", "))
        }
        (ErrorKind::UnknownArgument, _) => say!(lang, "usage-unexpected", argument = argument),
        (ErrorKind::MissingRequiredArgument, _) => say!(lang, "usage-missing", argument = argument),
        (ErrorKind::InvalidValue, None) => say!(lang, "usage-no-value", argument = argument),
        (ErrorKind::InvalidValue, Some(value)) => {
            let choices = detail(ContextKind::ValidValue).unwrap_or_default();
            say!(lang, "usage-bad-choice", argument = argument, value = value, choices = choices)
        }
        (ErrorKind::TooManyValues, _) => say!(lang, "usage-takes-no-value", argument = argument),
        (ErrorKind::ArgumentConflict, _) => match detail(ContextKind::PriorArg) {
            Some(other) if other != argument => {
                say!(lang, "usage-conflict", argument = argument, other = other)
            }
            _ => say!(lang, "usage-repeated", argument = argument),
        },
        (ErrorKind::InvalidUtf8, _) => say!(lang, "usage-not-unicode"),
        (kind, _) => format!("{argument}: {kind}"),
    }
}
