//! `backup`: copies the table database, even while it is being served.

use std::path::PathBuf;

use bachet_pages::lang::say;
use bachet_pages::strings::sanitized;
use serde_json::json;

use super::context::Context;
use super::database::Database;
use crate::error::{CommandError, Result};

#[derive(clap::Args)]
pub(super) struct Args {
    copy: PathBuf,
    #[command(flatten)]
    database: Database,
}

pub(super) fn run(context: &mut Context, args: &Args) -> Result {
    let lang = context.lang;
    let name = args.copy.to_string_lossy();
    let path = args.database.path(lang)?;
    if args.copy.symlink_metadata().is_ok() {
        return Err(CommandError::System(say!(lang, "serve-copy-exists")).at(|| sanitized(&name)));
    }
    bachet_server::backup(&path, &args.copy)
        .map_err(|error| Database::error(lang, &path, error))?;
    if context.json {
        return Ok(context.output.json(&json!({"backup": name}))?);
    }
    context.print(|page, lang| page.line(&say!(lang, "serve-copied", file = sanitized(&name))))
}
