use std::path::PathBuf;

use anyhow::Context;
use clap::Args;

#[derive(Args, Debug)]
pub(crate) struct Database {
    /// The SQLite file [default: pegboard/pegboard.db in the user's data folder]
    #[arg(long, env = "RELAY_DB", value_name = "FILE")]
    db: Option<PathBuf>,
}

impl Database {
    pub(crate) fn path(&self) -> anyhow::Result<PathBuf> {
        let default = || dirs::data_dir().map(|folder| folder.join("pegboard").join("pegboard.db"));
        self.db
            .clone()
            .or_else(default)
            .context("This user has no data folder. Name a file with --db.")
    }
}
