//! Counting a game against the computer into the player's level, and offering an easier one.

use std::cmp::Ordering;

use halma_core::{Pieces, Player, State};
use halma_engine::Level;

use super::Table;
use crate::{game::Mood, rival::Rival, seat::Seat};

/// A win or a loss. Among three or more, one who has not won is compared with each rival by the way that is left.
fn result(state: &State, person: Player) -> Option<Ordering> {
    let (outcome, players) = (state.outcome()?, state.rules().sides().players());
    let rank = |player| (!outcome.players.contains(player), state.place_of(player), state.steps_left(player));
    let rivals = players
        .without(person)
        .iter()
        .filter(|&rival| !outcome.players.contains(rival) || !outcome.players.contains(person));
    Some(rivals.map(|rival| rank(rival).cmp(&rank(person)) as i32).sum::<i32>().cmp(&0))
}

impl Table {
    /// The one person in the game and their strongest rival, if all the others are computers.
    fn duel(&self) -> Option<(Player, Level)> {
        let (seats, players) = (self.game.seats(), self.game.players());
        seats.sole_human(players).zip(seats.strongest(players))
    }

    /// A game counts once, and only from the usual start: the taster and a head start are made to be won.
    pub(super) fn rate_game(&mut self) {
        let seed = self.game.seed();
        let is_even = matches!(Pieces::of_start(self.game.game().start()), Some((_, Pieces::FULL)));
        let Some((person, rival)) = self.duel().filter(|_| is_even && !self.keeper.is_branch()) else { return };
        let Some(result) = result(self.game.state(), person) else { return };
        self.change_preferences(&|preferences| {
            if preferences.rated != Some(seed) {
                preferences.rating.count(result, rival);
                preferences.rated = Some(seed);
            }
        });
    }

    /// The player's level, if the game on the board has counted. A loser is spared it.
    pub fn level_after_game(&self) -> Option<Level> {
        let is_welcome =
            self.activity().is_none() && self.game.ending().is_some_and(|ending| ending.mood != Mood::Defeat);
        let has_counted = is_welcome && self.preferences.rated == Some(self.game.seed());
        self.preferences.rating.history().last().copied().filter(|_| has_counted)
    }

    /// The seat to offer in place of the rivals', after a loss to them.
    pub(super) fn easier_rival(&self) -> Option<Seat> {
        let (person, level) =
            self.duel().filter(|_| self.game.ending().is_some_and(|ending| ending.mood == Mood::Defeat))?;
        match self.game.seats().of(self.game.game().rules().sides().after(person)) {
            Seat::Auto(_) => Some(Seat::AUTO).filter(|_| self.preferences.rating.level() < level),
            _ => Rival::below(level).map(|rival| Seat::Computer(rival.level)),
        }
    }
}
