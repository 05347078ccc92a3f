//! What follows from a game's end: the player's level, and the games to offer next.

use halma_core::Player;
use halma_engine::Level;
use halma_library::{GameResult, Millis, Progress, Rival, Seat};

use super::GameMode;
use crate::{action::Action, game::Mood, session::Session};

/// The one person in the game and their strongest rival, if all the others are computers.
fn duel(session: &Session) -> Option<(Player, Level)> {
    let (seats, players) = (session.lineup().seats, session.players());
    seats.sole_human(players).zip(seats.strongest(players))
}

fn is_defeat(session: &Session) -> bool {
    session
        .ending()
        .is_some_and(|ending| ending.mood == Mood::Defeat)
}

/// The seat to offer in place of the rivals', after a loss to them.
fn easier_rival(session: &Session, progress: &Progress) -> Option<Seat> {
    let (person, level) = duel(session).filter(|_| is_defeat(session))?;
    match session
        .lineup()
        .seats
        .of(session.game().rules().sides().after(person))
    {
        Seat::Auto(_) => Some(Seat::AUTO).filter(|_| progress.rating().level() < level),
        _ => Rival::below(level).map(|rival| Seat::Computer(rival.level)),
    }
}

/// The buttons under the result.
pub(super) fn actions(game: &GameMode, progress: &Progress) -> Vec<Action> {
    let session = &game.session;
    let needs_sending = session.lineup().needs_sending(session.game());
    match easier_rival(session, progress) {
        _ if needs_sending && game.has_places_left() => {
            vec![Action::SendLink, Action::PlayForPlaces]
        }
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

    /// The fact of its end, if it is a person's game against the computer in which they have made a move.
    pub(crate) fn result(&self, id: &str, at: Millis) -> Option<GameResult> {
        let (game, humans) = (self.session.game(), self.session.humans());
        let has_moved = game
            .turns()
            .iter()
            .any(|played| humans.contains(played.player()) && played.turn().as_move().is_some());
        GameResult::of(id, game, self.session.lineup().seats, at).filter(|_| has_moved)
    }

    /// The player's level, if this game has just counted. A loser is spared it.
    pub(crate) fn level_after(&self, progress: &Progress) -> Option<Level> {
        let is_welcome = self.session.is_over()
            && !is_defeat(&self.session)
            && progress.was_just_rated(self.session.game());
        is_welcome.then(|| progress.rating().history().last().copied())?
    }
}
