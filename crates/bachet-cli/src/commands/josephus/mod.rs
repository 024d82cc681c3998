//! `josephus`: who is counted out of a circle, and when.

mod answers;
mod find;
mod pairs;
mod range;
mod seats;

use std::path::{Path, PathBuf};

use bachet::{Circle, Counts, Error, ErrorKind, Nat};
use bachet_pages::lang::{Lang, say};
use bachet_pages::text::circle::People;
use bachet_study::input::{Roster, Unit, beats};

use super::choices::one_of;
use super::class_list;
use super::context::Context;
use super::rows::Rows;
use crate::arguments;
use crate::error::{CommandError, Result};

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(value_name = "N", allow_negative_numbers = true)]
    people: Option<String>,
    #[arg(value_name = "K", allow_negative_numbers = true)]
    step: Option<String>,
    #[arg(long, group = "question")]
    pub(super) order: bool,
    #[arg(long, group = "question", value_name = "M", allow_negative_numbers = true)]
    first: Option<String>,
    #[arg(long, group = "question", value_name = "M", allow_negative_numbers = true)]
    last: Option<String>,
    #[arg(long, group = "question", value_name = "Q", allow_negative_numbers = true)]
    nth: Option<String>,
    #[arg(long, group = "question", value_name = "SEAT", allow_negative_numbers = true)]
    when: Option<String>,
    #[arg(long, group = "question")]
    pub(super) turns: bool,
    #[arg(
        long,
        group = "question",
        value_name = "step|start",
        ignore_case = true,
        requires = "goal"
    )]
    find: Option<Find>,
    #[arg(
        long,
        value_name = "SEATS",
        group = "goal",
        requires = "find",
        allow_negative_numbers = true
    )]
    save: Option<String>,
    #[arg(
        long,
        value_name = "SEATS",
        group = "goal",
        requires = "find",
        allow_negative_numbers = true
    )]
    leaving: Option<String>,
    #[arg(long, value_name = "SEAT", allow_negative_numbers = true)]
    start: Option<String>,
    #[arg(long)]
    reverse: bool,
    #[arg(long, value_name = "C", allow_negative_numbers = true)]
    first_count: Option<String>,
    #[arg(long)]
    alternate: bool,
    #[arg(long, value_name = "L", allow_negative_numbers = true)]
    lives: Option<String>,
    #[arg(long)]
    line: bool,
    #[arg(long)]
    skip: bool,
    #[arg(long)]
    zero_based: bool,
    #[command(flatten)]
    list: class_list::Args,
    #[arg(long, value_name = "TEXT", conflicts_with = "skip", allow_hyphen_values = true)]
    rhyme: Option<String>,
    #[arg(long, value_name = "words|syllables", ignore_case = true, requires = "rhyme")]
    #[arg(value_parser = one_of::<Unit>())]
    by: Option<Unit>,
    #[arg(long)]
    explain: bool,
    #[arg(long, value_name = "csv", ignore_case = true, conflicts_with_all = ["json", "explain", "find"])]
    format: Option<Format>,
    #[arg(long, alias = "plot", value_name = "FILE")]
    svg: Option<PathBuf>,
    #[arg(long, value_name = "FILE", conflicts_with_all = ["people", "names", "rhyme", "svg", "format"])]
    input: Option<PathBuf>,
    #[arg(long, value_name = "cases", ignore_case = true, value_parser = ["cases"])]
    #[arg(conflicts_with_all = ["people", "names", "rhyme", "svg", "format"])]
    counts: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Find {
    #[value(alias = "k")]
    Step,
    Start,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Csv,
}

/// One run of the verb: its flags, and the class list and the rhyme that they name.
struct Job<'a> {
    args: &'a Args,
    roster: Option<Roster>,
    /// A rhyme's words or syllables.
    beats: Vec<String>,
}

/// What the positional arguments mean. `--names` stands in for N, and `--rhyme` or `--find step` for K.
struct Positionals<'a> {
    people: Option<&'a String>,
    step: Option<&'a String>,
}

impl Args {
    /// Whether K is to be given, and is neither a rhyme's length nor the thing to find.
    fn needs_step(&self) -> bool {
        self.rhyme.is_none() && self.find != Some(Find::Step)
    }

    /// Refuses the flags that need a circle, if the people stand in a row.
    fn check_line(&self, lang: Lang) -> Result {
        let of_a_circle = [
            ("--start", self.start.is_some()),
            ("--find start", self.find == Some(Find::Start)),
            ("--first-count", self.first_count.is_some()),
            ("--alternate", self.alternate),
            ("--lives", self.lives.is_some()),
            ("--svg", self.svg.is_some()),
        ];
        match of_a_circle.into_iter().find(|(_, is_given)| self.line && *is_given) {
            Some((flag, _)) => Err(not_in_line(lang, flag)),
            None => Ok(()),
        }
    }

    /// Sorts the positional arguments, and refuses arguments that say the same thing twice.
    fn positionals(&self, lang: Lang) -> Result<Positionals<'_>> {
        let conflict = |argument, other| Err(CommandError::conflict(lang, argument, other));
        let finds_step = self.find == Some(Find::Step);
        let mut words = [&self.people, &self.step].into_iter().flatten();
        let people = if self.list.names.is_none() { words.next() } else { None };
        let step = if self.needs_step() { words.next() } else { None };

