use std::fmt;

use halma_core::{Game, Record, Turn};
use serde::{Deserialize, Serialize};

/// A short name for a text or a list of turns, which is the same on every device and in every release: FNV-1a, cut to
/// the 48 bits that any reader of JSON keeps exactly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Digest(u64);

impl Digest {
    pub fn of(text: &str) -> Digest {
        Digest::default().then(text)
    }

    /// Of what this one is of, followed by `text`.
    #[must_use]
    pub fn then(self, text: &str) -> Digest {
        let stir = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3);
        let hash = text.bytes().fold(0xCBF2_9CE4_8422_2325 ^ self.0, stir);
        Digest((hash ^ hash >> 48) & 0xFFFF_FFFF_FFFF)
    }

    #[must_use]
    pub fn then_turn(self, turn: Turn) -> Digest {
        self.then(&turn.to_string())
    }

    pub fn of_turns(turns: &[Turn]) -> Digest {
        turns
            .iter()
            .copied()
            .fold(Digest::default(), Digest::then_turn)
    }

    /// Of a game's rules, start and turns.
    pub fn of_game(game: &Game) -> Digest {
        Digest::of(&Record::new(game.clone()).to_string())
    }
}

impl fmt::Display for Digest {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:x}", self.0)
    }
}
