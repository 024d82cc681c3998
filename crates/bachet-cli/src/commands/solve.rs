//! `solve`: who wins, and every winning move.

use std::io::Write;
use std::path::{Path, PathBuf};

use bachet::{Position, Rules, Solver};
use bachet_pages::text::{explanation, solution, strategy};
use bachet_study::input::{CaseSize, Counted, QuestionKind};
use bachet_study::json;
use bachet_study::names::winner_name;

use super::context::{Context, leaked_solver};
use super::game_args;
use super::game_args::RuleFlags;
use super::rows::Rows;
use crate::error::Result;

/// The most branches of a strategy under `--dot`. Graphviz lays out more than a terminal can show.
pub(super) const DOT_BRANCHES: usize = 400;

#[derive(clap::Args)]
pub(super) struct Args {
    game: String,
    #[arg(value_name = "HEAP", allow_negative_numbers = true)]
    heaps: Vec<String>,
    #[command(flatten)]
    rules: RuleFlags,
    #[arg(long)]
    explain: bool,
    #[arg(long, conflicts_with_all = ["explain", "json"])]
    dot: bool,
    #[arg(long, value_name = "N", default_value = "100", allow_negative_numbers = true)]
    max_moves: String,
    #[arg(long, value_name = "FILE", conflicts_with = "heaps")]
    input: Option<PathBuf>,
    #[arg(
        long,
        value_name = "cases,heaps",
        value_delimiter = ',',
        ignore_case = true,
        conflicts_with = "heaps"
    )]
    counts: Vec<Count>,
    #[arg(long, value_name = "winner", ignore_case = true, conflicts_with_all = ["explain", "dot", "json"])]
    format: Option<Format>,
}

/// What a judge's input counts.
#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Count {
    Cases,
    Heaps,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Winner,
}

pub(super) fn run(context: &mut Context, args: &Args) -> Result {
    if args.heaps.iter().any(|word| word == "+") {
        let sum =
            args.rules.sum(context, &[std::slice::from_ref(&args.game), &args.heaps].concat())?;
        return Job::new(context, args, sum.rules())?.answer(context, &sum);
    }
    let mut job = Job::new(context, args, &args.rules.rules(context, &args.game)?)?;
    let standard_input = (!args.counts.is_empty()).then_some(Path::new("-"));
    let Some(rows) = args.input.as_deref().or(standard_input).map(Rows) else {
        return job.answer_start(context, &game_args::typed_fields(context, &args.heaps)?);
    };

    let lang = context.lang;
    let answer = |context: &mut Context, line, fields: &[String]| {
        job.answer_start(context, fields).map_err(|error| error.at(|| rows.place(lang, line)))
    };
    if args.counts.is_empty() {
        return rows.for_each_question(context, QuestionKind::Heaps, answer);
    }
    let size = if args.counts.contains(&Count::Heaps) { CaseSize::Counted } else { CaseSize::Line };
    rows.for_each_case(
        context,
        QuestionKind::Heaps,
        Counted::new(args.counts.contains(&Count::Cases), size),
        answer,
    )
}

struct Job<'a> {
    args: &'a Args,
    rules: Rules,
    solver: &'a mut Solver,
    most_moves: usize,
    /// Whether the positions come from a file, and each gets one line.
    is_batch: bool,
}

impl<'a> Job<'a> {
    fn new(context: &Context, args: &'a Args, rules: &Rules) -> Result<Self> {
        let most_moves = context.number("--max-moves", &args.max_moves)?.to_u64();
        let most_moves =
            most_moves.and_then(|most| usize::try_from(most).ok()).unwrap_or(usize::MAX);
        let is_batch = args.input.is_some() || !args.counts.is_empty();
        Ok(Self { args, rules: rules.clone(), solver: leaked_solver(rules), most_moves, is_batch })
    }

    /// Answers the start that has a heap for each field.
    fn answer_start(&mut self, context: &mut Context, fields: &[String]) -> Result {
        if self.args.format.is_none() {
            return self.answer(context, &game_args::position(context, &self.rules, fields)?);
        }
        let heaps = game_args::heaps(context, &self.rules, fields)?;
        let outcome =
            context.work("heaps", |budget, _| Ok(self.solver.outcome(&heaps, budget)?))?;
        Ok(writeln!(context.output, "{}", winner_name(outcome))?)
    }

    fn answer(&mut self, context: &mut Context, position: &Position) -> Result {
        if self.args.format.is_some() {
            let solved =
                context.work("heaps", |budget, _| Ok(self.solver.solve(position, 0, budget)?))?;
            return Ok(writeln!(context.output, "{}", winner_name(solved.outcome()))?);
        }
        if self.args.dot {
            let tree = context.work("heaps", |budget, _| {
                Ok(self.solver.strategy(position, DOT_BRANCHES, budget)?)
            })?;
            return Ok(context.output.text(&strategy::dot(context.lang, tree.steps()))?);
        }
        let (solved, explanation) = context.work("heaps", |budget, _| {
            // The explanation goes first, since listing every move may use up the time.
            let explanation =
                self.args.explain.then(|| self.solver.explain(position, budget)).transpose()?;
            Ok((self.solver.solve(position, self.most_moves, budget)?, explanation))
        })?;
        if context.json {
            let answer = json::Solution::new(position, &solved, explanation.as_ref());
            return Ok(context.output.json(&answer)?);
        }

        let lang = context.lang;
        let output = &mut context.output;
        if self.is_batch && explanation.is_none() {
            for part in solution::line(lang, position, &solved) {
                output.text(&part)?;
            }
            return Ok(());
        }
        // The moves may be millions, so they are never on one page.
        output.page(|page| solution::write_verdict(page, lang, position, &solved))?;
        for line in solution::move_lines(lang, position, &solved) {
            output.text(&line)?;
        }
        context.print(|page, lang| {
            solution::write_ending(page, lang, position, &solved);
            if let Some(steps) = &explanation {
                explanation::write(page, lang, position, &solved, steps);
            }
            if self.is_batch {
                page.blank();
            }
        })
    }
}
