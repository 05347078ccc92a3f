use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Result, bail};
use halma_core::record::{
    NotFound,
    link::{self, LinkError},
};

use crate::input;

/// Turn a game record into a link
#[derive(clap::Args)]
pub struct LinkArgs {
    /// A game record, or - for standard input
    file: PathBuf,
    /// The page that the link opens; without it, only the #game=… part is printed
    #[arg(
        long,
        value_name = "URL",
        default_value = "",
        hide_default_value = true
    )]
    page: String,
}

/// Turn a link into a game record
#[derive(clap::Args)]
pub struct RecordArgs {
    /// A link, its #game=… part or a message that holds it, or - for standard input
    link: String,
}

impl LinkArgs {
    pub fn run(self) -> Result<()> {
        let page = self.page.split('#').next().unwrap_or_default();
        Ok(writeln!(
            io::stdout(),
            "{page}#{}",
            link::encode(&input::record(&self.file)?)
        )?)
    }
}

impl RecordArgs {
    pub fn run(self) -> Result<()> {
        let text = if self.link == "-" {
            input::text(Path::new("-"))?
        } else {
            self.link
        };
        // This command expects a link, so a lone word that is no game is more likely a bad link than a bad record.
        let record = match (text.split_whitespace().count(), input::find(&text)) {
            (0, _) | (1, Err(NotFound::Record(_))) => bail!(LinkError::NoGame),
            (_, found) => found?,
        };
        Ok(write!(io::stdout(), "{record}")?)
    }
}
