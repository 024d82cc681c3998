//! `man`: the help of every verb as one manual page.

use bachet_pages::lang::{Lang, say};
use clap::{Arg, Command};
use roff::{Inline, Roff, bold, italic, roman};

use super::context::Context;
use super::help;
use crate::error::Result;

/// Each exit status, and the id of the message that explains it.
const EXIT_CODES: [(&str, &str); 7] = [
    ("0", "man-answered"),
    ("1", "man-failure"),
    ("2", "man-bad-input"),
    ("3", "man-undecided"),
    ("129", "man-hung-up"),
    ("130", "man-interrupted"),
    ("143", "man-terminated"),
];

pub(super) fn run(context: &mut Context) -> Result {
    let lang = context.lang;
    let command = help::command(lang);
    let mut page = Roff::new();
    let heading = |page: &mut Roff, id: &str| {
        page.control("SH", [say!(lang, id).to_uppercase().as_str()]);
    };
    page.control("TH", ["BACHET", "1", "\"\"", concat!("Bachet ", env!("CARGO_PKG_VERSION"))]);
    heading(&mut page, "man-heading-name");
    page.text([roman(say!(lang, "man-name"))]);
    heading(&mut page, "help-heading-usage");
    page.text([bold("bachet "), italic("VERB"), roman(" [OPTIONS]")]).control("PP", []);
    about(&mut page, lang, &command);
    heading(&mut page, "help-heading-common");
    arguments(&mut page, &command);
    heading(&mut page, "help-heading-verbs");
    for verb in command.get_subcommands() {
        let places = verb.get_positionals().map(|arg| format!(" {}", value_name(arg)));
        let usage = format!("bachet {}{}", verb.get_name(), places.collect::<String>());
        page.control("SS", [usage.as_str()]);
        about(&mut page, lang, verb);
        arguments(&mut page, verb);
    }
    heading(&mut page, "man-heading-exit");
    for (code, meaning) in EXIT_CODES {
        page.control("TP", []).text([bold(code)]).text([roman(say!(lang, meaning))]);
    }
    Ok(page.to_writer(&mut context.output)?)
}

/// Adds what a command is for, and its examples.
fn about(page: &mut Roff, lang: Lang, command: &Command) {
    page.text([roman(command.get_about().map(ToString::to_string).unwrap_or_default())]);
    page.control("PP", []).control("RS", []).control("EX", []);
    page.text([roman(say!(lang, &format!("help-{}-examples", command.get_name())))]);
    page.control("EE", []).control("RE", []);
}

fn arguments(page: &mut Roff, command: &Command) {
    for arg in command.get_arguments().filter(|arg| !arg.is_hide_set()) {
        let short = arg.get_short().map(|short| bold(format!("-{short}, ")));
        let long = arg.get_long().map(|long| bold(format!("--{long} ")));
        let value = arg.get_action().takes_values().then(|| italic(value_name(arg)));
        let term: Vec<Inline> = [short, long, value].into_iter().flatten().collect();
        let help = arg.get_help().map(ToString::to_string).unwrap_or_default();
        page.control("TP", []).text(term).text([roman(help)]);
    }
}

fn value_name(arg: &Arg) -> String {
    let name = arg.get_value_names().and_then(<[_]>::first).map_or("", |name| name.as_str());
    let is_list = arg.is_positional() && matches!(arg.get_action(), clap::ArgAction::Append);
    format!("{name}{}", if is_list { "..." } else { "" })
}
