//! A game whose players are at different screens, and send each other links.

use halma_core::{Game, Player, Players, Record};

/// The record's tag that tells a game by link from any other with the same turns.
pub(crate) const ID_TAG: &str = "Game";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ByLink {
    /// The people who play at this screen.
    pub here: Players,
    /// How many turns the last link held, whichever way it went. `None` before the first.
    pub known: Option<usize>,
}

impl ByLink {
    pub fn starting_as(player: Player) -> ByLink {
        ByLink { here: Players::NONE.with(player), known: None }
    }

    /// For whoever has been sent `game`: they are next after its last turn.
    pub(crate) fn receiving(game: &Game) -> ByLink {
        let after_last = game.turns().last().map(|last| game.rules().sides().after(last.player()));
        let player = game.state().to_move().or(after_last).unwrap_or(Player::FIRST);
        ByLink { known: Some(game.turns().len()), ..ByLink::starting_as(player) }
    }

    /// Whether the others know all of `game`.
    pub fn is_shared(self, game: &Game) -> bool {
        self.known == Some(game.turns().len())
    }
}

pub(crate) fn id_of(record: &Record) -> Option<&str> {
    record.tag(ID_TAG)
}
