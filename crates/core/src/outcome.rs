use crate::{Player, Players};

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reason {
    /// One player brought every piece to its target.
    Finish,
    /// Several did, in the same round.
    Simultaneous,
    /// A player was held up by rivals alone.
    Block,
    /// Nobody made progress for too long.
    Stall,
    /// All agreed a draw.
    Agreement,
    /// One of two players resigned.
    Resignation,
    /// One of two players ran out of time.
    Time,
}

impl Reason {
    /// Its name in `halma replay` and in events.
    pub const fn name(self) -> &'static str {
        [
            "finish",
            "simultaneous",
            "block",
            "stall",
            "agreement",
            "resignation",
            "time",
        ][self as usize]
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    /// Why.
    pub reason: Reason,
    /// The winner, or all who share the draw.
    pub players: Players,
}

impl Outcome {
    pub(crate) const fn of_finish(players: Players) -> Outcome {
        Outcome {
            reason: if players.len() == 1 {
                Reason::Finish
            } else {
                Reason::Simultaneous
            },
            players,
        }
    }

    /// Whether nobody won alone.
    pub const fn is_draw(self) -> bool {
        self.players.len() > 1 || matches!(self.reason, Reason::Stall | Reason::Agreement)
    }

    /// `win` or `draw`, as `halma replay` and events have it.
    pub const fn kind(self) -> &'static str {
        if self.is_draw() { "draw" } else { "win" }
    }

    /// Who won alone; `None` in a draw.
    pub fn winner(self) -> Option<Player> {
        self.players.iter().next().filter(|_| !self.is_draw())
    }
}
