//! What follows from a game's end: the player's level, and the games to offer next.

use std::cmp::Ordering;

use halma_core::{Pieces, Player, State};
use halma_engine::Level;

use super::GameMode;
use crate::{
    action::Action,
    game::Mood,
    players::{Rival, Seat},
    preferences::Preferences,
    session::Session,
};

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

/// The one person in the game and their strongest rival, if all the others are computers.
fn duel(session: &Session) -> Option<(Player, Level)> {
    let (seats, players) = (session.lineup().seats, session.players());
    seats.sole_human(players).zip(seats.strongest(players))
}

fn is_defeat(session: &Session) -> bool {
    session.ending().is_some_and(|ending| ending.mood == Mood::Defeat)
}

/// The seat to offer in place of the rivals', after a loss to them.
fn easier_rival(session: &Session, preferences: &Preferences) -> Option<Seat> {
    let (person, level) = duel(session).filter(|_| is_defeat(session))?;
    match session.lineup().seats.of(session.game().rules().sides().after(person)) {
        Seat::Auto(_) => Some(Seat::AUTO).filter(|_| preferences.rating.level() < level),
        _ => Rival::below(level).map(|rival| Seat::Computer(rival.level)),
    }
}

/// The buttons under the result.
pub(super) fn actions(game: &GameMode, preferences: &Preferences) -> Vec<Action> {
    let session = &game.session;
    let needs_sending = session.lineup().needs_sending(session.game());
    match easier_rival(session, preferences) {
        _ if needs_sending && game.has_places_left() => vec![Action::SendLink, Action::PlayForPlaces],
        _ if needs_sending => vec![Action::SendLink, Action::Review],
        _ if game.is_taster() => vec![Action::WholeGame, Action::TasterAgain],
        _ if game.has_places_left() => vec![Action::PlayForPlaces, Action::Rematch, Action::Review],
        // Any rematch with it would be easier.
        Some(auto @ Seat::Auto(_)) => vec![Action::Easier(auto), Action::Review],
        Some(rival) => vec![Action::Rematch, Action::Easier(rival), Action::Review],
        None => vec![Action::Rematch, Action::Review],
    }
}

impl GameMode {
    /// Whether it has ended with its first finish, and left two or more on their way.
    pub(crate) fn has_places_left(&self) -> bool {
        let state = self.session.state();
        let is_finished = self.session.is_over() && !state.finishers().is_empty();
        is_finished && !state.rules().all_places && state.still_playing().len() > 1
    }

    /// How the person did and against what level, if the game counts towards theirs. It does only from the usual start:
    /// the taster and a head start are made to be won.
    pub(crate) fn rated_result(&self) -> Option<(Ordering, Level)> {
        let is_even = matches!(Pieces::of_start(self.session.game().start()), Some((_, Pieces::FULL)));
        let (person, rival) = duel(&self.session).filter(|_| is_even)?;
        Some((result(self.session.state(), person)?, rival))
    }

    /// The player's level, if this game has counted. A loser is spared it.
    pub(crate) fn level_after(&self, preferences: &Preferences) -> Option<Level> {
        let has_counted = self.session.is_over() && preferences.rated == Some(self.seed);
        preferences.rating.history().last().copied().filter(|_| has_counted && !is_defeat(&self.session))
    }
}
