//! A workbook's sheet as tab-separated text, with a line for each row.

use std::io::Cursor;
use std::panic;

use calamine::{Data, Reader, SheetVisible, Sheets};

use super::Fault;

/// A spreadsheet keeps 15 digits.
const LEAST_ROUNDED: f64 = 1e15;
/// No spreadsheet has more.
const MOST_ROWS: u32 = 1 << 24;
const MOST_COLUMNS: u32 = 1 << 14;

/// Whether the bytes start as a zip file does (xlsx, ods), or an old Office file (xls).
pub(super) fn is_workbook(start: &[u8]) -> bool {
    start.starts_with(b"PK\x03\x04") || start.starts_with(b"\xd0\xcf\x11\xe0")
}

/// The sheet of this name, or else the only visible one that holds anything.
pub(super) fn text(bytes: &[u8], wanted: Option<&str>) -> Result<String, Fault> {
    // calamine panics on some damaged files. Only the command line reads workbooks, before any other work.
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let text = panic::catch_unwind(|| chosen(bytes, wanted));
    panic::set_hook(hook);
    text.unwrap_or(Err(Fault::NotAWorkbook))
}

fn chosen(bytes: &[u8], wanted: Option<&str>) -> Result<String, Fault> {
    let mut book = calamine::open_workbook_auto_from_rs(Cursor::new(bytes))
        .map_err(|_| Fault::NotAWorkbook)?;
    let mut filled = Vec::new();
    for sheet in book.sheets_metadata().to_vec() {
        let is_asked =
            wanted.is_some_and(|wanted| wanted.trim().to_lowercase() == sheet.name.to_lowercase());
        if sheet.typ == calamine::SheetType::WorkSheet
            && (is_asked || sheet.visible == SheetVisible::Visible)
        {
            let text = lines(cells(&mut book, &sheet.name).ok_or(Fault::NotAWorkbook)?);
            if is_asked {
                return Ok(text);
            }
            filled.extend((!text.trim().is_empty()).then_some((sheet.name, text)));
        }
    }
    match (wanted, filled.len()) {
        (None, ..=1) => Ok(filled.pop().map(|(_, text)| text).unwrap_or_default()),
        _ => Err(Fault::WhichSheet(filled.into_iter().map(|(name, _)| name).collect())),
    }
}

/// The row, the column and the text of each cell that holds something, in order.
fn cells(book: &mut Sheets<Cursor<&[u8]>>, sheet: &str) -> Option<Vec<([u32; 2], String)>> {
    let mut cells = Vec::new();
    if let Sheets::Xlsx(book) = book {
        // A range would take 32 bytes for each empty cell on the way to a stray one.
        let mut reader = book.worksheet_cells_reader(sheet).ok()?;
        while let Some(found) = reader.next_cell().ok()? {
            cells.push((found.get_position().into(), cell(&found.get_value().clone().into())));
        }
    } else {
        let range = book.worksheet_range(sheet).ok()?;
        let (top, left) = range.start().unwrap_or_default();
        let placed = |(row, column, data)| ([top + row as u32, left + column as u32], cell(data));
        cells.extend(range.used_cells().map(placed));
    }
    cells.retain(|(_, text)| !text.is_empty());
    cells.sort_by_key(|(place, _)| *place);
    let is_on_sheet =
        |&([row, column], _): &([u32; 2], _)| row < MOST_ROWS && column < MOST_COLUMNS;
    cells.iter().all(is_on_sheet).then_some(cells)
}

fn lines(cells: Vec<([u32; 2], String)>) -> String {
    let (mut text, mut next_row) = (String::new(), 0);
    for row in cells.chunk_by(|(a, _), (b, _)| a[0] == b[0]) {
        let (mut line, mut tabs) = (String::new(), 0);
        for ([_, column], cell) in row {
            line += &"\t".repeat((column - tabs) as usize);
            line += &cell.replace(['\t', '\r', '\n'], " ");
            tabs = *column;
        }
        text += &"\n".repeat((row[0].0[0] - next_row) as usize);
        text += line.trim_end();
        next_row = row[0].0[0];
    }
    text + "\n"
}

/// A long number is written as a spreadsheet shows it, so that it is known for rounded.
fn cell(data: &Data) -> String {
    match data {
        Data::Float(number) if number.abs() >= LEAST_ROUNDED => {
            format!("{number:.14E}").replace('E', "E+")
        }
        // Its serial number would pass for a heap.
        Data::DateTime(_) => "0000-00-00".to_owned(),
        other => other.to_string(),
    }
}
