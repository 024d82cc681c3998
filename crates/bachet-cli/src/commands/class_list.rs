//! `--names`, and the flags that say how to read its file.

use std::path::{Path, PathBuf};

use bachet_pages::lang::{Lang, say};
use bachet_pages::strings::sanitized;
use bachet_pages::text::files;
use bachet_study::input::{Layout, Roster};

use super::context::{Context, warn};
use super::rows::Rows;
use crate::error::{CommandError, Result};
use crate::files::{Format, read_whole};

/// The most doubtful lines of a class list that get a warning each.
const MOST_WARNINGS: usize = 40;

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Args {
    #[arg(long, value_name = "FILE")]
    pub(super) names: Option<PathBuf>,
    #[arg(long, value_name = "NAME", requires = "names")]
    column: Option<String>,
    #[arg(long, value_name = "N", requires = "names", allow_negative_numbers = true)]
    from_line: Option<String>,
    #[arg(long, value_name = "LINES", requires = "names", allow_negative_numbers = true)]
    lines: Option<String>,
    #[arg(long, value_name = "NAME", requires = "names")]
    sheet: Option<String>,
}

impl Args {
    /// The list, if one is named.
    pub(super) fn read(&self, context: &Context) -> Result<Option<Roster>> {
        self.names.as_deref().map(|file| read_roster(context, self, file)).transpose()
    }
}

/// Reads the class list of `--names`, and warns of whatever had to be guessed.
fn read_roster(context: &Context, args: &Args, file: &Path) -> Result<Roster> {
    let lang = context.lang;
    let rows = Rows(file);
    let from_line =
        args.from_line.as_deref().map(|line| context.number("--from-line", line)).transpose()?;
    let lines = args.lines.as_deref().map(|text| {
        text.parse().map_err(|()| CommandError::bad_flag(lang, "--lines", "error-lines", text))
    });
    let layout = Layout {
        column: args.column.as_deref(),
        from_line: from_line.map(|line| line.to_u64().unwrap_or(u64::MAX)),
        lines: lines.transpose()?,
    };
    let format = Format { encoding: context.encoding, sheet: args.sheet.as_deref() };
    let file_error = |error| CommandError::unreadable(lang, &error).at(|| rows.name(lang));
    let warn_of_file = |text: String| warn(&format!("{}: {text}", rows.name(lang)));

    let opened = rows.open(context, "typing-names").map_err(file_error)?;
    let (source, encoding_note) = read_whole(opened, format).map_err(file_error)?;
    if let Some(note) = &encoding_note {
        warn_of_file(files::note(lang, note));
    }

    let roster = Roster::read(source, &layout).map_err(file_error)?;
    if let Some(note) = &roster.note {
        warn_of_file(files::note(lang, note));
    }
    if layout.lines.is_none() {
        for warning in doubts(lang, &roster) {
            warn_of_file(warning);
        }
    }
    Ok(roster)
}

/// A warning for each line that is in doubt, and then how to overrule the reader.
fn doubts(lang: Lang, roster: &Roster) -> Vec<String> {
    let mut doubts = roster.entries.iter().filter_map(|entry| Some((entry, files::doubt(entry)?)));
    let named = doubts.by_ref().take(MOST_WARNINGS).map(|(entry, doubt)| {
        say!(lang, "note-doubt", line = entry.line, text = sanitized(&entry.text), doubt = doubt)
    });
    let mut warnings: Vec<String> = named.collect();
    let more = doubts.count();
    if more > 0 {
        warnings.push(say!(lang, "note-more-doubts", count = more));
    }
    if !warnings.is_empty() {
        let lines = sanitized(&roster.lines().to_string());
        warnings.push(say!(lang, "note-lines", count = roster.names.len(), lines = lines));
    }
    warnings
}
