//! Who plays for whom: at this screen, by link, or as the computer.

use halma_core::{Player, Players};

use super::{Purpose, Session};
use crate::{
    game::{by_link::ByLink, clock::Clock},
    seat::{Cast, Seat, Seats},
};

impl Session {
    pub fn seats(&self) -> Seats {
        self.seats
    }

    pub fn by_link(&self) -> Option<ByLink> {
        self.by_link
    }

    /// The people at this screen.
    pub fn humans(&self) -> Players {
        self.seats.at_screen(self.players(), self.by_link)
    }

    /// The one person at this screen, if there is just one.
    pub fn sole_human(&self) -> Option<Player> {
        let humans = self.humans();
        humans.iter().next().filter(|_| humans.len() == 1)
    }

    /// Whether every person has a place, and computers are playing for the rest. Nobody wants to wait for that.
    pub(super) fn is_left_to_computers(&self) -> bool {
        let people = self.seats.humans(self.players());
        self.game().rules().all_places && !people.is_empty() && (people & self.state().still_playing()).is_empty()
    }

    pub fn cast(&self) -> Cast {
        self.series.cast(&self.record, self.seats, self.by_link)
    }

    /// The player to move, if that is a person at another screen.
    pub fn awaited_friend(&self) -> Option<Player> {
        self.state().to_move().filter(|&player| self.seats.of(player) == Seat::Human && !self.humans().contains(player))
    }

    /// Whether nothing more can be done here, and the others do not know it yet.
    pub fn needs_sending(&self) -> bool {
        let is_theirs = self.is_over() || self.awaited_friend().is_some();
        is_theirs && self.by_link.is_some_and(|by_link| !by_link.is_shared(self.game()))
    }

    #[must_use]
    pub(crate) fn played(self, by_link: Option<ByLink>) -> Session {
        Session { by_link, ..self }
    }

    /// A link to the game has been handed over, so its turns can no longer be taken back.
    pub(crate) fn note_sent(&mut self) {
        if self.needs_sending() {
            self.by_link = self.by_link.map(|by_link| ByLink { known: Some(self.game().turns().len()), ..by_link });
            self.history.future = None;
            self.notice = None;
            self.revision += 1;
        }
    }

    /// The same game, only to be looked at: nobody moves in it, and it has no clock.
    #[must_use]
    pub(crate) fn into_replay(self) -> Session {
        Session { purpose: Purpose::Replay, clock: Clock::new(false), ..self }
    }

    /// Whether no turn can be added: this is a replay, or the record could not be read again with one more.
    pub fn is_closed(&self) -> bool {
        matches!(self.purpose, Purpose::Replay | Purpose::Arranging) || self.is_full
    }
}
