//! Writes a picture to the file that a flag names.

use std::io::{self, IsTerminal};
use std::path::Path;

use bachet_pages::lang::say;
use bachet_pages::strings::sanitized;
use bachet_pages::text::error;

use super::context::Context;
use crate::error::{CommandError, Result};

/// Checks the file's name and folder, and then writes the SVG that `paint` gives.
pub(super) fn draw(
    context: &mut Context,
    file: &Path,
    paint: impl FnOnce(&mut Context) -> Result<String>,
) -> Result {
    let lang = context.lang;
    let error = |cause| {
        CommandError::System(error::system(lang, &cause)).at(|| sanitized(&file.to_string_lossy()))
    };
    let is_other_format = |ending: &std::ffi::OsStr| {
        ["png", "jpg", "jpeg", "gif", "pdf"].iter().any(|other| ending.eq_ignore_ascii_case(other))
    };
    if file.extension().is_some_and(is_other_format) {
        return Err(CommandError::BadInput(say!(lang, "error-only-svg"))
            .at(|| sanitized(&file.to_string_lossy())));
    }

    // A folder that is not there is better found before the work.
    let absolute = std::path::absolute(file).map_err(error)?;
    std::fs::metadata(absolute.parent().unwrap_or(file)).map_err(error)?;
    std::fs::write(file, paint(context)?).map_err(error)
}

/// Whether the picture is the whole answer. On a terminal it is, to spare the screen a million lines, and
/// this prints where the picture was written.
pub(super) fn stands_alone(context: &mut Context, file: &Path) -> Result<bool> {
    if !io::stdout().is_terminal() {
        return Ok(false);
    }
    let file = sanitized(&file.to_string_lossy());
    context.print(|page, lang| page.line(&say!(lang, "sequence-plotted", file = file)))?;
    Ok(true)
}
