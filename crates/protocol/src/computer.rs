use halma_core::{Player, Record, Turn};
use serde::{Deserialize, Serialize};

/// A question to the computer. Each holds the whole game, so a new worker can take over at any time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    /// What does the level of so many tenths play? The same seed always gives the same turn.
    Move { record: Record, tenths: u8, seed: u32 },
    /// Does this player accept a draw?
    Draw { record: Record, player: Player },
    /// What did each turn give away?
    Review { record: Record },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    Move(Turn),
    Draw {
        accepted: bool,
    },
    /// A verdict for each turn, from the first.
    Review(Vec<Verdict>),
    Refused(Refusal),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    pub best: Turn,
    /// Tenths of a step that the turn played gave away.
    pub loss: u32,
}

/// Why a request has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    Unreadable,
    NoSuchLevel,
    NoSuchPlayer,
    GameOver,
}
