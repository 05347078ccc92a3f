use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::Result;
use halma_core::Turn;
use halma_engine::{Review, Verdict};
use serde::Serialize;

use crate::input;

/// Print a line of JSON for each turn: turn, move, best, and the loss, which is greatest for the moves that mattered most
#[derive(clap::Args)]
pub struct Args {
    /// A game record, or - for standard input
    file: PathBuf,
}

#[derive(Serialize)]
struct Line {
    turn: usize,
    r#move: Turn,
    best: Turn,
    loss: f64,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let mut review = Review::new(input::record(&self.file)?.game());
        let mut turn = 0;
        while !review.think() {
            for &Verdict {
                played, best, loss, ..
            } in &review.verdicts()[turn..]
            {
                turn += 1;
                writeln!(
                    io::stdout(),
                    "{}",
                    serde_json::to_string(&Line {
                        turn,
                        r#move: played,
                        best,
                        loss
                    })?
                )?;
            }
        }
        Ok(())
    }
}
