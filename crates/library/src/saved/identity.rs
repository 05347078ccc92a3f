//! Whether two states are of one game. A game by link has an id for that. Any other is known by its turns.

use halma_core::{Played, Player, Players, Record, Turn};

use super::{Saved, lines::common};
use crate::digest::Digest;

/// The record's tag that tells a game by link from any other with the same turns.
pub const LINK_ID_TAG: &str = "Game";
/// Two games that begin with so many of the same turns are taken for one.
const TELLING_TURNS: usize = 10;

/// Whether the record is of a game by link. People also use that tag, for a title or a game's number in a match.
pub fn has_link_id(record: &Record) -> bool {
    record
        .tag(LINK_ID_TAG)
        .is_some_and(|id| id.len() >= 8 && id.bytes().all(|byte| byte.is_ascii_hexdigit()))
}

/// The id of the rematch after a game by link. Both players work out the same, so it is one game if both ask for it.
pub fn rematch_id(record: &Record) -> String {
    record
        .tag(LINK_ID_TAG)
        .map_or_else(|| Digest::of_game(record.game()), Digest::of)
        .then("rematch")
        .to_string()
}

impl Saved {
    /// What to store it under when it is new here. The same arrival gets the same id on every device.
    pub fn natural_id(&self) -> String {
        match &self.link_id {
            Some(id) => Digest::of(id).to_string(),
            None => Digest::of(&self.current().record.to_string()).to_string(),
        }
    }

    pub(crate) fn longest(&self) -> &[Turn] {
        self.lines
            .standing()
            .map(|line| line.turns.as_slice())
            .max_by_key(|turns| turns.len())
            .unwrap_or_default()
    }

    /// Whether `arrival` is another state of this game.
    pub fn is_same_game(&self, arrival: &Saved) -> bool {
        if self.link_id != arrival.link_id || self.start.for_places() != arrival.start.for_places()
        {
            return false;
        }
        if self.link_id.is_some() {
            return true;
        }
        let players = self.start.rules().sides().players();
        let agrees = |player: Player| {
            let (own, other) = (
                &self.names[player.index()].text,
                &arrival.names[player.index()].text,
            );
            let has_same_seat = self.is_by_link()
                || self.seating.seats.of(player) == arrival.seating.seats.of(player);
            has_same_seat && (own == other || own.is_empty() || other.is_empty())
        };
        let (own, other) = (self.longest(), arrival.longest());
        let shared = common(own, other);
        let came_by_link = self.is_by_link() || self.terms.origin.is_none();
        // A reply adds a turn for each of the others at most. To a link that was copied from a game at one screen it adds one.
        let is_exchange = arrival.is_by_link()
            && if came_by_link {
                other.len() < own.len() + players.len()
            } else {
                other.len() == own.len() + 1
            };
        if !came_by_link && arrival.is_by_link() && !self.may_be_answered_by(arrival) {
            return false;
        }
        let is_telling = shared >= TELLING_TURNS || own.len() == other.len() || is_exchange;
        shared > 0
            && shared == own.len().min(other.len())
            && is_telling
            && players.iter().all(agrees)
    }

    /// For a game at one screen. A link is of another game if it brings back turns that were taken back here, or names a
    /// player who has not answered.
    fn may_be_answered_by(&self, link: &Saved) -> bool {
        let (own, turns) = (self.longest(), link.longest());
        if turns.len() <= own.len() {
            return true;
        }
        let game = link.replay(turns);
        let answered: Players = game
            .turns()
            .iter()
            .skip(own.len())
            .map(Played::player)
            .collect();
        let is_renamed =
            |player: Player| self.names[player.index()].text != link.names[player.index()].text;
        let is_taken_back = self
            .lines
            .iter()
            .any(|line| line.is_undone() && line.turns.starts_with(turns));
        !is_taken_back
            && !(game.rules().sides().players() - answered)
                .iter()
                .any(is_renamed)
    }

    /// Whether a save with this text and so many turns could be [of this game](Self::is_same_game). Reading a save
    /// replays it, so most are ruled out by this first.
    pub(crate) fn may_be_in(&self, text: &str, turns: usize) -> bool {
        match &self.link_id {
            Some(id) => text.contains(id.as_str()),
            None => self
                .longest()
                .iter()
                .take(turns.min(TELLING_TURNS))
                .all(|turn| text.contains(&turn.to_string())),
        }
    }
}
