//! All the starts of a scan at once: grouped by class, or as a picture.

use std::io::Write;
use std::path::Path;

use bachet::Solver;
use bachet_pages::lang::say;
use bachet_pages::svg::scan_plot::ScanPlot;
use bachet_pages::text::scan;
use bachet_study::{EXAM_GROUPS, End, Engine, MOST_GROUPED, Starts, group};

use crate::commands::context::{Context, warn};
use crate::commands::picture;
use crate::error::{CommandError, Result};

/// The most starts in a picture.
const MOST_PLOTTED: u64 = 1_000_000;

pub(in crate::commands) fn groups(
    context: &mut Context,
    solver: &mut Solver,
    mut starts: Starts,
) -> Result {
    let lang = context.lang;
    close(context, &mut starts)?;
    let starts = &starts;
    context.work("heaps", |budget, output| {
        if starts.scan.count(solver, budget)? > MOST_GROUPED.into() {
            return Err(CommandError::Undecided(say!(
                lang,
                "undecided-starts",
                most = MOST_GROUPED
            )));
        }

        let mut engine = Engine { solver, budget };
        let Some((last, filters)) = engine.first_groups(starts)? else {
            return Err(CommandError::BadInput(say!(lang, "error-no-starts")));
        };
        output.page(|page| scan::write_heading(page, lang, &last, starts))?;
        for &filter in filters {
            let runs = engine.runs(starts, filter)?;
            scan::group_text(lang, filter, &runs, output.width())
                .try_for_each(|part| output.text(&part))?;
        }
        if filters != *EXAM_GROUPS {
            return Ok(());
        }

        output.flush()?;
        let rest = engine.other_groups(starts, |_, _| ())?;
        Ok(scan::rest(lang, &rest, output.width()).try_for_each(|part| output.text(&part))?)
    })
}

/// Ends each open range where the exam's groups are proved to end, and says so.
pub(in crate::commands) fn close(context: &Context, starts: &mut Starts) -> Result {
    if !starts.close_at_exam_end()? {
        return Err(CommandError::Undecided(say!(context.lang, "undecided-open-range")));
    }
    if starts.end == End::Proved {
        warn(&say!(context.lang, "note-closed", ranges = starts.texts().join(" ")));
    }
    Ok(())
}

pub(super) fn plot(
    context: &mut Context,
    solver: &mut Solver,
    starts: &Starts,
    file: &Path,
) -> Result {
    let lang = context.lang;
    let too_large = || CommandError::BadInput(say!(lang, "error-scan-plot", most = MOST_PLOTTED));
    let (down, across) = starts.axes(MOST_PLOTTED).ok_or_else(too_large)?;
    let mut plot = ScanPlot::new(down, across);
    picture::draw(context, file, |context| {
        context.work("heaps", |budget, _| {
            Ok(Engine { solver, budget }
                .each_verdict(starts, |heaps, verdict| plot.add(heaps, group(verdict)))?)
        })?;
        Ok(plot.svg(lang, &starts.rules))
    })
}
