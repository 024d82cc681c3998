//! The `--db` flag: where the tables are kept, and why a file will not do.

use std::path::{Path, PathBuf};

use bachet_pages::lang::{Lang, say};
use bachet_pages::strings::sanitized;
use bachet_pages::text::error;
use bachet_server::DatabaseError;

use crate::error::{CommandError, Result};

#[derive(clap::Args)]
pub(super) struct Database {
    #[arg(long, value_name = "FILE")]
    db: Option<PathBuf>,
}

impl Database {
    /// The file that `--db` names, or else the default one in the user's data folder.
    pub(super) fn path(&self, lang: Lang) -> Result<PathBuf> {
        let usual = || Some(dirs::data_local_dir()?.join("bachet").join("tables.db"));
        self.db
            .clone()
            .or_else(usual)
            .ok_or_else(|| CommandError::System(say!(lang, "serve-no-home")))
    }

    /// The database's path, after making its folder if there is none.
    pub(super) fn path_to_create(&self, lang: Lang) -> Result<PathBuf> {
        let path = self.path(lang)?;
        if let Some(folder) = path.parent() {
            std::fs::create_dir_all(folder)
                .map_err(|cause| Self::error(lang, &path, cause.into()))?;
        }
        Ok(path)
    }

    pub(super) fn error(lang: Lang, path: &Path, error: DatabaseError) -> CommandError {
        let cause = match error {
            DatabaseError::InUse => say!(lang, "serve-in-use"),
            DatabaseError::Foreign => say!(lang, "serve-foreign"),
            DatabaseError::NoWal => say!(lang, "serve-no-wal"),
            DatabaseError::Newer { found, known } => {
                say!(lang, "serve-newer", found = found, known = known)
            }
            DatabaseError::System(cause) => error::system(lang, &cause),
            DatabaseError::Sqlite(cause) => sanitized(&cause),
        };
        CommandError::System(cause).at(|| sanitized(&path.to_string_lossy()))
    }
}