        let has_spare_word = words.next().is_some();
        if has_spare_word && finds_step {
            conflict("K", "--find step")
        } else if has_spare_word && self.rhyme.is_some() {
            conflict("K", "--rhyme")
        } else if has_spare_word {
            conflict("N", "--names")
        } else if finds_step && self.rhyme.is_some() {
            conflict("--rhyme", "--find step")
        } else if self.find == Some(Find::Start) && self.start.is_some() {
            conflict("--start", "--find start")
        } else {
            Ok(Positionals { people, step })
        }
    }
}

pub(super) fn run(context: &mut Context, args: &Args) -> Result {
    let lang = context.lang;
    let Positionals { people, step } = args.positionals(lang)?;
    args.check_line(lang)?;
    let roster = args.list.read(context)?;
    let beats = rhyme_beats(lang, args).map_err(|error| error.at(|| "--rhyme".to_owned()))?;
    let job = Job { args, roster, beats };

    let count = if let Some(roster) = &job.roster {
        Nat::from(roster.names.len() as u64)
    } else if let Some((first, last)) = people.and_then(|text| text.split_once("..")) {
        let sizes = context.number("N", first)?..=context.number("N", last)?;
        return job.answer_range(context, sizes, step);
    } else if let Some(people) = people {
        context.number("N", people)?
    } else if !args.needs_step() || args.svg.is_some() || args.format.is_some() {
        return Err(CommandError::BadInput(say!(lang, "usage-missing", argument = "N")));
    } else {
        let file = args.input.as_deref().unwrap_or(Path::new("-"));
        return job.answer_each(context, &Rows(file));
    };

    let counts = job.counts(context, step, &count)?;
    job.answer(context, &job.circle(context, count, Nat::ONE)?.with_counts(counts))
}

/// The words or syllables of `--rhyme`. The list is empty only if there is no rhyme.
fn rhyme_beats(lang: Lang, args: &Args) -> Result<Vec<String>> {
    let Some(rhyme) = &args.rhyme else { return Ok(Vec::new()) };
    let beats = beats(rhyme, args.by.unwrap_or_default())
        .map_err(|error| CommandError::unreadable(lang, &error))?;
    if beats.is_empty() {
        return Err(CommandError::BadInput(say!(lang, "error-empty-rhyme")));
    }
    Ok(beats)
}

impl Job<'_> {
    fn people(&self) -> People<'_> {
        let names = self.roster.as_ref().map_or(&[][..], |roster| &roster.names);
        People { names, lowest: if self.args.zero_based { 0 } else { 1 } }
    }

    /// The counts of K, or of the rhyme. Where K is to be found, any will do.
    fn counts(&self, context: &Context, step: Option<&String>, people: &Nat) -> Result<Counts> {
        let Some(text) = step else {
            if self.args.needs_step() {
                return Err(pairs::missing_step(context, &people.to_string()));
            }
            return Ok(Counts::repeating([Nat::from(self.beats.len().max(1) as u64)])?);
        };
        let counts = arguments::counts(context.lang, text, self.args.skip)?;
        if self.args.line && counts.fixed().is_none() {
            return Err(not_in_line(context.lang, "K"));
        }
        Ok(counts)
    }

    /// The circle with the numbering, the rule and the start that the flags ask for.
    fn circle(&self, context: &Context, people: Nat, step: Nat) -> Result<Circle> {
        let mut circle = Circle::new(people, step).map_err(|cause| {
            let place = if *cause.kind() == ErrorKind::NoPeople { "N" } else { "K" };
            input_error(context, &cause, place, "")
        })?;
        if self.args.zero_based {
            circle = circle.zero_based();
        }
        if self.args.reverse {
            circle = circle.reversed();
        }
        if self.args.alternate {
            circle = circle.alternating();
        }
        if self.args.line {
            circle = circle.in_line();
        }
        if let Some(text) = &self.args.first_count {
            let counted = circle.with_first_count(context.number("--first-count", text)?);
            circle =
                counted.map_err(|cause| input_error(context, &cause, "--first-count", text))?;
        }
        if let Some(text) = &self.args.lives {
            let lives = context.number("--lives", text)?.to_u64();
            let lives = lives.ok_or_else(|| {
                CommandError::bad_flag(context.lang, "--lives", "error-many-lives", text)
            })?;
            circle = circle
                .with_lives(lives)
                .map_err(|cause| input_error(context, &cause, "--lives", text))?;
        }
        let Some(text) = &self.args.start else { return Ok(circle) };
        let seat = self.seat(context, "--start", text)?;
        circle.starting_at(&seat).map_err(|cause| input_error(context, &cause, "--start", text))
    }
}

fn input_error(context: &Context, cause: &Error, place: &str, given: &str) -> CommandError {
    context.input_error(cause, given).at(|| place.to_owned())
}

fn not_in_line(lang: Lang, argument: &str) -> CommandError {
    CommandError::BadInput(say!(lang, "error-not-for-this-rule")).at(|| argument.to_owned())
}
