//! The command that answers a question which is too large for the server.

use bachet::{Clause, Convention, Nat, Position, Rules};
use bachet_study::table::Table;
use bachet_study::{MOST_GROUPED, MoveShape};

use super::questions::{game, game_request, range, starts};
use super::seating::Seating;
use crate::error::RequestError;
use crate::query::Query;
use crate::solver_context::SolverContext;
use crate::strings::command_line;
use crate::tool::Tool;
use crate::typed;

/// A search of more positions than this does not fit the command's usual memory.
const MOST_POSITIONS: f64 = 5e8;
/// Misère play of a game that splits heaps is searched to about this size, unless its quotient has a period.
const LARGEST_MISERE_HEAP: u64 = 32;
/// Without a period, a game that splits heaps needs the value of every smaller heap.
const LARGEST_SPLIT_HEAP: u64 = 30_000_000;
/// The largest product of heaps where the limit changes. A search then has many states for each set of heaps.
const MOST_LIMITED: f64 = 1e6;
/// The most values, or leavers, that are worth printing.
const MOST_PRINTED: u64 = 1_000_000_000;

/// Adds the command to an error, unless the host is about to try the question again.
pub fn add_command(
    error: RequestError,
    context: &dyn SolverContext<'_>,
    tool: Tool,
    query: &Query,
) -> RequestError {
    if context.will_run_again() { error } else { error.with_command(|| command(tool, query)) }
}

/// The query's question as a command line, as far as its fields can be read. Gives `None` if the question is
/// plainly out of the command's reach too.
pub fn command(tool: Tool, query: &Query) -> Option<String> {
    let mut command = Command { query, words: Vec::new() };
    let reach = match tool {
        Tool::Josephus => command.josephus(),
        Tool::Solve | Tool::Review => command.solve(),
        Tool::Scan => command.scan(),
        Tool::Values => command.values(),
    };
    if reach == Reach::Beyond {
        return None;
    }

    // The values are printed as they come, and have no time limit.
    if tool != Tool::Values {
        command.add(["--time-limit", "0"]);
    }
    Some(command_line(&command.words))
}

/// The command for a circle whose names are in a file, because they do not fit an address.
pub(crate) fn command_for_names(query: &Query) -> String {
    let mut command = Command { query, words: Vec::new() };
    command.add(["josephus", "--names", "FILE"]);
    if query.given("rhyme").is_none() {
        command.add(query.given("k"));
    }
    command.flag("rhyme", "--rhyme");
    command.flag("by", "--by");
    command.flag("start", "--start");
    command.circle_rule();
    command_line(&command.words)
}

/// Whether the command line may be able to answer a question.
#[derive(PartialEq, Eq)]
enum Reach {
    Within,
    Beyond,
}

/// A command line that is being built from a query's fields.
struct Command<'a> {
    query: &'a Query,
    words: Vec<String>,
}

