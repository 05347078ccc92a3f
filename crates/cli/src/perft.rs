use std::io::{self, Write};

use anyhow::Result;
use halma_core::perft;

use crate::setup::Setup;

/// Count the move sequences of a given length from the start, on one thread
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    setup: Setup,
    /// The number of moves in a sequence
    #[arg(value_parser = clap::value_parser!(u32).range(..=12))]
    depth: u32,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let count = perft(self.setup.game()?.start(), self.depth);
        Ok(writeln!(io::stdout(), "{count}")?)
    }
}
