//! A class list as a teacher has it, to the names in order.
//!
//! Nobody is dropped or made up unseen: a row that is left out and might have been a person gets a
//! [`Note`], and whatever could be read two ways is a [`Fault`] that lists the choices.

mod grid;
mod layout;
#[cfg(test)]
mod tests;
mod words;

use grid::Row;
use layout::Table;

use super::{Fault, Lines};

pub(crate) const MOST_NAMES: usize = 1_000_000;

/// What the user has said of the file.
#[derive(Default)]
pub(crate) struct Layout<'a> {
    /// A header or a number from 1, or several joined by `+`.
    pub(crate) column: Option<&'a str>,
    pub(crate) from_line: Option<u64>,
    /// Whether its name says that it is a table.
    pub(crate) is_table: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Note {
    /// A line that was taken for a title or a total, and its text.
    LeftOut(u64, String),
    /// Each line was taken for one name, such as this, for all its commas.
    CommasKept(String),
}

#[derive(Default)]
pub(crate) struct Roster {
    pub(crate) names: Vec<String>,
    pub(crate) notes: Vec<Note>,
}

impl Roster {
    pub(crate) fn read(lines: &mut Lines, layout: &Layout<'_>) -> Result<Self, Fault> {
        let (mut rows, commas_kept) =
            grid::rows(lines, !layout.is_table && layout.column.is_none())?;
        // A lone row is a list that runs across.
        if let [Row { line, cells }] = &rows[..]
            && layout.column.is_none()
            && !cells.iter().any(|cell| words::is_label(cell))
            && rows[0].filled().all(words::may_be_name)
        {
            rows = rows[0]
                .filled()
                .map(|cell| Row { line: *line, cells: vec![cell.to_owned()] })
                .collect();
        }
        let mut roster = Self { names: Vec::new(), notes: Vec::new() };
        let table = layout::find(&rows, layout, &mut roster.notes)?;
        roster.take_names(&table)?;
        let with_comma = roster.names.iter().find(|name| commas_kept && name.contains(','));
        roster.notes.extend(with_comma.cloned().map(Note::CommasKept));
        match roster.names.len() {
            0 => Err(Fault::NoNames),
            1..=MOST_NAMES => Ok(roster),
            _ => Err(Fault::TooManyNames),
        }
    }

    fn take_names(&mut self, Table { header, body, columns }: &Table<'_>) -> Result<(), Fault> {
        let name_in = |row: &Row| {
            let parts =
                columns.iter().map(|&column| row.cell(column)).filter(|part| !part.is_empty());
            parts.collect::<Vec<_>>().join(" ")
        };
        let numbered =
            body.iter().filter(|row| words::after_number(row.cell(columns[0])).is_some());
        let is_numbered = 2 * numbered.count() > body.len();
        let width = header.map_or(usize::MAX, |header| header.cells.len());
        let fits = 2 * body.iter().filter(|row| row.cells.len() <= width).count() > body.len();
        let name_of = |row: &Row| {
            let whole = name_in(row);
            words::after_number(&whole).filter(|_| is_numbered).unwrap_or(&whole).to_owned()
        };
        let last_named = body.iter().rposition(|row| !name_of(row).is_empty()).unwrap_or(0);
        for (at, row) in body.iter().enumerate() {
            let name = name_of(row);
            let is_near_end = body.len() - at <= 5;
            let is_bare_number = |cell: &str| cell.trim_end_matches('.').parse::<u32>().is_ok();
            if header.is_some_and(|header| header.cells == row.cells)
                || is_near_end && row.filled().next().is_some_and(words::is_total)
            {
                self.notes.push(Note::LeftOut(row.line, row.text()));
            } else if words::is_error(&name) {
                return Err(Fault::BrokenName(row.line, name));
            } else if fits && row.cells.len() > width {
                return Err(Fault::Overfull(row.line));
            } else if !name.is_empty() {
                self.names.push(name);
            } else if at <= last_named || row.filled().count() > 1 {
                return Err(Fault::Nameless(row.line));
            } else if !row.filled().all(is_bare_number) {
                self.notes.push(Note::LeftOut(row.line, row.text()));
            }
        }
        Ok(())
    }

    /// The places of the people who have this name, or else of those whose names have these words in them.
    pub(crate) fn find(&self, wanted: &str) -> Vec<usize> {
        let such = |test: &dyn Fn(&str) -> bool| -> Vec<usize> {
            (0..self.names.len()).filter(|&at| test(&self.names[at])).collect()
        };
        let (exact, folded) = (grid::tidy(wanted), words::folded(wanted));
        let has_words = |name: &str| {
            let name = words::folded(name);
            folded.split(' ').all(|word| name.split([' ', ',']).any(|known| known == word))
        };
        let tests: [&dyn Fn(&str) -> bool; 3] =
            [&|name| name == exact, &|name| words::folded(name) == folded, &has_words];
        let tests = &tests[..if wanted.contains(char::is_alphabetic) { 3 } else { 1 }];
        tests.iter().map(|test| such(test)).find(|found| !found.is_empty()).unwrap_or_default()
    }
}
