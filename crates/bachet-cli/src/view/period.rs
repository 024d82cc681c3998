//! Periods and summaries, in words and as JSON.

use bachet::{Nat, Period, Rules, Summary};
use serde_json::{Value, json};

use super::game::convention_name;
use super::page::Page;
use crate::lang::{Lang, say};

pub(crate) enum Finding {
    Proved(Period),
    /// By the heaps up to this one.
    NotFound(Nat),
    /// With the heap that it reached, if that is known.
    Undecided(Option<Nat>),
}

pub(crate) fn json(rules: &Rules, outcomes: bool, finding: &Finding) -> Value {
    let (status, period, checked_to) = match finding {
        Finding::Proved(period) => ("proved", Some(period), Some(period.checked_to())),
        Finding::NotFound(last) => ("not-found", None, Some(last)),
        Finding::Undecided(reached) => ("undecided", None, reached.as_ref()),
    };
    let field = |get: fn(&Period) -> &Nat| period.map(|period| get(period).to_string());
    json!({
        "game": rules.to_string(), "status": status, "preperiod": field(Period::preperiod),
        "period": field(Period::period), "saltus": field(Period::saltus), "checked_to": checked_to.map(Nat::to_string),
        "convention": convention_name(rules), "of": if outcomes { "outcomes" } else { "values" },
    })
}

pub(crate) fn line(lang: Lang, rules: &Rules, outcomes: bool, finding: &Finding) -> String {
    format!("{rules} ({}): {}\n", subject(lang, rules, outcomes), found(lang, finding))
}

pub(super) fn found(lang: Lang, finding: &Finding) -> String {
    match finding {
        Finding::Proved(found) => say!(
            lang,
            "sequence-proved",
            period = found.period(),
            preperiod = found.preperiod(),
            saltus = found.saltus(),
            last = found.checked_to()
        ),
        Finding::NotFound(last) => say!(lang, "sequence-not-found", last = last),
        Finding::Undecided(_) => say!(lang, "sequence-undecided"),
    }
}

/// "nim-values, normal play".
pub(super) fn subject(lang: Lang, rules: &Rules, outcomes: bool) -> String {
    say!(lang, "sequence-subject", outcomes = outcomes, convention = convention_name(rules))
}

pub(crate) fn summary_json(rules: &Rules, [from, to]: [&Nat; 2], summary: &Summary) -> Value {
    json!({
        "game": rules.to_string(), "convention": convention_name(rules), "from": from.to_string(), "to": to.to_string(),
        "last": summary.last().to_string(), "max": summary.max().to_string(), "max_at": summary.max_at().to_string(),
        "counts": summary.counts().iter().map(Nat::to_string).collect::<Vec<_>>(),
    })
}

pub(super) fn summary_line(lang: Lang, [from, to]: [&Nat; 2], summary: &Summary) -> String {
    let (last, max, at) = (summary.last(), summary.max(), summary.max_at());
    say!(lang, "sequence-summary", from = from, to = to, last = last, max = max, at = at)
}

pub(crate) fn write_summary(
    page: &mut Page,
    lang: Lang,
    rules: &Rules,
    [from, to]: [&Nat; 2],
    summary: &Summary,
) {
    page.line(&format!("{rules} ({})", subject(lang, rules, false)));
    page.paragraph(&summary_line(lang, [from, to], summary));
    let heading = vec![say!(lang, "sequence-value"), format!(" {}", say!(lang, "sequence-heaps"))];
    let counts = summary.counts().iter().enumerate().filter(|(_, count)| !count.is_zero());
    let rows = counts.map(|(value, count)| vec![value.to_string(), count.to_string()]);
    page.figure(&[heading].into_iter().chain(rows).collect::<Vec<_>>());
}