impl Command<'_> {
    fn add(&mut self, words: impl IntoIterator<Item = impl ToString>) {
        self.words.extend(words.into_iter().map(|word| word.to_string()));
    }

    /// Adds `flag` with the field's value, if the field is given.
    fn flag(&mut self, field: &str, flag: &str) {
        if let Some(value) = self.query.given(field) {
            self.add([flag, value]);
        }
    }

    /// Adds `flag` alone, if the field is given.
    fn switch(&mut self, field: &str, flag: &str) {
        if self.query.given(field).is_some() {
            self.add([flag]);
        }
    }

    /// Adds the flags that change how a circle is counted.
    fn circle_rule(&mut self) {
        self.switch("reverse", "--reverse");
        self.switch("alternate", "--alternate");
        self.flag("first_count", "--first-count");
        self.flag("lives", "--lives");
    }

    /// Adds the verb and the game. Gives the rules, if they can be read.
    fn start(&mut self, verb: &str) -> Option<Rules> {
        let typed = self.query.get("game");
        let rules = typed::rules(typed).ok();
        let notation = rules.as_ref().map_or_else(|| typed.to_owned(), Rules::to_string);
        self.add([verb, &notation]);
        let convention = game_request(self.query)
            .map(|game_request| game_request.convention)
            .unwrap_or_default();
        rules.map(|rules| rules.with_convention(convention))
    }

    fn convention(&mut self, rules: Option<&Rules>) {
        if rules.is_some_and(|rules| rules.convention() == Convention::Misere) {
            self.add(["--misere"]);
        }
    }

    fn solve(&mut self) -> Reach {
        let game = game(self.query, || Ok(())).ok();
        let asked = game.as_ref().map(position_to_ask);
        if let Some(sum) = asked.filter(|position| !position.parts().is_empty()) {
            return self.solve_sum(sum);
        }
        let rules = self.start("solve");
        match asked {
            Some(position) if is_out_of_reach(position.rules(), position.heaps()) => {
                return Reach::Beyond;
            }
            Some(position) => self.add(position.heaps()),
            None => self.add(self.query.get("position").split_whitespace()),
        }

        self.add(["--explain"]);
        if self.query.given("moves").is_some()
            && let Some(most) = asked.and_then(Position::limit)
        {
            self.add(["--limit", &most.to_string()]);
        } else {
            self.flag("limit", "--limit");
        }
        self.convention(rules.as_ref());
        Reach::Within
    }

    fn solve_sum(&mut self, sum: &Position) -> Reach {
        for (index, part) in sum.parts().iter().enumerate() {
            self.add([if index == 0 { "solve" } else { "+" }, &part.rules().to_string()]);
            self.add(part.heaps());
        }
        self.add(["--explain"]);
        self.convention(Some(sum.rules()));
        Reach::Within
    }

    fn scan(&mut self) -> Reach {
        let rules = self.start("scan");
        let starts = starts(self.query).ok();
        match &starts {
            Some(starts) => self.add(starts.texts()),
            None => self.add(self.query.get("position").split_whitespace()),
        }
        self.flag("where", "--where");
        self.flag("limit", "--limit");
        self.convention(rules.as_ref());

        let Some(starts) = starts else { return Reach::Within };
        let largest: Vec<Nat> = starts.ranges.iter().filter_map(|(_, last)| last.clone()).collect();
        let lengths = largest
            .iter()
            .zip(starts.lowest())
            .map(|(last, first)| size(&last.saturating_sub(&first)) + 1.0);
        let is_listed = lengths.product::<f64>() <= MOST_GROUPED as f64;
        if !is_listed && self.query.given("where").is_none() {
            self.add(["--where", "loss", "--first", "100"]);
        }
        if is_out_of_reach(&starts.rules, &largest) { Reach::Beyond } else { Reach::Within }
    }

    fn values(&mut self) -> Reach {
        let rules = self.start("values");
        let last = range(self.query).ok().map(|(_, heaps)| heaps.end().clone());
        let to = last.as_ref().map_or_else(|| self.query.get("to").to_owned(), Nat::to_string);
        self.flag("from", "--from");
        self.add(["--to", &to]);
        self.flag("limit", "--limit");
        self.convention(rules.as_ref());

        let (Some(rules), Some(last)) = (rules, last) else { return Reach::Within };
        let is_searched =
            MoveShape::of(&rules).is_searched || rules.convention() == Convention::Misere;
        if last > MOST_PRINTED.into() || (is_searched && is_out_of_reach(&rules, &[last])) {
            Reach::Beyond
        } else {
            Reach::Within
        }
    }

    /// Gives the circle by its numbers, even if the query has names or a rhyme.
    fn josephus(&mut self) -> Reach {
        let query = self.query;
        let circle = Seating::new(query).ok().map(|seating| seating.circle);
        let [people, counts, start] = match &circle {
            Some(circle) => [
                circle.people().to_string(),
                circle.counts().to_string(),
                circle.start().to_string(),
            ],
            None => ["n", "k", "start"].map(|name| query.get(name).to_owned()),
        };
        self.add(["josephus", &people, &counts]);
        if query.given("start").is_some() {
            self.add(["--start", &start]);
        }
        self.flag("nth", "--nth");
        self.circle_rule();

        let wants_order = query.given("order").is_some() || query.given("format").is_some();
        if !wants_order {
            return Reach::Within;
        }
        self.add(["--order"]);
        let is_too_long = circle.is_some_and(|circle| *circle.people() > MOST_PRINTED.into());
        if is_too_long { Reach::Beyond } else { Reach::Within }
    }
}

/// The game's present position, or its start if the game now remembers more than a command can give.
fn position_to_ask(game: &Table) -> &Position {
    let now = game.position();
    let is_given_by_heaps = !MoveShape::of(now.rules()).is_labelled()
        || Position::new(now.rules(), now.heaps().to_vec()).as_ref() == Ok(now);
    if is_given_by_heaps { now } else { game.start() }
}

/// Whether work that the server could not finish is far too large for the command as well. It is judged by
/// size, because a search cannot estimate its own length.
fn is_out_of_reach(rules: &Rules, heaps: &[Nat]) -> bool {
    let shape = MoveShape::of(rules);
    if shape.splits() {
        let is_misere = rules.convention() == Convention::Misere;
        let largest = if is_misere { LARGEST_MISERE_HEAP } else { LARGEST_SPLIT_HEAP };
        return heaps.iter().any(|heap| *heap > largest.into());
    }
    if shape.has_changing_limit {
        return heaps.iter().map(size).product::<f64>() > MOST_LIMITED;
    }
    // Independent heaps may be far past a search, and still within the reach of their values.
    let is_each = matches!(rules.clauses().first(), Some(Clause::EachHeap { .. }));
    if is_each && rules.convention() == Convention::Normal || !shape.is_searched {
        return false;
    }
    // A heap may grow to any number that the rules name.
    let notation = rules.to_string();
    let numbers = notation.split(|c: char| !c.is_ascii_digit() && c != '^');
    let named = numbers.filter_map(|number| number.parse::<Nat>().ok()).max().unwrap_or(Nat::ZERO);
    heaps.iter().map(|heap| size(heap.max(&named)) + 1.0).product::<f64>() > MOST_POSITIONS
}

/// A number as a float, for estimates. One past 64 bits counts as infinite.
fn size(number: &Nat) -> f64 {
    number.to_u64().map_or(f64::INFINITY, |number| number as f64)
}
