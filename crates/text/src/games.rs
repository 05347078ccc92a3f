//! "My games".

use halma_core::Pieces;
use halma_session::library::Tally;

use crate::{
    phrase::{Phrase, phrase},
    players,
    scene::Scene,
};

pub fn turns(turns: usize) -> Phrase {
    phrase("count-turns").with("turns", turns)
}

/// A game that was played on from another, after so many turns.
pub fn branch(turns: usize) -> Phrase {
    phrase("branch").with("turns", turns)
}

/// With the number of games that are not shown.
pub fn show_more(games: usize) -> Phrase {
    phrase("show-more").with("games", games)
}

/// Under the player's level, which so many games have moved.
pub fn level_help(games: usize) -> Phrase {
    phrase("level-help").with("games", games)
}

pub fn tally(tally: &Tally) -> Phrase {
    phrase("tally")
        .with("animal", players::animal(tally.rival.animal))
        .with("wins", tally.wins)
        .with("draws", tally.draws)
        .with("losses", tally.losses)
}

impl Scene {
    /// How many of each colour the players began with.
    pub fn pieces(&self, pieces: Pieces) -> Phrase {
        let counts = self.cast.players.iter().map(|player| pieces.of(player).into());
        phrase("pieces-in-game").with("counts", Phrase::list(counts.collect()))
    }
}
