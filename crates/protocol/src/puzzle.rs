use halma_core::{Move, Record};
use serde::{Deserialize, Serialize};

/// A line of `web/data/puzzles.jsonl`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    /// By this, settings remember that it is solved.
    pub id: String,
    pub kind: PuzzleKind,
    pub grade: Grade,
    /// The number that the task names. See [`PuzzleKind`].
    pub goal: u8,
    pub moves: Vec<Move>,
    pub record: Record,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PuzzleKind {
    /// Find a move that gains `goal` steps, the most that any does. `moves` are all such.
    Chain,
    /// Finish in `goal` moves, as `moves` do.
    Finish,
    /// Leave the rival no move that gains more than `goal` steps. `moves` are the one way, and then the threat.
    Spoil,
}

impl PuzzleKind {
    pub const ALL: [PuzzleKind; 3] = [PuzzleKind::Chain, PuzzleKind::Finish, PuzzleKind::Spoil];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    Easy,
    Medium,
    Hard,
}

impl Grade {
    pub const ALL: [Grade; 3] = [Grade::Easy, Grade::Medium, Grade::Hard];
}
