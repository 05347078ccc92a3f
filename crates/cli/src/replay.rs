use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::Result;
use halma_core::{Board, Move, Outcome, Player};
use serde::Serialize;

use crate::input;

/// Print the last state of a game as JSON: board, toMove, moves, result and, in a game for places, places
#[derive(clap::Args)]
pub struct Args {
    /// A game record, or - for standard input
    file: PathBuf,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Report {
    board: Board,
    to_move: Option<Player>,
    moves: Vec<String>,
    result: Option<Outcome>,
    #[serde(skip_serializing_if = "Option::is_none")]
    places: Option<Vec<Vec<Player>>>,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let record = input::record(&self.file)?;
        let state = record.game().state();
        let mut moves: Vec<_> = state.legal_moves().iter().map(Move::to_string).collect();
        moves.sort();
        let places = state
            .places()
            .map(|places| places.iter().map(|place| place.iter().collect()).collect());
        let report = Report {
            board: *state.board(),
            to_move: state.to_move(),
            moves,
            result: state.outcome(),
            places,
        };
        Ok(writeln!(
            io::stdout(),
            "{}",
            serde_json::to_string(&report)?
        )?)
    }
}
